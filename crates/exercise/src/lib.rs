//! Grades answers to exercises, with no I/O.
//!
//! Each [`Check`] of a [`Rubric`] measures a property of the reader's function on the CPU
//! evaluator, and [`grade`] collects the results in a [`Report`]. The `authoring` crate parses an
//! exercise's Markdown into its rubric at build time.

mod check;
mod drawing;
mod failure;
mod grader;
mod image;
mod measure;
mod messages;
mod rubric;
mod submission;

pub use check::{Check, Property};
pub use drawing::draw_image;
pub use failure::{Failure, FailureKind};
pub use glsl::Diagnostic;
pub use grader::{Report, grade};
pub use image::{ImageKind, ImageSpec, Position};
pub use rubric::{Mistake, Rubric};
pub use submission::{create_gpu_shader, get_uniforms, render_answer};
