//! Notices when presenting pictures makes the page miss frames.

/// A little more than a frame at 60 Hz.
const MAX_FRAME_MS: f64 = 18.5;
const SMOOTHING: f64 = 0.1;
/// Without this, relieving the load would at once remove the reason for relieving it.
const HOLD_MS: f64 = 2000.0;

#[derive(Default)]
pub(crate) struct FrameMonitor {
    frame_started_at: f64,
    has_presented: bool,
    /// A moving average, of frames that presented a picture.
    frame_ms: f64,
    saturated_until: f64,
}

impl FrameMonitor {
    pub fn begin_frame(&mut self, now: f64) {
        let previous_start = std::mem::replace(&mut self.frame_started_at, now);
        if std::mem::take(&mut self.has_presented) {
            // The cap keeps one stall, such as a compile, from counting as a slow run.
            self.frame_ms +=
                SMOOTHING * ((now - previous_start).min(3.0 * MAX_FRAME_MS) - self.frame_ms);
            if self.frame_ms > MAX_FRAME_MS {
                self.saturated_until = now + HOLD_MS;
            }
        }
    }

    pub fn mark_presented(&mut self) {
        self.has_presented = true;
    }

    pub fn is_saturated(&self, now: f64) -> bool {
        now < self.saturated_until
    }
}
