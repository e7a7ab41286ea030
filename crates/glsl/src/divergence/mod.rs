//! Finds the line at which a GPU's result diverges from the CPU's, for one pixel.
//!
//! The search does no drawing of its own. Make a [`DivergenceSearch`], have the GPU draw its
//! [probe](DivergenceSearch::get_probe) once, and pass the pixels to
//! [`analyze_probe`](DivergenceSearch::analyze_probe).

mod cause;
mod difference;
mod finding;
mod operation;
mod probe;
mod propagation;
mod replay;
mod root_cause;
mod search;
mod sensitivity;
mod step;

pub use cause::{Cause, TextureCause};
pub(crate) use difference::abs_diff;
pub use finding::{Divergence, Finding, Marker};
pub use operation::Operation;
pub use probe::ProbeJob;
pub use propagation::ControlDivergence;
pub use search::{DivergenceSearch, GpuPixel};
pub use step::{IncludeLocation, Step};
