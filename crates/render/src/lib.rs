//! What a figure renders next, at which resolution, and what its two sides' results mean.
//!
//! Nothing here does I/O, and time comes from an injected [`Clock`].

mod comparison_status;
mod frame_budget;
mod frame_monitor;
mod pane_scheduler;
mod request;
mod scheduler;
mod side;
mod tile_budget;

pub use comparison_status::ComparisonStatus;
pub use frame_budget::{FrameBudget, FrameTask};
pub use pane_scheduler::{PaneJob, PaneScheduler, PresentedImage};
pub use request::SampleRows;
pub use scheduler::Scheduler;
pub use side::{Clock, Level, Rendering, Side};
pub use tile_budget::TileBudget;
