//! The messages of [`SamplerError`].

use crate::error::SamplerError;
use std::fmt::{self, Display, Formatter};

impl Display for SamplerError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::InvalidDeclaration => {
                write!(f, "a sampler must be a uniform or an `in` parameter of a function")
            }
            Self::InvalidOperand => write!(f, "a sampler can only be passed to a function"),
            Self::NonConstantIndex => write!(f, "an array of samplers needs a constant index"),
            Self::InvalidOffset { min, max } => {
                write!(f, "a texel offset must be a constant from {min} to {max}")
            }
            Self::RemovedFunction { name, replacement } => {
                write!(f, "`#version 300 es` has no `{name}`: write `{replacement}`")
            }
        }
    }
}
