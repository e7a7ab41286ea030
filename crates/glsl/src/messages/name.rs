//! The messages of [`NameError`].

use crate::error::NameError;
use std::fmt::{self, Display, Formatter};

impl Display for NameError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::InvalidDeclaration { name } => {
                write!(f, "the declaration of `{name}` has an error")
            }
            Self::Undeclared { name } => write!(f, "`{name}` is not declared above this line"),
            Self::UndeclaredInEpilogue { name } => write!(f, "`{name}` is not declared"),
            Self::Misspelled { name, suggestion } => {
                write!(f, "`{name}` is not declared: did you mean `{suggestion}`?")
            }
            Self::UnexpectedVariable { name } => {
                write!(f, "`{name}` is a variable here, not a function or a type")
            }
            Self::UncalledFunction { name } => {
                write!(f, "`{name}` is a function: call it with `{name}(...)`")
            }
            Self::InvalidUse { name } => write!(f, "`{name}` cannot be used like this"),
            Self::UnsupportedSampler { name } => {
                write!(
                    f,
                    "`{name}` cannot be used: only `sampler2D`, `sampler3D` and `samplerCube` are supported"
                )
            }
            Self::ReservedPrefix => write!(f, "names that start with `gl_` belong to GLSL itself"),
            Self::Redeclaration { name } => write!(f, "`{name}` is already declared here"),
            Self::FragColorInEs300 => write!(
                f,
                "`#version 300 es` has no `gl_FragColor`: declare `out vec4 color;` and set that"
            ),
            Self::FragDataIndex => write!(f, "only `gl_FragData[0]` is drawn"),
        }
    }
}
