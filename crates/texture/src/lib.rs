//! Textures as plain data, which the CPU's evaluator samples and the GPU uploads.

mod built_in;
pub mod limits;
mod messages;
mod mipmap;
mod sampler;
mod sampling;
mod texture;

pub use built_in::BuiltInTexture;
pub use sampler::{Filter, Sampler, Wrap};
pub use sampling::{Lod, Lookup, QuadColor};
pub use texture::{BoundTexture, MipLevel, Texels, Texture, TextureBindings, TextureKind};
