//! The messages of [`SyntaxError`].

use crate::error::{Expected, SyntaxError};
use std::fmt::{self, Display, Formatter};

impl Display for SyntaxError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::UnexpectedEnd { expected } => match expected {
                Expected::Token(token) => write!(f, "the code ends where `{token}` should follow"),
                Expected::Name => write!(f, "the code ends where a name should follow"),
                Expected::Value => write!(f, "the code ends where a value should follow"),
                Expected::Type => write!(f, "the code ends where a type should follow"),
                Expected::Precision => {
                    write!(f, "the code ends where `highp`, `mediump` or `lowp` should follow")
                }
                Expected::PrecisionType => {
                    write!(f, "the code ends where `float` or `int` should follow")
                }
                Expected::CaseLabel => {
                    write!(f, "the code ends where `case` or `default` should follow")
                }
            },
            Self::UnexpectedToken { expected, found } => match expected {
                Expected::Token(token) => write!(f, "expected `{token}`, but found `{found}`"),
                Expected::Name => write!(f, "expected a name, but found `{found}`"),
                Expected::Value => write!(f, "expected a value, but found `{found}`"),
                Expected::Type => write!(f, "expected a type, but found `{found}`"),
                Expected::Precision => {
                    write!(f, "expected `highp`, `mediump` or `lowp`, but found `{found}`")
                }
                Expected::PrecisionType => {
                    write!(f, "expected `float` or `int`, but found `{found}`")
                }
                Expected::CaseLabel => {
                    write!(f, "expected `case` or `default`, but found `{found}`")
                }
            },
            Self::InvalidCharacter { character } => {
                write!(f, "`{character}` is not a character of GLSL: retype it")
            }
            Self::MissingToken { token } => write!(f, "a `{token}` is missing after this"),
            Self::MissingSemicolon => {
                write!(f, "a semicolon `;` is missing at the end of this line")
            }
            Self::ReservedWord { name } => {
                write!(f, "`{name}` is a reserved word in GLSL: choose another name")
            }
            Self::FloatWithoutPoint { digits } => {
                write!(f, "a float needs a point: write `{digits}.0`")
            }
            Self::InvalidOctal { literal } => {
                write!(f, "a leading 0 makes `{literal}` octal, and it is not a valid octal number")
            }
            Self::IntegerOverflow { literal } => write!(f, "`{literal}` does not fit in 32 bits"),
            Self::InvalidNumber { literal } => write!(f, "`{literal}` is not a number"),
            Self::UnmatchedBrace => write!(f, "this `}}` closes nothing"),
            Self::UnclosedBrace => write!(f, "this `{{` has no closing `}}`"),
            Self::NestedFunction => {
                write!(f, "a function cannot be declared here: is a closing `}}` missing above?")
            }
            Self::UnterminatedStruct => write!(f, "end the struct with `}};` before this function"),
            Self::MissingFunctionBody => write!(f, "a `{{` or a `;` is missing after this"),
            Self::NestedStruct => write!(f, "a struct cannot be defined inside another"),
            Self::NestedArray => write!(f, "GLSL ES has no arrays of arrays"),
            Self::MissingArrayLength => write!(f, "this array needs a length"),
            Self::VertexAttribute => {
                write!(f, "`attribute` belongs in a vertex shader, and this is a fragment shader")
            }
            Self::UniformBlock => {
                write!(f, "uniform blocks are not supported: declare each uniform by itself")
            }
            Self::LocalStorageQualifier { qualifier } => {
                write!(f, "`{qualifier}` variables are declared outside functions")
            }
            Self::ConstOutParameter => write!(f, "an `out` parameter cannot be `const`"),
            Self::UnmatchedElse => write!(f, "this `else` has no `if`"),
            Self::SwitchInEs100 => write!(f, "`switch` needs `#version 300 es`"),
            Self::JumpOutsideLoop { keyword } => write!(f, "`{keyword}` belongs inside a loop"),
        }
    }
}
