//! A daytime environment with +Y up. Its colour depends only on direction, so the faces join.

use super::noise_grid::NoiseGrid;
use super::texels::{map_texels, quantize_color};
use noise::glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use noise::smoothstep;

/// A unit vector.
const SUN_DIRECTION: Vec3 = vec3(0.48, 0.36, -0.8);
const HAZE_COLOR: Vec3 = vec3(0.78, 0.85, 0.91);
const HORIZON_COLOR: Vec3 = vec3(0.42, 0.51, 0.56);
/// The sine of the elevation that no hill reaches.
const MAX_HILL_HEIGHT: f32 = 0.12;

/// Gives the clouds, the hills and the ground.
type Noise = NoiseGrid<512>;

pub fn generate_sky(size: [u32; 3]) -> Vec<[u8; 4]> {
    let noise = Noise::generate([7, 7], 5, 0.58, 3);
    let texel_size = 2.0 / size[0] as f32;
    map_texels(size, |texel| {
        let direction = get_direction((texel.xy().as_vec2() + 0.5) * texel_size - 1.0, texel.z);
        quantize_color(shade_direction(direction, &noise))
    })
}

/// `position` runs from -1 to 1 across the face.
fn get_direction(position: Vec2, face_index: i32) -> Vec3 {
    let Vec2 { x: s, y: t } = position;
    // The inverse of table 3.21 in the OpenGL ES 3.0 specification.
    let direction = match face_index {
        0 => vec3(1.0, -t, -s),
        1 => vec3(-1.0, -t, s),
        2 => vec3(s, 1.0, t),
        3 => vec3(s, -1.0, -t),
        4 => vec3(s, -t, 1.0),
        _ => vec3(-s, -t, -1.0),
    };
    direction.normalize()
}

fn shade_direction(direction: Vec3, noise: &Noise) -> Vec3 {
    if direction.y <= 0.0 {
        return shade_ground(direction, noise);
    }
    let sky = shade_sky(direction, noise);
    if direction.y > MAX_HILL_HEIGHT {
        return sky;
    }
    let hill_height = 0.045 + 0.06 * noise.sample(0.3 * direction.xz());
    let hill = HORIZON_COLOR.lerp(HAZE_COLOR, 4.0 * direction.y);
    hill.lerp(sky, smoothstep(-0.004, 0.004, direction.y - hill_height.max(0.005)))
}

fn shade_sky(direction: Vec3, noise: &Noise) -> Vec3 {
    let depression = 1.0 - direction.y;
    let clear = vec3(0.2, 0.41, 0.78).lerp(HAZE_COLOR, depression * depression * depression);
    let density = noise.sample(direction.xz() * (0.25 / (direction.y + 0.22)));
    let cloud = vec3(1.0, 0.99, 0.97).lerp(vec3(0.68, 0.72, 0.8), smoothstep(0.15, 0.65, density));
    let opacity = smoothstep(0.0, 0.28, density) * smoothstep(0.0, 0.22, direction.y);
    let sun_distance_squared = direction.distance_squared(SUN_DIRECTION);
    let glow = 1.0 / (1.0 + 45.0 * sun_distance_squared);
    let disc = 1.0 - smoothstep(0.001, 0.003, sun_distance_squared);
    clear.lerp(cloud, opacity).lerp(vec3(1.0, 0.96, 0.84), glow).lerp(Vec3::ONE, disc)
}

fn shade_ground(direction: Vec3, noise: &Noise) -> Vec3 {
    let dryness = noise.sample(direction.xz() * (0.4 / (0.12 - direction.y)));
    let land = vec3(0.22, 0.3, 0.14).lerp(vec3(0.44, 0.4, 0.25), 0.45 + 0.9 * dryness);
    land.lerp(HORIZON_COLOR, smoothstep(-0.24, 0.0, direction.y))
}
