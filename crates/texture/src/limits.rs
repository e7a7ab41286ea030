//! The largest textures that are accepted.

use crate::texture::TextureKind;

pub const MAX_IMAGE_SIDE: u32 = 4096;
/// The least that WebGL2 guarantees.
pub const MAX_VOLUME_SIDE: u32 = 256;
pub const MAX_CUBE_SIDE: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// A side is zero.
    Empty,
    TooLarge {
        side: u32,
        max_side: u32,
    },
    /// An image has one layer, and a cube has six square ones.
    WrongShape {
        kind: TextureKind,
        size: [u32; 3],
    },
}

/// `size` is the width, the height and the layer count. Call this before allocating any texel.
pub fn check_size(kind: TextureKind, size: [u32; 3]) -> Result<(), SizeError> {
    let [width, height, layer_count] = size;
    let (max_side, has_valid_shape) = match kind {
        TextureKind::Image => (MAX_IMAGE_SIDE, layer_count == 1),
        TextureKind::Volume => (MAX_VOLUME_SIDE, true),
        TextureKind::Cube => (MAX_CUBE_SIDE, layer_count == 6 && width == height),
    };
    let side = width.max(height).max(layer_count);
    if size.contains(&0) {
        Err(SizeError::Empty)
    } else if !has_valid_shape {
        Err(SizeError::WrongShape { kind, size })
    } else if side > max_side {
        Err(SizeError::TooLarge { side, max_side })
    } else {
        Ok(())
    }
}
