//! The messages of [`RunError`] and [`UniformError`].

use crate::error::RunError;
use crate::run::UniformError;
use std::fmt::{self, Display, Formatter};
use texture::TextureKind;

impl Display for RunError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::MissingMain => write!(f, "there is no `void main()` to run"),
            Self::FunctionNotFound { name } => write!(f, "there is no function `{name}`"),
            Self::AmbiguousFunction { name } => {
                write!(f, "there must be only one function `{name}`")
            }
            Self::ArgumentCount { name, scalar_count: 1 } => {
                write!(f, "`{name}` takes 1 number a call, which does not fit what was given")
            }
            Self::ArgumentCount { name, scalar_count } => write!(
                f,
                "`{name}` takes {scalar_count} numbers a call, which does not fit what was \
                 given"
            ),
            Self::MissingEntryPoint => {
                write!(f, "the shader needs a `void main()` or a `mainImage`")
            }
            Self::MissingFragColor => write!(f, "the shader gives no colour: set `gl_FragColor`"),
            Self::MissingOutput => {
                write!(f, "the shader gives no colour: declare an `out vec4` and set it")
            }
            Self::VertexInput { name } => write!(
                f,
                "`{name}` comes from a vertex shader, and there is none here: use `gl_FragCoord`"
            ),
            Self::ChannelKindMismatch { name, channel, accepted_kinds } => match accepted_kinds[..]
            {
                [TextureKind::Volume] => write!(
                    f,
                    "`{name}` is read as a `sampler3D`: choose a volume for channel {channel}"
                ),
                [TextureKind::Cube] => write!(
                    f,
                    "`{name}` is read as a `samplerCube`: choose a cube map for channel {channel}"
                ),
                [TextureKind::Volume, TextureKind::Cube] => write!(
                    f,
                    "`{name}` is read with three coordinates: choose a cube map or a volume for \
                     channel {channel}"
                ),
                _ => write!(
                    f,
                    "`{name}` is read as a `sampler2D`: choose a 2D texture for channel {channel}"
                ),
            },
            Self::NoFreeChannel { name } => {
                write!(f, "there is no channel left for `{name}`: a pass has four")
            }
            Self::SamplerArray { name } => write!(
                f,
                "`{name}` is an array of samplers, and a channel binds one: declare each by itself"
            ),
            Self::BackbufferType { name } => {
                write!(f, "`{name}` is the previous frame, so it must be a `sampler2D`")
            }
            Self::DriverError { text } => write!(f, "{text}"),
            Self::UnparsedDriverLog { log } => write!(f, "the GPU refused the shader: {log}"),
        }
    }
}

impl Display for UniformError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unknown => write!(f, "the shader has no uniform of that name"),
            Self::Takes(1) => write!(f, "the uniform takes 1 number"),
            Self::Takes(scalar_count) => write!(f, "the uniform takes {scalar_count} numbers"),
        }
    }
}

impl std::error::Error for UniformError {}
