//! Pixels made from a field's samples.

use crate::{Field, Sample};
use wide::{bytemuck::cast, f32x4, u32x4};

/// RGBA pixels, row by row from the top.
#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

type PaintRun<'a> = dyn Fn(&[[Sample; 4]], &mut [[[u8; 4]; 4]]) + 'a;

impl Bitmap {
    /// Colours four samples at a time, given their first values, their second, and so on.
    pub(crate) fn of_fours(field: &Field, colour: impl Fn([f32x4; 4]) -> [[u8; 4]; 4]) -> Bitmap {
        Bitmap::of_runs(field, &|samples, pixels| {
            for (pixels, &four) in pixels.iter_mut().zip(samples) {
                *pixels = colour(f32x4::transpose(cast(four)));
            }
        })
    }

    /// Not generic, so that the wasm holds one copy.
    #[inline(never)]
    fn of_runs(field: &Field, paint: &PaintRun) -> Bitmap {
        let mut pixels = vec![[0; 4]; field.samples.len()];
        let width = field.grid.width as usize;
        for (row, line) in field.samples.chunks_exact(width).zip(pixels.rchunks_exact_mut(width)) {
            let ((fours, rest), (whole, end)) = (row.as_chunks(), line.as_chunks_mut());
            paint(fours, whole);
            let (mut padded, mut last) = ([[[0.0; 4]; 4]], [[[0; 4]; 4]]);
            padded[0][..rest.len()].copy_from_slice(rest);
            paint(&padded, &mut last);
            end.copy_from_slice(&last[0][..rest.len()]);
        }
        Bitmap { width: field.grid.width, height: field.grid.height, pixels }
    }
}

/// Adding this leaves a whole number in the low bits, far sooner than wasm's own conversion.
pub(crate) const ROUNDER: f32 = (1 << 23) as f32;

/// Stands in for `splat`, which is left as a loop when the code is built for size.
#[inline(always)]
pub(crate) const fn all(number: f32) -> f32x4 {
    f32x4::from_array([number, number, number, number])
}

/// The nearest whole steps from 0 to `top`, for shares that are clipped to 0 and 1 as a screen
/// would. NaN counts as 0.
#[inline(always)]
pub(crate) fn steps(shares: f32x4, top: f32) -> u32x4 {
    let clipped = (shares & shares.simd_gt(f32x4::ZERO)).fast_min(f32x4::ONE);
    cast((clipped * all(top) + all(ROUNDER)) ^ all(ROUNDER))
}

/// Four pixels, from their red, green and blue between 0 and 1.
#[inline(always)]
pub(crate) fn opaque(red: f32x4, green: f32x4, blue: f32x4) -> [[u8; 4]; 4] {
    let colour = steps(red, 255.0) | steps(green, 255.0) << 8 | steps(blue, 255.0) << 16;
    cast(colour | const { u32x4::splat(255 << 24) })
}
