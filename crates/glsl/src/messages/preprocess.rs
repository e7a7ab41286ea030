//! The messages of [`PreprocessError`].

use crate::error::PreprocessError;
use std::fmt::{self, Display, Formatter};

impl Display for PreprocessError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::UnterminatedComment => write!(f, "this comment has no closing `*/`"),
            Self::UnsupportedVersion => {
                write!(
                    f,
                    "the versions that run here are `100`, `300 es` and desktop GLSL's, such as `330`"
                )
            }
            Self::MisplacedVersion => write!(f, "`#version` must come before all other code"),
            Self::UnterminatedIf => write!(f, "this `#if` has no `#endif`"),
            Self::UnmatchedBranch { directive } => {
                write!(f, "this `#{directive}` has no `#if` to belong to")
            }
            Self::UnmatchedEndif => write!(f, "this `#endif` has no `#if`"),
            Self::ErrorDirective { text } => write!(f, "#error {text}"),
            Self::UnknownDirective { name } => write!(f, "`#{name}` is not a directive"),
            Self::MalformedInclude => {
                write!(f, "write the file's name in quotes: `#include \"name.glsl\"`")
            }
            Self::IncludeNotFound { path } => write!(f, "there is no file `{path}` to include"),
            Self::MalformedCondition { directive } => {
                write!(f, "`#{directive}` takes one whole-number expression")
            }
            Self::MalformedLine => {
                write!(f, "`#line` takes a line number, and perhaps a file number")
            }
            Self::DivisionByZero => write!(f, "this divides by zero"),
            Self::IncompleteExpression => write!(f, "this expression is not finished"),
            Self::UnclosedParenthesis => write!(f, "this `(` has no closing `)`"),
            Self::UndefinedMacro { name } => {
                write!(f, "`{name}` is not a macro: to ask whether it is, write `defined({name})`")
            }
            Self::NonIntegerOperand { token } => {
                write!(f, "directives work with whole numbers, and `{token}` is not one")
            }
            Self::MissingMacroName => write!(f, "a macro's name is missing here"),
            Self::MalformedMacroParameters => {
                write!(f, "a macro's parameters are names, with commas between and `)` after")
            }
            Self::MacroRedefinition { name } => {
                write!(f, "the macro `{name}` is already defined differently")
            }
            Self::MacroArgumentCount { name, expected: 1, actual } => {
                write!(f, "the macro `{name}` takes 1 argument, not {actual}")
            }
            Self::MacroArgumentCount { name, expected, actual } => {
                write!(f, "the macro `{name}` takes {expected} arguments, not {actual}")
            }
            Self::UnterminatedMacroCall { name } => {
                write!(f, "this call of the macro `{name}` has no closing `)`")
            }
        }
    }
}
