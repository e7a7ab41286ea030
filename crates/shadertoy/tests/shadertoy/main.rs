//! The Shadertoy format's tests, in one binary.

mod reading;
mod support;
mod writing;
