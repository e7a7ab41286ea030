//! Why a shader that compiles cannot be drawn or called.

use texture::TextureKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunError {
    /// A `Program` was asked to draw a shader that has no `main`.
    MissingMain,
    FunctionNotFound {
        name: String,
    },
    AmbiguousFunction {
        name: String,
    },
    /// The argument list is not a multiple of `scalar_count` long.
    ArgumentCount {
        name: String,
        scalar_count: usize,
    },
    /// The user's text has neither `main` nor `mainImage`.
    MissingEntryPoint,
    MissingFragColor,
    MissingOutput,
    VertexInput {
        name: String,
    },
    /// The sampler `name` reads `channel`, whose texture is of none of `accepted_kinds`.
    ChannelKindMismatch {
        name: String,
        channel: usize,
        accepted_kinds: Vec<TextureKind>,
    },
    NoFreeChannel {
        name: String,
    },
    SamplerArray {
        name: String,
    },
    BackbufferType {
        name: String,
    },
    /// One entry of a driver's compile log, in the driver's own language.
    DriverError {
        text: String,
    },
    UnparsedDriverLog {
        log: String,
    },
}
