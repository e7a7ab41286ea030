//! Decides which field each side computes for the comparison: a fast one first, then a finer one.

use crate::frame_monitor::FrameMonitor;
use crate::side::{Clock, Level, Rendering, Side};
use document::ShaderDocument;
use figure::{Field, Sample, Sides};
use std::ops::Range;

const DRAFT_WIDTH: u32 = 144;
/// For a document whose size is fixed.
const DRAFT_DIVISOR: u32 = 4;
const PLAYING_WIDTH: u32 = 360;
const FULL_WIDTH: u32 = 480;
const FINE_WIDTH: u32 = 1024;
/// The document must be unchanged for this long before the fine level starts.
const FINE_DELAY_MS: f64 = 400.0;
/// Longer than a frame, so that the GPU draws only for its pane during a drag.
const READBACK_DELAY_MS: f64 = 25.0;
/// A CPU side that completes a full field within this time skips the draft.
const FAST_FIELD_MS: f64 = 22.0;
/// Stale work is dropped between chunks of this many samples.
const CHUNK_SAMPLE_COUNT: u32 = 56_000;
/// An outdated picture stays this long, so that typing into a fast shader does not flicker.
const GRACE_PERIOD_MS: f64 = 500.0;
/// While the GPU's pane is missing frames, the CPU pauses this many times as long as it works. A
/// software GPU runs on the same cores, and on a phone both share one power budget.
const CPU_PAUSE_FACTOR: f64 = 16.0;
/// A drag has ended once the document has been unchanged for this long.
const MOTION_TIMEOUT_MS: f64 = 120.0;
/// A job shows its progress once it has run for this long.
const PROGRESS_DELAY_MS: f64 = 400.0;

/// A revision, and when it began.
#[derive(Clone, Copy, Default)]
struct Change {
    revision: u32,
    time: f64,
}

pub struct Scheduler {
    pub gpu: Side,
    pub cpu: Side,
    /// Whether each side can deliver fields. During playback each otherwise waits for the other.
    pub has_gpu: bool,
    pub has_cpu: bool,
    /// The completed fraction of the buffers that the CPU computes ahead of the image, if it has any.
    pub cpu_buffer_progress: Option<f32>,
    clock: Clock,
    /// In device pixels.
    pane_width: u32,
    is_playing: bool,
    is_halted: bool,
    last_change: Change,
    /// The last change that was not a step of playback.
    last_edit: Change,
    /// The first revision of the code that now runs.
    code_revision: u32,
    gpu_job: Option<Rendering>,
    cpu_job: Option<Rendering>,
    is_chunk_in_flight: bool,
    is_cpu_fast: bool,
    cpu_paused_until: f64,
    frame_monitor: FrameMonitor,
}

/// Plots and figures with a fixed resolution have one level.
fn has_levels(document: &ShaderDocument) -> bool {
    !document.state.spec.frame.is_plot && document.state.spec.resolution.is_none()
}

/// What has changed.
impl Scheduler {
    pub fn new(clock: Clock) -> Scheduler {
        Scheduler {
            gpu: Side::default(),
            cpu: Side::default(),
            has_gpu: true,
            has_cpu: true,
            cpu_buffer_progress: None,
            clock,
            pane_width: 0,
            is_playing: false,
            is_halted: false,
            last_change: Change::default(),
            last_edit: Change::default(),
            code_revision: 0,
            gpu_job: None,
            cpu_job: None,
            is_chunk_in_flight: false,
            is_cpu_fast: false,
            cpu_paused_until: 0.0,
            frame_monitor: FrameMonitor::default(),
        }
    }

    /// Increases whenever the fields go out of date.
    pub fn get_revision(&self) -> u32 {
        self.last_change.revision
    }

    pub fn invalidate(&mut self) {
        self.last_change = Change { revision: self.get_revision() + 1, time: (self.clock)() };
        self.is_halted = false;
        if !self.is_playing {
            self.last_edit = self.last_change;
        }
    }

    /// Also makes the work in progress useless, however recent it is.
    pub fn invalidate_code(&mut self) {
        self.invalidate();
        (self.code_revision, self.last_edit) = (self.get_revision(), self.last_change);
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        self.invalidate();
    }

    pub fn is_halted(&self) -> bool {
        self.is_halted
    }

    /// Schedules nothing until the next change.
    pub fn halt(&mut self) {
        self.is_halted = true;
    }

