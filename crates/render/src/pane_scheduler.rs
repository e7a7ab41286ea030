//! Decides what the GPU draws for its own pane. That never waits for a read-back or for the CPU.

use crate::tile_budget::TileBudget;
use document::ShaderDocument;
use figure::Grid;

/// An image is drawn in one call if it is at most this many tiles.
const MAX_DIRECT_TILE_COUNT: usize = 2;
const MIN_DRAFT_WIDTH: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaneJob {
    /// Draw and present it in this frame.
    Direct(Grid),
    /// Draw it a tile at a time, and present it when it is complete.
    Tiled(Grid),
}

/// Ordered so that the better image is greater.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct PresentedImage {
    pub revision: u32,
    pub width: u32,
}

#[derive(Default)]
pub struct PaneScheduler {
    pub budget: TileBudget,
    pub presented: Option<PresentedImage>,
}

impl PaneScheduler {
    /// `can_refine` is false while a comparison is being drawn, since its image is presented too.
    pub fn get_next_job(
        &self,
        document: &ShaderDocument,
        revision: u32,
        pane_width: u32,
        can_refine: bool,
    ) -> Option<PaneJob> {
        // A plot's curves are vector marks, made from the samples that are read back.
        if document.state.spec.frame.is_plot {
            return None;
        }
        let grid = document.get_grid(pane_width);
        let max_pixel_count = self.budget.get_max_pixel_count() as usize;
        let is_fast = grid.count() <= MAX_DIRECT_TILE_COUNT * max_pixel_count;
        match self.presented.filter(|image| image.revision == revision) {
            Some(image) if image.width >= grid.width => None,
            // Copying a direct image can wait for its draw, which for new code includes compiling it.
            _ if is_fast && self.budget.is_new_program() => Some(PaneJob::Tiled(grid)),
            _ if is_fast => Some(PaneJob::Direct(grid)),
            Some(_) => can_refine.then_some(PaneJob::Tiled(grid)),
            None => {
                let divisors = (1..)
                    .map(|exponent| 1 << exponent)
                    .take_while(|divisor| grid.width / divisor >= MIN_DRAFT_WIDTH);
                let mut draft = grid;
                for divisor in divisors {
                    if draft.count() > max_pixel_count {
                        draft = document.get_draft_grid(grid.width, divisor);
                    }
                }
                Some(PaneJob::Tiled(draft))
            }
        }
    }
}
