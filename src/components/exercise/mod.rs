//! Exercises. They are part of the workbench module, so they load on first use.

pub mod controller;
mod messages;
mod previews;
pub mod progress;
mod result_view;