    pub fn get_pane_width(&self) -> u32 {
        self.pane_width
    }

    pub fn set_pane_width(&mut self, pane_width: u32) {
        self.pane_width = pane_width;
        self.invalidate();
    }

    /// Drops everything that came from a lost context.
    pub fn discard_gpu_fields(&mut self) {
        (self.gpu, self.gpu_job) = Default::default();
        self.invalidate();
    }

    /// Frees the fields of a figure that has left the screen.
    pub fn release_fields(&mut self) {
        (self.gpu, self.gpu_job, self.cpu) = Default::default();
    }

    pub fn begin_frame(&mut self) {
        self.frame_monitor.begin_frame((self.clock)());
    }

    /// Call when the GPU's pane has a new picture.
    pub fn mark_presented(&mut self) {
        self.frame_monitor.mark_presented();
    }

    pub fn is_missing_frames(&self) -> bool {
        self.frame_monitor.is_saturated((self.clock)())
    }

    /// Whether playback or a drag is under way, and the GPU's pane is missing frames.
    pub fn is_saturated_by_motion(&self) -> bool {
        let is_dragging = self.get_elapsed_ms(self.last_change.time) < MOTION_TIMEOUT_MS;
        (self.is_playing || is_dragging) && self.is_missing_frames()
    }

    fn get_elapsed_ms(&self, since: f64) -> f64 {
        (self.clock)() - since
    }
}

/// What has been computed.
impl Scheduler {
    fn get_level(&self, side: &Side) -> Option<Level> {
        side.get_level(self.get_revision())
    }

    /// The current revision or, during playback, that of the last frame that was sampled.
    fn get_compared_revision(&self) -> u32 {
        let leader = if self.has_cpu { &self.cpu } else { &self.gpu };
        let sampled = leader.latest.as_ref().map(|latest| latest.revision);
        sampled
            .filter(|revision| self.is_playing && !self.is_outdated(*revision))
            .unwrap_or(self.get_revision())
    }

    pub fn is_dirty(&self) -> bool {
        self.gpu.is_dirty || self.cpu.is_dirty
    }

    /// Whether an image of `revision` is from before the last edit.
    pub fn is_outdated(&self, revision: u32) -> bool {
        revision < self.last_edit.revision
    }

    pub fn is_in_grace_period(&self) -> bool {
        self.get_elapsed_ms(self.last_edit.time) < GRACE_PERIOD_MS
    }

    /// The fields of the compared revision. If their grids differ, only the finer one.
    pub fn get_sides<'a>(&'a self, driver: &'a str) -> Sides<'a> {
        let revision = self.get_compared_revision();
        let best_level = self.gpu.get_level(revision).max(self.cpu.get_level(revision));
        let get_field = |side: &'a Side| {
            let is_best = best_level.is_some() && side.get_level(revision) == best_level;
            side.latest.as_ref().filter(|_| is_best).map(|latest| &latest.field)
        };
        Sides { gpu: get_field(&self.gpu), cpu: get_field(&self.cpu), driver }
    }

    /// The width in samples of the best field so far, which may be of an earlier revision.
    pub fn get_full_width(&self) -> Option<u32> {
        let renderings = self.gpu.latest.iter().chain(&self.cpu.latest);
        let full = renderings.filter(|latest| latest.level >= Level::Full);
        full.max_by_key(|latest| (latest.revision, latest.level)).map(|best| best.field.grid.width)
    }

    pub fn has_full_cpu_field(&self) -> bool {
        self.cpu.get_level(self.get_compared_revision()) >= Some(Level::Full)
    }

    /// Whether the CPU has completed a full field, and took long enough to gain from more workers.
    pub fn is_cpu_slow(&self) -> bool {
        let is_full =
            |latest: &Rendering| latest.level >= Level::Full && has_levels(&latest.document);
        !self.is_cpu_fast && self.cpu.latest.as_ref().is_some_and(is_full)
    }

    /// Whether a job that began at `started_at` is slow enough to show its progress.
    pub fn is_progress_due(&self, started_at: f64) -> bool {
        self.get_elapsed_ms(started_at) > PROGRESS_DELAY_MS
    }

    /// The completed fraction of a slow job.
    pub fn get_cpu_progress(&self) -> Option<f32> {
        let job = self.cpu_job.as_ref().filter(|job| self.is_progress_due(job.started_at))?;
        let image_fraction = job.field.samples.len() as f32 / job.field.grid.count() as f32;
        Some(
            self.cpu_buffer_progress
                .map_or(image_fraction, |buffers| buffers.midpoint(image_fraction)),
        )
    }
}

