//! Loads one texel for each lane, and blends such loads.

use super::QuadColor;
use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

pub(super) trait Texel: Copy {
    /// An index outside `texels` reads the last texel.
    fn gather(texels: &[Self], indices: i32x4) -> QuadColor;

    /// From the range of [`gather`](Self::gather) to the range that a shader sees.
    fn normalize(color: QuadColor) -> QuadColor;
}

#[inline(always)]
fn load_lanes<T: Copy>(texels: &[T], indices: i32x4) -> [T; 4] {
    let last = texels.len().checked_sub(1).expect("a mip level has at least one texel");
    let [a, b, c, d] = indices.to_array();
    let load = |index: i32| texels[(index as usize).min(last)];
    [load(a), load(b), load(c), load(d)]
}

impl Texel for [u8; 4] {
    #[inline(always)]
    fn gather(texels: &[Self], indices: i32x4) -> QuadColor {
        let [a, b, c, d] = load_lanes(texels, indices);
        let pack = i32::from_le_bytes;
        let packed = i32x4::from_array([pack(a), pack(b), pack(c), pack(d)]);
        let unpack = |shift: u32| (packed >> shift & i32x4::splat(0xff)).round_float();
        [unpack(0), unpack(8), unpack(16), unpack(24)]
    }

    #[inline(always)]
    fn normalize([red, green, blue, alpha]: QuadColor) -> QuadColor {
        [red / 255.0, green / 255.0, blue / 255.0, alpha / 255.0]
    }
}

impl Texel for [f32; 4] {
    #[inline(always)]
    fn gather(texels: &[Self], indices: i32x4) -> QuadColor {
        f32x4::transpose(cast(load_lanes(texels, indices)))
    }

    #[inline(always)]
    fn normalize(color: QuadColor) -> QuadColor {
        color
    }
}

#[inline(always)]
pub(super) fn interpolate(from: QuadColor, to: QuadColor, weight: f32x4) -> QuadColor {
    let blend = |channel: usize| from[channel] + (to[channel] - from[channel]) * weight;
    [blend(0), blend(1), blend(2), blend(3)]
}

/// `value` limited to `min..=max`. A NaN becomes `min`.
#[inline(always)]
pub(super) fn clamp_lanes(value: f32x4, min: f32, max: f32) -> f32x4 {
    let (min, max) = (f32x4::splat(min), f32x4::splat(max));
    value.simd_gt(min).bitselect(value.simd_lt(max).bitselect(value, max), min)
}
