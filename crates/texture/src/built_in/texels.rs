//! Evaluates a function at each texel.

use noise::glam::{IVec3, UVec3, Vec3, uvec3};

/// In the order that a texture stores them.
pub fn map_texels<T>(size: [u32; 3], mut evaluate: impl FnMut(IVec3) -> T) -> Vec<T> {
    let mut values = Vec::with_capacity(UVec3::from(size).element_product() as usize);
    for z in 0..size[2] {
        for y in 0..size[1] {
            values.extend((0..size[0]).map(|x| evaluate(uvec3(x, y, z).as_ivec3())));
        }
    }
    values
}

/// Components outside 0 to 1 saturate.
pub fn quantize_color(color: Vec3) -> [u8; 4] {
    let scaled = color * 255.0 + 0.5;
    [scaled.x as u8, scaled.y as u8, scaled.z as u8, u8::MAX]
}

pub fn create_grey_texel(level: u8) -> [u8; 4] {
    [level, level, level, u8::MAX]
}
