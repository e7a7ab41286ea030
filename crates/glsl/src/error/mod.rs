//! Errors as data: a kind and a span. Their text is in the `messages` module.

mod declaration;
mod limit;
mod name;
mod preprocess;
mod run;
mod sampler;
mod syntax;
mod types;

pub use declaration::DeclarationError;
pub use limit::LimitError;
pub use name::NameError;
pub use preprocess::PreprocessError;
pub use run::RunError;
pub use sampler::SamplerError;
pub use syntax::{Expected, SyntaxError};
pub use types::{ReadOnlyStorage, TypeContext, TypeError};

use crate::source::{File, Span};

/// Why a shader cannot be compiled or run. `Display` gives `file:line: message`.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub kind: ErrorKind,
    pub span: Span,
    /// The name of the piece or included file that `span` is in.
    pub file: String,
    /// For an error in an included file, the `#include` in a piece that led there.
    pub included_at: Option<Span>,
}

macro_rules! define_error_kind {
    ($($variant:ident($category:ty),)*) => {
        /// `Display` gives the message, with code between backticks.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum ErrorKind {
            $($variant($category),)*
        }

        $(impl From<$category> for ErrorKind {
            fn from(error: $category) -> Self {
                Self::$variant(error)
            }
        })*
    };
}

define_error_kind! {
    Preprocess(PreprocessError),
    Syntax(SyntaxError),
    Name(NameError),
    Declaration(DeclarationError),
    Type(TypeError),
    Sampler(SamplerError),
    Limit(LimitError),
    Run(RunError),
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new_boxed(span: Span, kind: ErrorKind) -> Box<Error> {
        Box::new(Error { kind, span, file: String::new(), included_at: None })
    }

    /// Fills in `file` and `included_at` from `span`.
    pub(crate) fn resolve_file(self, files: &[File]) -> Error {
        let file = files.get(self.span.file as usize).map(|file| file.name.clone());
        let included_at = self.span.find_outermost_include(files);
        Error { file: file.unwrap_or_default(), included_at, ..self }
    }
}

/// Boxed, so that the frames of the recursive passes stay small.
pub(crate) type Fallible<T> = Result<T, Box<Error>>;

/// `error!(span, kind)` makes a boxed [`Error`] from an error of any category.
macro_rules! error {
    ($span:expr, $kind:expr) => {
        $crate::error::Error::new_boxed($span, $kind.into())
    };
}

/// Returns an [`error!`] from the enclosing function.
macro_rules! bail {
    ($span:expr, $kind:expr) => {
        return Err($crate::error::error!($span, $kind))
    };
}

pub(crate) use {bail, error};
