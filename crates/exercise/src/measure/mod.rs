//! The measurements behind the checks.

pub mod detail;
pub mod discontinuity;
pub mod domain;
pub mod portability;
pub mod regions;
pub mod seam;
mod statistics;
pub mod tiling;
pub mod values;
