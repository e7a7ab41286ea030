//! The messages of [`DeclarationError`].

use crate::error::DeclarationError;
use std::fmt::{self, Display, Formatter};

impl Display for DeclarationError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::VoidVariable => write!(f, "a variable cannot be `void`"),
            Self::UninitializedConstant { name } => {
                write!(f, "the constant `{name}` needs a value")
            }
            Self::NonConstantInitializer { name } => {
                write!(f, "`{name}` is `const`, so its value must be made of constants only")
            }
            Self::NonConstantGlobal { name } => {
                write!(f, "a global's first value must be constant: set `{name}` inside a function")
            }
            Self::InitializedInterfaceVariable => {
                write!(f, "a uniform, input or output cannot be given a value where it is declared")
            }
            Self::InvalidOutputType => write!(f, "an output must be a number or a vector"),
            Self::EmptyStruct => write!(f, "a struct needs at least one field"),
            Self::InvalidField => {
                write!(f, "each field needs a name of its own, and a type that is not `void`")
            }
            Self::InvalidElementType { type_name } => {
                write!(f, "there are no arrays of `{type_name}`")
            }
            Self::InvalidArrayLength => {
                write!(f, "an array's length must be a constant whole number above zero")
            }
            Self::InvalidMain => write!(f, "`main` must be declared as `void main()`"),
            Self::FunctionRedefinition { name } => {
                write!(f, "`{name}` is already defined with these parameters")
            }
            Self::PrototypeMismatch { name } => write!(
                f,
                "`{name}` was declared above with another result, or other `in` and `out`"
            ),
            Self::MissingDefinition { name } => write!(f, "`{name}` is declared but never defined"),
            Self::Recursion { name } => {
                write!(f, "`{name}` ends up calling itself, which GLSL does not allow")
            }
            Self::MissingReturn { name, type_name } => {
                write!(f, "`{name}` must `return` a `{type_name}`")
            }
            Self::NonConstantLabel => write!(f, "a `case` label must be a constant"),
            Self::DuplicateLabel => write!(f, "this label is used twice"),
        }
    }
}
