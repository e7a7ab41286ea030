//! All of this crate's user-facing text, as `Display` implementations.
//!
//! Each format string is one entry of a translation catalog: a whole message whose arguments are
//! named. An argument is code, a number, a file name or another whole message, never part of a
//! sentence, because word order and inflection differ between languages. Code stands between
//! backticks.

mod declaration;
mod divergence;
mod limit;
mod name;
mod notice;
mod portability;
mod preprocess;
mod run;
mod sampler;
mod syntax;
mod types;
mod undefined;

use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use std::fmt::{self, Display, Formatter};

impl Display for ErrorKind {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Preprocess(error) => error.fmt(f),
            Self::Syntax(error) => error.fmt(f),
            Self::Name(error) => error.fmt(f),
            Self::Declaration(error) => error.fmt(f),
            Self::Type(error) => error.fmt(f),
            Self::Sampler(error) => error.fmt(f),
            Self::Limit(error) => error.fmt(f),
            Self::Run(error) => error.fmt(f),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Error { file, span, kind: message, .. } = self;
        write!(f, "{file}:{line}: {message}", line = span.line)
    }
}

impl std::error::Error for Error {}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Diagnostic { line, message, .. } = self;
        write!(f, "line {line}: {message}")
    }
}

impl std::error::Error for Diagnostic {}
