//! The level of detail: the base-2 logarithm of the longer of a pixel's two steps, in texels.

use super::cube::Faces;
use super::gather::clamp_lanes;
use super::{Lod, Lookup};
use crate::texture::{Texture, TextureKind};
use wide::f32x4;

/// Within the range of `texture`'s levels. A NaN gives level 0.
#[inline]
pub(super) fn compute_lod(texture: &Texture, lookup: &Lookup) -> f32x4 {
    let lod = match lookup.lod {
        Lod::Explicit(lod) => lod,
        Lod::Gradients(gradients) => {
            measure_squared_step(texture, lookup.coordinates, gradients).log2() * 0.5
        }
        // The pixels of a quad may be on different faces, so each has its own level of detail.
        Lod::Implicit { bias } if texture.get_kind() == TextureKind::Cube => {
            let gradients = differentiate_quad(lookup.coordinates);
            bias + measure_squared_step(texture, lookup.coordinates, gradients).log2() * 0.5
        }
        // As on GPUs, the first pixel's differences serve the whole quad.
        Lod::Implicit { bias } => {
            let gradients = differentiate_quad(lookup.coordinates);
            let squared_step = measure_squared_step(texture, lookup.coordinates, gradients);
            match squared_step.to_array()[0] {
                // Magnification needs no logarithm.
                ..=1.0 if !bias.simd_gt(f32x4::ZERO).any() => f32x4::ZERO,
                squared_step => bias + squared_step.log2() * 0.5,
            }
        }
    };
    clamp_lanes(lod, 0.0, (texture.get_level_count() - 1) as f32)
}

/// The differences along each lane's row, and along its column.
#[inline(always)]
fn differentiate_quad([s, t, r]: [f32x4; 3]) -> [[f32x4; 3]; 2] {
    let differentiate = |axis: f32x4| {
        let [a, b, c, d] = axis.to_array();
        let subtract = |to, from| f32x4::from_array(to) - f32x4::from_array(from);
        [subtract([b, b, d, d], [a, a, c, c]), subtract([c, d, c, d], [a, b, a, b])]
    };
    let [s, t, r] = [differentiate(s), differentiate(t), differentiate(r)];
    [[s[0], t[0], r[0]], [s[1], t[1], r[1]]]
}

#[inline(always)]
fn measure_squared_step(
    texture: &Texture,
    coordinates: [f32x4; 3],
    [x_gradient, y_gradient]: [[f32x4; 3]; 2],
) -> f32x4 {
    let [width, height, depth] = texture.get_size();
    let measure = |gradient: [f32x4; 3]| {
        let [ds, dt, dr] = match texture.get_kind() {
            TextureKind::Image => [gradient[0], gradient[1], f32x4::ZERO],
            TextureKind::Volume => gradient,
            TextureKind::Cube => project_gradient(coordinates, gradient),
        };
        let [du, dv, dw] = [ds * width as f32, dt * height as f32, dr * depth as f32];
        du * du + dv * dv + dw * dw
    };
    measure(x_gradient).max(measure(y_gradient))
}

/// The derivative of the coordinates within the cube's face, by the quotient rule.
fn project_gradient(direction: [f32x4; 3], gradient: [f32x4; 3]) -> [f32x4; 3] {
    let faces = Faces::select(direction);
    let ([s, t, major], [ds, dt, d_major]) = (faces.project(direction), faces.project(gradient));
    let (scale, growth) = (0.5 / major, d_major / major);
    [(ds - s * growth) * scale, (dt - t * growth) * scale, f32x4::ZERO]
}
