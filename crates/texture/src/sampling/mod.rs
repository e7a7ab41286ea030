//! Samples a texture as OpenGL ES 3.0 specifies, with `f32` weights, for four pixels at once.
//!
//! The four lanes are a 2 × 2 quad: its lower row first, from left to right.

mod cube;
mod gather;
mod grid;
mod lod;

use crate::sampler::Filter;
use crate::texture::{BoundTexture, MipLevel, Texels, Texture, TextureKind};
use gather::Texel;
use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

/// Red, green, blue and alpha, each for four lanes.
pub type QuadColor = [f32x4; 4];

/// How the level of detail is chosen.
#[derive(Clone, Copy, Debug)]
pub enum Lod {
    Explicit(f32x4),
    /// From the differences of the coordinates within the quad.
    Implicit {
        bias: f32x4,
    },
    /// From the coordinates' derivatives in x and in y.
    Gradients([[f32x4; 3]; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Lookup {
    /// Normalized, or a direction for a cube. An image ignores the third.
    pub coordinates: [f32x4; 3],
    /// In texels of the level that is read.
    pub offset: [i32; 3],
    pub lod: Lod,
}

const ZERO: QuadColor = [f32x4::ZERO; 4];

impl BoundTexture {
    /// Whether [`Lookup::lod`] has any effect.
    pub fn uses_mipmaps(&self) -> bool {
        self.sampler.filter == Filter::Mipmap && self.texture.get_level_count() > 1
    }

    pub fn sample(&self, lookup: &Lookup) -> QuadColor {
        if !self.uses_mipmaps() {
            return self.sample_level(0, lookup);
        }
        let lods = lod::compute_lod(&self.texture, lookup);
        let [a, b, c, d] = lods.to_array();
        if (a + b) + (c + d) == 0.0 {
            return self.sample_level(0, lookup);
        }
        let [a, b, c, d] = lods.trunc_int().to_array();
        let mut sum = ZERO;
        for index in a.min(b).min(c).min(d)..=a.max(b).max(c).max(d) + 1 {
            let weight = f32x4::ONE - (lods - index as f32).abs();
            let is_used = weight.simd_gt(f32x4::ZERO);
            if is_used.any() {
                let color = self.sample_level(index as usize, lookup);
                for (sum, channel) in sum.iter_mut().zip(color) {
                    *sum += (channel * weight) & is_used;
                }
            }
        }
        sum
    }

    #[inline]
    fn sample_level(&self, index: usize, lookup: &Lookup) -> QuadColor {
        let MipLevel { size, texels } = self.texture.get_level(index);
        match texels {
            Texels::Bytes(texels) => self.filter_texels(texels, *size, lookup),
            Texels::Floats(texels) => self.filter_texels(texels, *size, lookup),
        }
    }

    fn filter_texels<T: Texel>(&self, texels: &[T], size: [u32; 3], lookup: &Lookup) -> QuadColor {
        T::normalize(match self.texture.get_kind() {
            TextureKind::Cube => {
                cube::filter_cube(texels, size[0], self.sampler.filter, lookup.coordinates)
            }
            kind => {
                grid::filter_grid(texels, size, kind == TextureKind::Volume, self.sampler, lookup)
            }
        })
    }
}

impl Texture {
    /// `texelFetch`. A lane whose position or level is out of range reads zeros.
    pub fn fetch(&self, position: [i32x4; 3], levels: i32x4) -> QuadColor {
        let [a, b, c, d] = levels.to_array();
        let last_level = a.max(b).max(c).max(d).min(self.get_level_count() as i32 - 1);
        let mut result = ZERO;
        for index in a.min(b).min(c).min(d).max(0)..=last_level {
            let MipLevel { size, texels } = self.get_level(index as usize);
            let sides = size.map(|side| i32x4::splat(side as i32));
            let mut is_inside = levels.simd_eq(i32x4::splat(index));
            for (coordinate, side) in position.into_iter().zip(sides) {
                is_inside &= coordinate.simd_gt(i32x4::splat(-1)) & coordinate.simd_lt(side);
            }
            let indices = (position[2] * sides[1] + position[1]) * sides[0] + position[0];
            let color = match texels {
                Texels::Bytes(texels) => <[u8; 4]>::normalize(Texel::gather(texels, indices)),
                Texels::Floats(texels) => Texel::gather(texels, indices),
            };
            for (result, channel) in result.iter_mut().zip(color) {
                *result |= channel & cast::<_, f32x4>(is_inside);
            }
        }
        result
    }
}
