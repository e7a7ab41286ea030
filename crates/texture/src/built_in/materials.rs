//! Materials with a period of 1 in both texture coordinates.

use super::noise_grid::NoiseGrid;
use super::texels::quantize_color;
use noise::glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use noise::{cell_id, cell_point, fract, hash2, smoothstep, unit, wrap2};

pub const SIDE: usize = 256;
const TEXEL_COUNT: usize = SIDE * SIDE;
/// Along each axis.
const STONE_COUNT: i32 = 5;

type Noise = NoiseGrid<SIDE>;

fn get_uv(index: usize) -> Vec2 {
    (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32
}

fn shade_texels(shade: impl Fn(usize) -> Vec3) -> Vec<[u8; 4]> {
    (0..TEXEL_COUNT).map(|index| quantize_color(shade(index))).collect()
}

/// Flat-sawn timber, with the grain along u.
pub fn generate_wood() -> Vec<[u8; 4]> {
    let fibres = Noise::generate([5, 64], 2, 0.9, 10);
    let pores = Noise::generate([24, 120], 1, 1.0, 20);
    let warp = Noise::generate([1, 4], 3, 0.22, 30);
    let stain = Noise::generate([1, 5], 2, 0.6, 40);
    shade_texels(|index| {
        let phase = fract(13.0 * get_uv(index).y + 0.4 + 3.6 * warp[index] + 0.16 * fibres[index]);
        // A growth ring darkens gradually and ends abruptly.
        let latewood = smoothstep(0.15, 0.85, phase) * (1.0 - smoothstep(0.82, 1.0, phase));
        let darkness = 0.75 * latewood + 0.45 * stain[index];
        let color = vec3(0.74, 0.53, 0.31).lerp(vec3(0.43, 0.24, 0.12), darkness);
        color * (1.0 + 0.17 * fibres[index] - 0.18 * smoothstep(0.15, 0.5, pores[index]))
    })
}

/// Irregular paving, shaded by the gradient of its height.
pub fn generate_stone() -> Vec<[u8; 4]> {
    let warp = [50, 60].map(|seed| Noise::generate([7, 7], 1, 1.0, seed));
    let roughness = Noise::generate([8, 8], 5, 0.68, 80);
    let stones = Stones::generate();
    let sample_surface = |index: usize| {
        let p = get_uv(index) * STONE_COUNT as f32 + 0.13 * vec2(warp[0][index], warp[1][index]);
        let (color, border_distance) = stones.find_nearest(p);
        let border_distance = border_distance + 0.045 * roughness[index];
        let albedo = vec3(0.2, 0.19, 0.16).lerp(color, smoothstep(0.02, 0.09, border_distance));
        let height = 0.8 * smoothstep(0.02, 0.2, border_distance) + 0.25 * roughness[index];
        (albedo * (1.0 + 0.25 * roughness[index]), height)
    };
    let (albedos, heights): (Vec<_>, Vec<_>) = (0..TEXEL_COUNT).map(sample_surface).unzip();
    shade_texels(|index| {
        let diagonal_index = (index / SIDE + SIDE - 1) % SIDE * SIDE + (index + 1) % SIDE;
        let derivative = heights[diagonal_index] - heights[index];
        albedos[index] * (1.0 + (1.3 * derivative).clamp(-0.45, 0.35))
    })
}

/// The centre and the colour of each stone in one period, and in a margin around it.
struct Stones(Vec<Vec<(Vec2, Vec3)>>);

impl Stones {
    const MARGIN: i32 = 2;

    fn generate() -> Stones {
        let create_stone = |position: IVec2| {
            let cell = wrap2(position, IVec2::splat(STONE_COUNT));
            let hue = vec3(0.49, 0.5, 0.51).lerp(vec3(0.62, 0.55, 0.45), cell_id(cell, 70));
            let brightness = 0.8 + 0.4 * unit(hash2(cell, 90));
            (position.as_vec2() + cell_point(cell, 0.9, 70), hue * brightness)
        };
        let range = -Self::MARGIN..STONE_COUNT + Self::MARGIN;
        let create_row = |y| range.clone().map(|x| create_stone(ivec2(x, y))).collect();
        Stones(range.clone().map(create_row).collect())
    }

    /// The colour of the stone at `p`, and F2 - F1 over the 3 × 3 cells around `p`.
    fn find_nearest(&self, p: Vec2) -> (Vec3, f32) {
        let corner = (p + (Self::MARGIN - 1) as f32).as_uvec2();
        let (mut color, mut nearest, mut second_nearest) = (Vec3::ZERO, f32::MAX, f32::MAX);
        for row in &self.0[corner.y as usize..][..3] {
            for (centre, stone_color) in &row[corner.x as usize..][..3] {
                let square = centre.distance_squared(p);
                if square < nearest {
                    (color, nearest, second_nearest) = (*stone_color, square, nearest);
                } else if square < second_nearest {
                    second_nearest = square;
                }
            }
        }
        (color, second_nearest.sqrt() - nearest.sqrt())
    }
}

/// Painted steel with patches of corrosion.
pub fn generate_rust() -> Vec<[u8; 4]> {
    let corrosion = Noise::generate([3, 3], 6, 0.68, 100);
    let mottling = Noise::generate([10, 10], 3, 0.75, 110);
    let grain = Noise::generate([100, 100], 1, 1.0, 120);
    let streaks = Noise::generate([36, 3], 1, 1.0, 130);
    shade_texels(|index| {
        let (corrosion, mottling, grain) = (corrosion[index] + 0.1, mottling[index], grain[index]);
        let paint = vec3(0.4, 0.47, 0.49) * (1.0 + 0.12 * mottling + 0.06 * grain);
        let stain = smoothstep(-0.35, 0.12, corrosion + 0.25 * streaks[index]);
        let stained_paint = paint.lerp(vec3(0.62, 0.43, 0.25), 0.8 * stain);
        let depth = smoothstep(-0.25, 0.75, corrosion + 0.7 * mottling);
        let rust = vec3(0.62, 0.3, 0.11).lerp(vec3(0.25, 0.13, 0.09), depth) * (1.0 + 0.45 * grain);
        stained_paint.lerp(rust, smoothstep(-0.02, 0.06, corrosion + 0.1 * grain))
    })
}
