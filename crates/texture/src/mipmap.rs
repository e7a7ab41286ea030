//! Reduces a mip level to the next.
//!
//! Each texel is the source filtered linearly at its centre. Along an even side that is a box
//! filter. Along an odd side it is what drivers' `generateMipmap` computes, which the CPU must
//! match because a float buffer's levels are generated on the GPU.

use crate::texture::{MipLevel, Texels, TextureKind};

/// The size of the level after one of `size`. A cube keeps its six layers.
fn halve_size(kind: TextureKind, [width, height, depth]: [u32; 3]) -> [u32; 3] {
    let halve = |side: u32| (side / 2).max(1);
    [halve(width), halve(height), if kind == TextureKind::Volume { halve(depth) } else { depth }]
}

pub(crate) fn reduce_level(kind: TextureKind, source: &MipLevel) -> MipLevel {
    let size = halve_size(kind, source.size);
    let texels = match &source.texels {
        Texels::Bytes(texels) => Texels::Bytes(resample_texels(
            source.size,
            size,
            |index| texels[index].map(f32::from),
            |sum| sum.map(|channel| (channel + 0.5) as u8),
        )),
        Texels::Floats(texels) => {
            Texels::Floats(resample_texels(source.size, size, |index| texels[index], |sum| sum))
        }
    };
    MipLevel { size, texels }
}

/// For each target index, the source indices with a nonzero weight.
fn compute_taps(source_side: u32, target_side: u32) -> Vec<Vec<(usize, f32)>> {
    let compute = |index: u32| {
        let scale = f64::from(source_side) / f64::from(target_side);
        let position = (f64::from(index) + 0.5) * scale - 0.5;
        let (first, fraction) = (position as usize, (position - position.floor()) as f32);
        let taps = [(first, 1.0 - fraction), (first + 1, fraction)];
        taps.into_iter().filter(|&(_, weight)| weight > 0.0).collect()
    };
    (0..target_side).map(compute).collect()
}

fn resample_texels<T>(
    source_size: [u32; 3],
    target_size: [u32; 3],
    load: impl Fn(usize) -> [f32; 4],
    store: impl Fn([f32; 4]) -> T,
) -> Vec<T> {
    let [columns, rows, layers] =
        [0, 1, 2].map(|axis| compute_taps(source_size[axis], target_size[axis]));
    let [width, height, _] = source_size.map(|side| side as usize);
    let mut texels = Vec::with_capacity(columns.len() * rows.len() * layers.len());
    for z_taps in &layers {
        for y_taps in &rows {
            for x_taps in &columns {
                let mut sum = [0.0; 4];
                for &(z, z_weight) in z_taps {
                    for &(y, y_weight) in y_taps {
                        for &(x, x_weight) in x_taps {
                            let texel = load((z * height + y) * width + x);
                            let weight = x_weight * y_weight * z_weight;
                            sum = [0, 1, 2, 3].map(|index| sum[index] + texel[index] * weight);
                        }
                    }
                }
                texels.push(store(sum));
            }
        }
    }
    texels
}
