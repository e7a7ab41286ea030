//! Spreads a figure's main-thread work over animation frames.

use crate::side::Clock;
use figure::Instrument;

/// No further task starts once a frame has taken this long.
const BUDGET_MS: f64 = 1.0;

/// Work that can wait for a later frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrameTask {
    PaintCpuField,
    AdvanceComparison,
    PaintGpuField,
    UpdateInstrument(Instrument),
}

const TASKS: [FrameTask; 6] = [
    FrameTask::PaintCpuField,
    FrameTask::AdvanceComparison,
    FrameTask::PaintGpuField,
    FrameTask::UpdateInstrument(Instrument::Section),
    FrameTask::UpdateInstrument(Instrument::Histogram),
    FrameTask::UpdateInstrument(Instrument::Spectrum),
];

#[derive(Clone, Copy)]
pub struct FrameBudget {
    clock: Clock,
    next_index: usize,
}

impl FrameBudget {
    pub fn new(clock: Clock) -> FrameBudget {
        FrameBudget { clock, next_index: 0 }
    }

    /// Runs as many tasks as fit, from where the last frame stopped. On a slow device the pictures
    /// then alternate, and what the reader is dragging still moves in every frame.
    pub fn run_frame_tasks(&mut self, mut run_task: impl FnMut(FrameTask)) {
        let deadline = (self.clock)() + BUDGET_MS;
        for _ in TASKS {
            run_task(TASKS[self.next_index]);
            self.next_index = (self.next_index + 1).rem_euclid(TASKS.len());
            if (self.clock)() > deadline {
                break;
            }
        }
    }
}
