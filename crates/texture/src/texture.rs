//! A texture's texels.

use crate::mipmap::reduce_level;
use crate::sampler::Sampler;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TextureKind {
    /// `sampler2D`.
    #[default]
    Image,
    /// `sampler3D`.
    Volume,
    /// `samplerCube`. Its six layers are +X, -X, +Y, -Y, +Z and -Z.
    Cube,
}

/// RGBA, with x varying fastest, then y from t = 0, then the layer.
#[derive(Clone, Debug, PartialEq)]
pub enum Texels {
    Bytes(Vec<[u8; 4]>),
    Floats(Vec<[f32; 4]>),
}

#[derive(Debug)]
pub struct MipLevel {
    /// The width, the height and the layer count.
    pub size: [u32; 3],
    pub texels: Texels,
}

#[derive(Debug)]
pub struct Texture {
    kind: TextureKind,
    base_level: MipLevel,
    /// Levels 1 and up, each built on first use.
    reduced_levels: Vec<OnceLock<MipLevel>>,
}

impl Texture {
    /// `size` is the width, the height and the layer count.
    ///
    /// # Panics
    /// If `texels` does not have that many elements, or has none.
    pub fn new(kind: TextureKind, size: [u32; 3], texels: Texels) -> Texture {
        let texel_count = match &texels {
            Texels::Bytes(texels) => texels.len(),
            Texels::Floats(texels) => texels.len(),
        };
        assert!(texel_count > 0 && texel_count == size.iter().map(|&side| side as usize).product());
        let depth = if kind == TextureKind::Volume { size[2] } else { 1 };
        let max_level = size[0].max(size[1]).max(depth).ilog2();
        let reduced_levels = (0..max_level).map(|_| OnceLock::new()).collect();
        Texture { kind, base_level: MipLevel { size, texels }, reduced_levels }
    }

    pub fn get_kind(&self) -> TextureKind {
        self.kind
    }

    pub fn get_size(&self) -> [u32; 3] {
        self.base_level.size
    }

    pub fn get_texels(&self) -> &Texels {
        &self.base_level.texels
    }

    pub fn get_level_count(&self) -> usize {
        self.reduced_levels.len() + 1
    }

    /// # Panics
    /// If `index` is not below the level count.
    #[inline]
    pub fn get_level(&self, index: usize) -> &MipLevel {
        match index.checked_sub(1) {
            None => &self.base_level,
            Some(previous) => self.reduced_levels[previous]
                .get_or_init(|| reduce_level(self.kind, self.get_level(previous))),
        }
    }
}

#[derive(Clone, Debug)]
pub struct BoundTexture {
    pub texture: Rc<Texture>,
    pub sampler: Sampler,
}

/// By the name of the sampler uniform.
pub type TextureBindings = Vec<(String, BoundTexture)>;
