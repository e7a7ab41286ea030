//! How many pixels one GPU draw may cover. A draw blocks the screen, and Windows resets a GPU that
//! is busy for 2 seconds.

/// Tiles grow towards this duration, and shrink to it when one exceeds `MAX_TILE_MS`.
const TARGET_TILE_MS: f64 = 80.0;
const MAX_TILE_MS: f64 = 200.0;
/// A tile is polled once a frame, so it seems up to this much slower than it is.
const POLLING_LATENCY_MS: f64 = 16.0;
/// Limits the growth that one measurement can cause.
const MIN_TILE_MS: f64 = 8.0;
const INITIAL_PIXEL_COUNT: u32 = 65_536;
/// Safe for the most expensive code that the loop budget allows.
const MIN_PIXEL_COUNT: u32 = 2048;

#[derive(Clone, Copy, Debug)]
pub struct TileBudget {
    max_pixel_count: u32,
    /// Some drivers compile a program at its first draw, which says nothing of its speed.
    is_new_program: bool,
}

impl Default for TileBudget {
    fn default() -> Self {
        TileBudget { max_pixel_count: INITIAL_PIXEL_COUNT, is_new_program: true }
    }
}

impl TileBudget {
    /// For code that may be far slower than anything measured so far.
    pub fn cautious() -> TileBudget {
        TileBudget { max_pixel_count: MIN_PIXEL_COUNT, is_new_program: true }
    }

    pub fn mark_new_program(&mut self) {
        self.is_new_program = true;
    }

    pub fn is_new_program(&self) -> bool {
        self.is_new_program
    }

    pub fn get_max_pixel_count(&self) -> u32 {
        self.max_pixel_count
    }

    pub fn get_row_count(&self, width: u32) -> u32 {
        (self.max_pixel_count / width).max(1)
    }

    /// `elapsed_ms` is from a whole image's draw until the next frame. That proves only slowness,
    /// since a frame need not wait for the GPU.
    pub fn record_direct_draw(&mut self, pixel_count: u32, elapsed_ms: f64) {
        if elapsed_ms > 2.0 * MAX_TILE_MS {
            self.record_tile(pixel_count, elapsed_ms);
        }
    }

    /// `elapsed_ms` is from the draw until the poll that found it finished.
    pub fn record_tile(&mut self, pixel_count: u32, elapsed_ms: f64) {
        let draw_ms = (elapsed_ms - POLLING_LATENCY_MS).max(MIN_TILE_MS);
        let estimate =
            ((f64::from(pixel_count) * TARGET_TILE_MS / draw_ms) as u32).max(MIN_PIXEL_COUNT);
        let is_new_program = std::mem::take(&mut self.is_new_program);
        if estimate > self.max_pixel_count || draw_ms > MAX_TILE_MS && !is_new_program {
            self.max_pixel_count = estimate;
        }
    }
}
