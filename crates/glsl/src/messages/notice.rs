//! The messages of [`Notice`].

use crate::notice::Notice;
use std::fmt::{self, Display, Formatter};

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::LowPrecision(precision) => write!(
                f,
                "`{qualifier}` runs here in 32 bits, but phones may compute it in 16",
                qualifier = precision.name()
            ),
            Self::UndefinedResult { kind, pixel, variable, operand } => {
                super::undefined::write_hazard(f, *kind, *pixel, variable.as_deref(), operand)
            }
            Self::InIncludedFile { file, line, message } => {
                write!(f, "in `{file}`, line {line}: {message}")
            }
        }
    }
}
