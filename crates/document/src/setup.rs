//! What a playground shader has besides the text of its image pass.

use serde::{Deserialize, Serialize};
use texture::{BuiltInTexture, Sampler, TextureKind};

pub const BUFFER_COUNT: usize = 4;
pub const CHANNEL_COUNT: usize = 4;

/// In the order that the passes run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PassId {
    /// 0 to 3, for Buffer A to D.
    Buffer(u8),
    #[default]
    Image,
}

/// An image that the reader has supplied. Its file is stored apart from the document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImageReference {
    /// Follows from the file's bytes.
    pub key: String,
    pub file_name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChannelSource {
    /// Reads as opaque black, and has a resolution of zero.
    Empty,
    BuiltIn(BuiltInTexture),
    Keyboard,
    /// That pass's latest output: this frame's if it has run, and otherwise the previous frame's.
    Pass(PassId),
    Image(ImageReference),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub source: ChannelSource,
    pub sampler: Sampler,
    /// Whether an image's top row is at t = 1. Applies to built-in and supplied 2D images.
    pub is_flipped: bool,
}

/// White noise, which is what a pasted shader most often expects.
impl Default for Channel {
    fn default() -> Channel {
        let source = ChannelSource::BuiltIn(BuiltInTexture::RgbaNoise);
        Channel { source, sampler: Sampler::default(), is_flipped: false }
    }
}

impl Channel {
    pub fn get_kind(&self) -> TextureKind {
        match self.source {
            ChannelSource::BuiltIn(texture) => texture.get_kind(),
            _ => TextureKind::Image,
        }
    }
}

pub type Channels = [Channel; CHANNEL_COUNT];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BufferPass {
    pub text: String,
    pub channels: Channels,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShaderSetup {
    /// Compiled ahead of every pass.
    pub common: Option<String>,
    pub buffers: [Option<BufferPass>; BUFFER_COUNT],
    pub image_channels: Channels,
    /// In pixels. `None` follows the pane.
    pub size: Option<[u32; 2]>,
    /// Whether the GPU gets `mediump` and `lowp` as they are written, and not as `highp`.
    pub keeps_precision: bool,
}
