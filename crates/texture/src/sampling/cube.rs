//! Filters one level of a cube, seamlessly across its edges.

use super::QuadColor;
use super::gather::{Texel, clamp_lanes, interpolate};
use crate::sampler::Filter;
use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

/// For each face, the directions of its s axis, its t axis and its normal.
const FACE_AXES: [[[i32; 3]; 3]; 6] = [
    [[0, 0, -1], [0, -1, 0], [1, 0, 0]],
    [[0, 0, 1], [0, -1, 0], [-1, 0, 0]],
    [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[1, 0, 0], [0, -1, 0], [0, 0, 1]],
    [[-1, 0, 0], [0, -1, 0], [0, 0, -1]],
];

/// The face that each lane's direction points at, as lane masks.
pub(super) struct Faces {
    is_x: f32x4,
    is_z: f32x4,
    is_negative: f32x4,
}

impl Faces {
    /// A tie goes to z and then to y, as in Direct3D and Vulkan.
    #[inline]
    pub fn select([x, y, z]: [f32x4; 3]) -> Faces {
        let is_z = z.abs().simd_ge(x.abs()) & z.abs().simd_ge(y.abs());
        let is_x = x.abs().simd_gt(y.abs()) & !is_z;
        let major = is_z.bitselect(z, is_x.bitselect(x, y));
        Faces { is_x, is_z, is_negative: major.simd_lt(f32x4::ZERO) }
    }

    /// The components of a vector along each face's [`FACE_AXES`].
    #[inline]
    pub fn project(&self, [x, y, z]: [f32x4; 3]) -> [f32x4; 3] {
        let Faces { is_x, is_z, is_negative } = *self;
        let flip = |value: f32x4| is_negative.bitselect(-value, value);
        [
            is_z.bitselect(flip(x), is_x.bitselect(flip(-z), x)),
            (is_x | is_z).bitselect(-y, flip(z)),
            flip(is_z.bitselect(z, is_x.bitselect(x, y))),
        ]
    }

    fn get_layers(&self) -> i32x4 {
        let select = |mask: f32x4, value: i32| cast::<_, i32x4>(mask) & i32x4::splat(value);
        let is_y = !(self.is_x | self.is_z);
        select(is_y, 2) | select(self.is_z, 4) | select(self.is_negative, 1)
    }
}

/// The index of a texel that may be one step outside its face. `None` beyond a corner.
fn find_texel(face: i32, [x, y]: [i32; 2], side: i32) -> Option<i32> {
    match [x, y].map(|coordinate| (0..side).contains(&coordinate)) {
        [true, true] => return Some((face * side + y) * side + x),
        [false, false] => return None,
        _ => {}
    }
    // The texel's centre, in half texels from the cube's centre.
    let [s_axis, t_axis, normal] = FACE_AXES[face as usize];
    let (s, t) = (2 * x + 1 - side, 2 * y + 1 - side);
    let centre = [0, 1, 2].map(|axis| s * s_axis[axis] + t * t_axis[axis] + side * normal[axis]);
    let dot = |axis: [i32; 3]| centre[0] * axis[0] + centre[1] * axis[1] + centre[2] * axis[2];
    let (face, axes) = (0..).zip(FACE_AXES).find(|(_, axes)| dot(axes[2]) > side)?;
    let [x, y] = [axes[0], axes[1]].map(|axis| ((dot(axis) + side) / 2).min(side - 1));
    Some((face * side + y) * side + x)
}

/// The 2 × 2 texels from each lane's `xs` and `ys` up, lower row first.
fn gather_across_edges<T: Texel>(
    texels: &[T],
    side: u32,
    [xs, ys, layers]: [[i32; 4]; 3],
) -> [QuadColor; 4] {
    let indices = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[dx, dy]| {
        i32x4::from_array([0, 1, 2, 3].map(|lane| {
            find_texel(layers[lane], [xs[lane] + dx, ys[lane] + dy], side as i32).unwrap_or(-1)
        }))
    });
    let mut taps = indices.map(|indices| T::gather(texels, indices));
    // Three faces meet at a corner, and the mean of their texels stands in for the fourth.
    let is_missing: [f32x4; 4] = indices.map(|indices| cast(indices.simd_lt(i32x4::splat(0))));
    if is_missing.iter().any(|mask| mask.any()) {
        for channel in 0..4 {
            let present = taps.iter().zip(is_missing).map(|(tap, mask)| tap[channel] & !mask);
            let mean = present.fold(f32x4::ZERO, |sum, value| sum + value) / 3.0;
            for (tap, mask) in taps.iter_mut().zip(is_missing) {
                tap[channel] = mask.bitselect(mean, tap[channel]);
            }
        }
    }
    taps
}

pub(super) fn filter_cube<T: Texel>(
    texels: &[T],
    side: u32,
    filter: Filter,
    direction: [f32x4; 3],
) -> QuadColor {
    let faces = Faces::select(direction);
    let ([s, t, major], layers) = (faces.project(direction), faces.get_layers());
    let length = side as f32;
    let position = [s, t].map(|minor| clamp_lanes(minor / major * 0.5 + 0.5, 0.0, 1.0) * length);
    if filter == Filter::Nearest {
        let [x, y] = position.map(|axis| clamp_lanes(axis, 0.0, length - 1.0).fast_trunc_int());
        let side = i32x4::splat(side as i32);
        return T::gather(texels, (layers * side + y) * side + x);
    }
    let floors = position.map(|axis| (axis - 0.5).floor());
    let [xs, ys] = floors.map(f32x4::fast_trunc_int);
    let is_interior =
        |floor: f32x4| floor.simd_ge(f32x4::ZERO) & floor.simd_lt(f32x4::splat(length - 1.0));
    let taps = if (is_interior(floors[0]) & is_interior(floors[1])).all() {
        let side = i32x4::splat(side as i32);
        let lower = (layers * side + ys) * side + xs;
        [lower, lower + 1, lower + side, lower + side + 1].map(|indices| T::gather(texels, indices))
    } else {
        gather_across_edges(texels, side, [xs, ys, layers].map(i32x4::to_array))
    };
    let [x_weight, y_weight] = [0, 1].map(|axis| position[axis] - 0.5 - floors[axis]);
    let lower = interpolate(taps[0], taps[1], x_weight);
    interpolate(lower, interpolate(taps[2], taps[3], x_weight), y_weight)
}
