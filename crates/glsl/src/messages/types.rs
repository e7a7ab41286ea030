//! The messages of [`TypeError`].

use crate::error::{ReadOnlyStorage, TypeContext, TypeError};
use std::fmt::{self, Display, Formatter};

impl Display for TypeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Mismatch { context, expected, actual } => {
                write_mismatch(f, context, expected, actual)
            }
            Self::IntLiteralAsFloat { literal, value } => write!(
                f,
                "`{literal}` is an `int`, and a `float` is needed here: write `{value}.0`"
            ),
            Self::ImplicitConversion { type_name, replacement } => write!(
                f,
                "this is of type `{type_name}`, which GLSL does not convert by itself: write \
                 `{replacement}`"
            ),
            Self::InvalidOperand { operator, type_name } => {
                write!(f, "`{operator}` does not work on `{type_name}`")
            }
            Self::InvalidOperands { operator, left, right } => {
                write!(f, "`{operator}` does not work between `{left}` and `{right}`")
            }
            Self::FloatRemainder => {
                write!(f, "`%` is for whole numbers: for floats, write `mod(a, b)`")
            }
            Self::UnknownMember { type_name, member } => {
                write!(f, "`{type_name}` has no `.{member}`")
            }
            Self::LengthOfNonArray => {
                write!(f, "`.length()` counts an array's elements: for a vector, write `length(v)`")
            }
            Self::NotIndexable { type_name } => write!(f, "`{type_name}` cannot be indexed"),
            Self::IndexOutOfBounds { index, type_name, max_index } => write!(
                f,
                "index {index} is outside `{type_name}`, which runs from 0 to {max_index}"
            ),
            Self::InvalidAssignmentTarget => write!(f, "only a variable can be assigned to"),
            Self::RepeatedSwizzleTarget { swizzle } => {
                write!(f, "`.{swizzle}` names a component twice, so it cannot be assigned to")
            }
            Self::ReadOnly { name, storage } => write_read_only(f, name, *storage),
            Self::VoidConstructor => write!(f, "there are no `void` values"),
            Self::ConstructorArgumentCount { type_name, expected: 1, actual } => {
                write!(f, "`{type_name}` takes 1 value, not {actual}")
            }
            Self::ConstructorArgumentCount { type_name, expected, actual } => {
                write!(f, "`{type_name}` takes {expected} values, not {actual}")
            }
            Self::InvalidConstructorArgument { type_name, argument_type } => {
                write!(f, "this `{argument_type}` cannot be part of a `{type_name}`")
            }
            Self::TooManyComponents { type_name, expected: 1 } => {
                write!(f, "`{type_name}` takes 1 number, and has it before this one")
            }
            Self::TooManyComponents { type_name, expected } => {
                write!(f, "`{type_name}` takes {expected} numbers, and has them before this one")
            }
            Self::TooFewComponents { type_name, expected, actual } => {
                write!(f, "`{type_name}` takes {expected} numbers, but this gives it {actual}")
            }
            Self::NoMatchingOverload { name, arguments, candidates } => {
                write_no_overload(f, name, arguments, candidates)
            }
            Self::MissingReturnValue { type_name } => {
                write!(f, "this function must return a `{type_name}`")
            }
            Self::ReturnValueInVoidFunction => {
                write!(f, "a `void` function ends with a plain `return;`")
            }
        }
    }
}

fn write_mismatch(
    f: &mut Formatter,
    context: &TypeContext,
    expected: &str,
    actual: &str,
) -> fmt::Result {
    match context {
        TypeContext::Index => {
            write!(f, "an index must be of type `{expected}`, but this is of type `{actual}`")
        }
        TypeContext::ConstructorArgument => {
            write!(f, "this part must be of type `{expected}`, but this is of type `{actual}`")
        }
        TypeContext::Assignment => write!(
            f,
            "the value assigned must be of type `{expected}`, but this is of type `{actual}`"
        ),
        TypeContext::Condition => {
            write!(f, "a condition must be of type `{expected}`, but this is of type `{actual}`")
        }
        TypeContext::TernaryBranch => write!(
            f,
            "like the other choice of `?:`, this one must be of type `{expected}`, but \
             this is of type `{actual}`"
        ),
        TypeContext::Initializer { name } => write!(
            f,
            "the value of `{name}` must be of type `{expected}`, but this is of type \
             `{actual}`"
        ),
        TypeContext::SwitchSelector => write!(
            f,
            "the value that a `switch` tests must be of type `{expected}`, but this is of \
             type `{actual}`"
        ),
        TypeContext::CaseLabel => {
            write!(f, "this label must be of type `{expected}`, but this is of type `{actual}`")
        }
        TypeContext::ReturnValue => write!(
            f,
            "the value returned must be of type `{expected}`, but this is of type `{actual}`"
        ),
    }
}

fn write_read_only(f: &mut Formatter, name: &str, storage: ReadOnlyStorage) -> fmt::Result {
    match storage {
        ReadOnlyStorage::Constant => {
            write!(f, "`{name}` is a constant and cannot be changed: copy it to a variable")
        }
        ReadOnlyStorage::Uniform => {
            write!(f, "`{name}` is a uniform and cannot be changed: copy it to a variable")
        }
        ReadOnlyStorage::Input => {
            write!(f, "`{name}` is an input and cannot be changed: copy it to a variable")
        }
    }
}

fn write_no_overload(
    f: &mut Formatter,
    name: &str,
    arguments: &str,
    candidates: &[String],
) -> fmt::Result {
    match candidates {
        [] => write!(f, "`{name}` does not take `({arguments})`"),
        [first] => write!(f, "`{name}` takes `({first})`, not `({arguments})`"),
        [first, second] => {
            write!(f, "`{name}` takes `({first})` or `({second})`, not `({arguments})`")
        }
        [first, second, third] => write!(
            f,
            "`{name}` takes `({first})` or `({second})` or `({third})`, not `({arguments})`"
        ),
        [first, second, third, fourth, ..] => write!(
            f,
            "`{name}` takes `({first})` or `({second})` or `({third})` or `({fourth})`, \
             not `({arguments})`"
        ),
    }
}
