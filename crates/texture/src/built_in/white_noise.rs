//! Textures of uniformly distributed, uncorrelated texels.

use super::texels::{create_grey_texel, map_texels};
use noise::glam::{IVec2, UVec3, Vec3Swizzles, ivec2};
use noise::{hash2, hash3, wrap2};

/// Shaders store 3D noise in a 2D texture by adding this for each z. One fetch then gives two
/// consecutive slices, in green and red.
const SLICE_OFFSET: IVec2 = ivec2(37, 17);

/// Green and alpha at `texel + SLICE_OFFSET` equal red and blue at `texel`.
pub fn generate_shifted_rgba(size: [u32; 3], seed: u32) -> Vec<[u8; 4]> {
    let period = UVec3::from(size).xy().as_ivec2();
    map_texels(size, |texel| {
        let [red, blue, ..] = hash2(texel.xy(), seed).to_le_bytes();
        let [green, alpha, ..] =
            hash2(wrap2(texel.xy() - SLICE_OFFSET, period), seed).to_le_bytes();
        [red, green, blue, alpha]
    })
}

pub fn generate_rgba(size: [u32; 3], seed: u32) -> Vec<[u8; 4]> {
    map_texels(size, |texel| hash3(texel, seed).to_le_bytes())
}

pub fn generate_grey(size: [u32; 3], seed: u32) -> Vec<[u8; 4]> {
    map_texels(size, |texel| create_grey_texel(hash3(texel, seed) as u8))
}