/// What to compute next.
impl Scheduler {
    /// The level that `side` should compute next, now or after a delay.
    fn get_next_level(&self, side: &Side, document: &ShaderDocument) -> Option<Level> {
        let is_dense = has_levels(document)
            && !document.has_fixed_size()
            && self.pane_width > FULL_WIDTH * 5 / 4;
        match self.get_level(side) {
            _ if self.is_halted => None,
            None if !self.is_playing && self.get_sample_divisor(document).is_some() => {
                Some(Level::Draft)
            }
            None | Some(Level::Draft) => Some(Level::Full),
            Some(Level::Full) if is_dense && !self.is_playing => Some(Level::Fine),
            Some(_) => None,
        }
    }

    /// Set for code so slow that both sides first compare a draft.
    fn get_sample_divisor(&self, document: &ShaderDocument) -> Option<u32> {
        document.get_compiled().filter(|_| has_levels(document))?;
        document.get_sample_divisor(&document.get_grid(self.pane_width.min(FULL_WIDTH)))
    }

    fn is_due(&self, level: Level) -> bool {
        level != Level::Fine || self.get_elapsed_ms(self.last_change.time) > FINE_DELAY_MS
    }

    fn create_job(&self, document: &ShaderDocument, level: Level) -> Rendering {
        let get_grid = |max_width: u32| document.get_grid(self.pane_width.min(max_width));
        let sample_divisor =
            self.get_sample_divisor(document).filter(|_| level == Level::Draft || self.is_playing);
        let grid = match level {
            _ if let Some(divisor) = sample_divisor => {
                document.get_draft_grid(self.pane_width.min(FULL_WIDTH), divisor)
            }
            _ if !has_levels(document) => get_grid(FINE_WIDTH),
            Level::Draft if document.has_fixed_size() => {
                document.get_draft_grid(self.pane_width, DRAFT_DIVISOR)
            }
            Level::Draft => get_grid(DRAFT_WIDTH),
            Level::Full if self.is_playing => get_grid(PLAYING_WIDTH),
            Level::Full => get_grid(FULL_WIDTH),
            Level::Fine => get_grid(FINE_WIDTH),
        };
        let (field, revision) = (Field::new(grid, Vec::new()), self.get_revision());
        let is_sampled = sample_divisor.is_some() || document.get_stride(&grid) > 1;
        let started_at = (self.clock)();
        Rendering { document: document.clone(), field, revision, level, is_sampled, started_at }
    }

    pub fn has_gpu_work(&self, document: &ShaderDocument) -> bool {
        self.gpu_job.is_some() || self.get_next_level(&self.gpu, document).is_some()
    }

    /// Whether `frame` is a frame of playback that the GPU has yet to sample.
    fn is_unmatched(&self, frame: &Rendering) -> bool {
        let is_playback =
            self.is_playing && frame.level == Level::Full && !self.is_outdated(frame.revision);
        is_playback && self.gpu.latest.as_ref().is_none_or(|gpu| gpu.revision < frame.revision)
    }

    /// What the GPU should draw and read back now, if it is free and has work. During playback that is
    /// the frame that the CPU has taken, however far time has advanced.
    pub fn begin_gpu_job(&mut self, document: &ShaderDocument) -> Option<&Rendering> {
        if self.gpu_job.is_some() {
            return None;
        }
        let job = if self.is_playing && self.has_cpu {
            let frame = self
                .cpu
                .latest
                .iter()
                .chain(&self.cpu_job)
                .find(|frame| self.is_unmatched(frame))?;
            Rendering {
                document: frame.document.clone(),
                field: Field::new(frame.field.grid, Vec::new()),
                ..*frame
            }
        } else {
            // A plot's pane has no picture but the one that is read back.
            let is_at_rest = self.is_playing
                || document.state.spec.frame.is_plot
                || self.get_elapsed_ms(self.last_change.time) > READBACK_DELAY_MS
                    && !self.is_saturated_by_motion();
            // Moving on would leave the drafts uncompared.
            let awaits_cpu = self.has_cpu
                && self.get_level(&self.gpu) == Some(Level::Draft)
                && (self.get_level(&self.cpu).is_none() || self.is_dirty());
            let level = self.get_next_level(&self.gpu, document).filter(|_| !awaits_cpu);
            self.create_job(document, level.filter(|level| is_at_rest && self.is_due(*level))?)
        };
        Some(self.gpu_job.insert(job))
    }

