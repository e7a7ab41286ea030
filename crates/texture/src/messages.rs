//! This crate's user-facing text. Each format string is a whole message with named arguments.

use crate::limits::SizeError;
use crate::texture::TextureKind;
use std::fmt::{self, Display, Formatter};

impl Display for SizeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("The texture has no pixels."),
            Self::TooLarge { side, max_side } => {
                write!(f, "The texture has a side of {side} pixels, and the limit is {max_side}.")
            }
            Self::WrongShape { kind: TextureKind::Cube, size: [width, height, count] } => write!(
                f,
                "A cube texture has 6 square faces, but this one has {count} of {width} × {height}."
            ),
            Self::WrongShape { size: [.., count], .. } => {
                write!(f, "A 2D texture has 1 layer, but this one has {count}.")
            }
        }
    }
}

impl std::error::Error for SizeError {}
