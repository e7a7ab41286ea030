//! Filters one level of an image or a volume.

use super::gather::{Texel, clamp_lanes, interpolate};
use super::{Lookup, QuadColor};
use crate::sampler::{Filter, Sampler, Wrap};
use wide::{f32x4, i32x4};

/// A clamped coordinate beyond this reads the edge, whatever the texel offset.
const MAX_CLAMPED_COORDINATE: f32 = 16.0;

/// The two texels around a coordinate on one axis.
struct AxisTaps {
    indices: [i32x4; 2],
    /// Of the second texel.
    weight: f32x4,
}

/// `index` modulo `period`, for integers of small magnitude.
#[inline(always)]
fn wrap_index(index: f32x4, period: f32) -> f32x4 {
    index - ((index + 0.5) * (1.0 / period)).floor() * period
}

#[inline(always)]
fn compute_taps(coordinate: f32x4, side: u32, offset: i32, sampler: Sampler) -> AxisTaps {
    // Removing whole periods is exact, and keeps the indices small.
    let reduced = match sampler.wrap {
        Wrap::Clamp => coordinate,
        Wrap::Repeat => coordinate - coordinate.trunc(),
        Wrap::Mirror => coordinate - (coordinate * 0.5).trunc() * 2.0,
    };
    let reduced = clamp_lanes(reduced, -MAX_CLAMPED_COORDINATE, MAX_CLAMPED_COORDINATE);
    let side = side as f32;
    let position = reduced * side - if sampler.filter == Filter::Nearest { 0.0 } else { 0.5 };
    let floor = position.floor();
    let first = floor + offset as f32;
    let wrap = |index: f32x4| match sampler.wrap {
        Wrap::Clamp => clamp_lanes(index, 0.0, side - 1.0),
        Wrap::Repeat => wrap_index(index, side),
        Wrap::Mirror => side - 0.5 - (wrap_index(index, 2.0 * side) - (side - 0.5)).abs(),
    };
    let indices = [wrap(first).fast_trunc_int(), wrap(first + 1.0).fast_trunc_int()];
    AxisTaps { indices, weight: position - floor }
}

#[inline(always)]
fn filter_layer<T: Texel>(
    texels: &[T],
    x: &AxisTaps,
    rows: [i32x4; 2],
    weight: f32x4,
) -> QuadColor {
    let [left, right] = x.indices;
    let gather = T::gather;
    let lower =
        interpolate(gather(texels, rows[0] + left), gather(texels, rows[0] + right), x.weight);
    let upper =
        interpolate(gather(texels, rows[1] + left), gather(texels, rows[1] + right), x.weight);
    interpolate(lower, upper, weight)
}

#[inline(always)]
pub(super) fn filter_grid<T: Texel>(
    texels: &[T],
    [width, height, depth]: [u32; 3],
    is_volume: bool,
    sampler: Sampler,
    Lookup { coordinates, offset, .. }: &Lookup,
) -> QuadColor {
    let x = compute_taps(coordinates[0], width, offset[0], sampler);
    let y = compute_taps(coordinates[1], height, offset[1], sampler);
    let row_length = i32x4::splat(width as i32);
    let rows = [y.indices[0] * row_length, y.indices[1] * row_length];
    let is_nearest = sampler.filter == Filter::Nearest;
    if !is_volume {
        return match is_nearest {
            true => T::gather(texels, rows[0] + x.indices[0]),
            false => filter_layer(texels, &x, rows, y.weight),
        };
    }
    let z = compute_taps(coordinates[2], depth, offset[2], sampler);
    let layer_length = i32x4::splat((width * height) as i32);
    let [near, far] = [z.indices[0] * layer_length, z.indices[1] * layer_length];
    if is_nearest {
        return T::gather(texels, near + rows[0] + x.indices[0]);
    }
    interpolate(
        filter_layer(texels, &x, [near + rows[0], near + rows[1]], y.weight),
        filter_layer(texels, &x, [far + rows[0], far + rows[1]], y.weight),
        z.weight,
    )
}