    pub fn cancel_gpu_job(&mut self) {
        self.gpu_job = None;
    }

    pub fn finish_gpu_job(&mut self, samples: Vec<Sample>) {
        if let Some(mut job) = self.gpu_job.take() {
            job.field.samples = samples;
            self.gpu.replace(job);
        }
    }

    fn is_cpu_paused(&self) -> bool {
        (self.clock)() < self.cpu_paused_until && self.is_saturated_by_motion()
    }

    /// Whether the CPU has work that is not due yet.
    pub fn is_cpu_delayed(&self, document: &ShaderDocument) -> bool {
        self.get_next_level(&self.cpu, document)
            .is_some_and(|level| !self.is_due(level) || self.is_cpu_paused())
    }

    /// The level that the CPU could start now. The lowest on the page goes first.
    pub fn get_cpu_priority(&self, document: &ShaderDocument) -> Option<Level> {
        let needs_draft = has_levels(document) && !self.is_cpu_fast && !self.is_playing;
        // Moving on would leave the last frame uncompared.
        let awaits_gpu =
            self.has_gpu && self.cpu.latest.as_ref().is_some_and(|frame| self.is_unmatched(frame));
        match self.get_level(&self.cpu) {
            _ if self.is_chunk_in_flight
                || self.is_halted
                || awaits_gpu
                || self.is_cpu_paused() =>
            {
                None
            }
            None if needs_draft => Some(Level::Draft),
            _ => self.get_next_level(&self.cpu, document).filter(|level| self.is_due(*level)),
        }
    }

    /// A recent job is finished even when stale, or a long drag would never show a picture.
    fn is_worth_finishing(&self, job: &Rendering) -> bool {
        let is_recent = self.get_elapsed_ms(job.started_at) < FAST_FIELD_MS
            || self.is_playing && job.level == Level::Full;
        job.revision == self.get_revision() || is_recent && job.revision >= self.code_revision
    }

    /// The job that the CPU should continue or start, and its next rows.
    pub fn begin_cpu_chunk(
        &mut self,
        document: &ShaderDocument,
    ) -> Option<(&Rendering, Range<u32>)> {
        self.get_cpu_priority(document)?;
        let mut job = match self.cpu_job.take() {
            Some(job) if self.is_worth_finishing(&job) => job,
            dropped => {
                self.is_cpu_fast &= dropped.is_none_or(|job| job.level == Level::Fine);
                self.create_job(document, self.get_cpu_priority(document)?)
            }
        };
        let Field { grid, samples, .. } = &mut job.field;
        samples.reserve_exact(grid.count() - samples.len());
        let first_row = samples.len() as u32 / grid.width;
        let rows = first_row..grid.height.min(first_row + CHUNK_SAMPLE_COUNT / grid.width);
        self.is_chunk_in_flight = true;
        Some((self.cpu_job.insert(job), rows))
    }

    /// Appends rows of the chunk in flight. `discontinuities` are indices in the complete grid.
    pub fn append_cpu_rows(&mut self, samples: &[Sample], discontinuities: &[u32]) {
        if let Some(job) = &mut self.cpu_job {
            job.field.samples.extend_from_slice(samples);
            job.field.near_jumps.extend_from_slice(discontinuities);
        }
    }

    /// Returns whether the field is now complete. A chunk may end with fewer rows than requested.
    pub fn finish_cpu_chunk(&mut self) -> bool {
        self.is_chunk_in_flight = false;
        let is_complete = |job: &mut Rendering| job.field.samples.len() == job.field.grid.count();
        let Some(job) = self.cpu_job.take_if(is_complete) else { return false };
        let duration_ms = self.get_elapsed_ms(job.started_at);
        if job.level == Level::Full {
            self.is_cpu_fast = duration_ms < FAST_FIELD_MS;
        }
        // The cap keeps a very slow CPU from appearing to stop.
        self.cpu_paused_until = (self.clock)() + (CPU_PAUSE_FACTOR * duration_ms).min(1000.0);
        self.cpu.replace(job);
        true
    }

    /// After a worker has failed. The field starts again.
    pub fn cancel_cpu_job(&mut self) {
        (self.cpu_job, self.is_chunk_in_flight) = (None, false);
    }
}
