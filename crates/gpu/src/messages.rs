//! This crate's user-facing text. Each format string is a whole message with named arguments.

use crate::error::{DriverError, Error};
use std::fmt::{self, Display, Formatter};

const INSTALL_ADVICE: &str = "On Debian or Ubuntu, install libegl1, libgles2 and libgl1-mesa-dri.";

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Compile(log) => write!(f, "On this GPU, the shader does not compile:\n{log}"),
            Self::Draw => {
                f.write_str("On this GPU, the shader links, but the driver fails to draw it.")
            }
            Self::Size { width, height } => {
                write!(f, "This GPU cannot draw a picture of {width} × {height} pixels.")
            }
            Self::ArrayTooLarge { scalar_count, max_scalar_count } => write!(
                f,
                "The shader writes to an array of {scalar_count} numbers at a variable index. This \
                 GPU’s driver, llvmpipe, takes too long to compile that for more than \
                 {max_scalar_count}, so only the CPU runs it."
            ),
            Self::NoFloatTargets => f.write_str("This GPU cannot draw to float buffers."),
            Self::ContextLost => f.write_str("The GPU context was lost."),
            Self::Driver(message) => write!(f, "The GPU is not available. {message}"),
        }
    }
}

impl std::error::Error for Error {}

impl Display for DriverError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::LoadEgl { detail } => {
                write!(f, "EGL 1.5 could not be loaded ({detail}). {INSTALL_ADVICE}")
            }
            Self::NoDevice => write!(f, "No EGL device offers OpenGL ES 3.0. {INSTALL_ADVICE}"),
            Self::CreateContext { detail } => {
                write!(f, "An OpenGL ES 3.0 context could not be created ({detail}).")
            }
            Self::MakeCurrent { detail } => write!(f, "The context cannot be used ({detail})."),
            Self::CreateObject { detail } => {
                write!(f, "The driver could not create an object ({detail}).")
            }
            Self::ReadPixels => f.write_str("The pixels could not be read back."),
        }
    }
}
