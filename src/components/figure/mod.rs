//! A live figure. `live_figure` holds its state, `input` changes it, and `frame` draws it.

mod control_view;
mod controls;
mod display;
pub mod frame;
pub mod gesture;
mod gpu_side;
mod handles;
pub mod input;
mod instruments;
mod keys;
pub mod live_figure;
mod pane;
mod pane_status;
mod pointer;
pub mod snapshot;
mod values_only;
pub mod verdict_view;
