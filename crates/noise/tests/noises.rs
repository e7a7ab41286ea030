//! What defines each noise. Twins can share a mistake, and these would find it.

#[path = "common/seeded.rs"]
mod seeded;

use std::f32::consts::{SQRT_2, TAU};

use noisebook_noise::glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use noisebook_noise::*;
use proptest::prelude::*;
use seeded::seeded;

type Noise = fn(Vec2, u32) -> f32;
type Tiled = fn(Vec2, IVec2, u32) -> f32;
type Sloped = fn(Vec2, u32) -> Vec3;

/// Name, function, least and greatest value.
const NOISES: [(&str, Noise, f32, f32); 9] = [
    ("value2", value2, 0.0, 1.0),
    ("gradient2", gradient2, -GRADIENT_BOUND, GRADIENT_BOUND),
    ("improved2", improved2, -1.0, 1.0),
    ("simplex2", simplex2, -1.0, 1.0),
    ("cellular2", cellular2, 0.0, 1.0),
    (
        "improved3",
        |p, seed| improved3(p.extend(p.x - p.y), seed),
        -IMPROVED3_BOUND,
        IMPROVED3_BOUND,
    ),
    ("simplex3", |p, seed| simplex3(p.extend(0.3 * p.x), seed), -1.0, 1.0),
    ("F2", |p, seed| cellular_search(p, IVec2::ZERO, 1.0, EUCLIDEAN, seed).y, 0.0, 1.59),
    ("border", |p, seed| cellular_border(p, IVec2::ZERO, 1.0, seed), 0.0, SQRT_2),
];

const TILED: [(&str, Tiled); 6] = [
    ("value", value2_tiled),
    ("gradient", gradient2_tiled),
    ("simplex", simplex2_tiled),
    ("cellular", cellular2_tiled),
    ("F2", |p, period, seed| cellular_search(p, period, 1.0, MANHATTAN, seed).y),
    ("border", |p, period, seed| cellular_border(p, period, 1.0, seed)),
];

fn points() -> impl Strategy<Value = Vec2> {
    (-40f32..40.0, -40f32..40.0).prop_map(Vec2::from)
}

/// Every point near p, as an offset from it, nearest first.
fn all_points(p: Vec2, jitter: f32, metric: i32, seed: u32) -> Vec<(Vec2, IVec2)> {
    let cells = (-5..=5).flat_map(|y| (-5..=5).map(move |x| p.floor().as_ivec2() + ivec2(x, y)));
    let offset = |cell: IVec2| (cell.as_vec2() - p + cell_point(cell, jitter, seed), cell);
    let mut points: Vec<_> = cells.map(offset).collect();
    points.sort_by(|a, b| metric_length(a.0, metric).total_cmp(&metric_length(b.0, metric)));
    points
}

/// The largest change between small steps along a line that crosses a few cells.
fn largest_step(start: Vec2, angle: f32, noise: impl Fn(Vec2) -> f32) -> f32 {
    let walk: Vec<f32> =
        (0..2000).map(|n| noise(start + Vec2::from_angle(angle) * n as f32 * 0.001)).collect();
    walk.windows(2).map(|pair| (pair[1] - pair[0]).abs()).max_by(f32::total_cmp).unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn values_stay_in_range(p in points(), seed: u32) {
        for (name, noise, low, high) in NOISES {
            prop_assert!((low - 1e-5..=high + 1e-5).contains(&noise(p, seed)), "{name}");
        }
        prop_assert!((0.0..=1.0).contains(&wood_grain(p, 0.3, ivec2(3, 2), seed)));
    }

    #[test]
    fn corners_are_zero_or_their_own_value(p in points(), seed: u32) {
        let corner = p.floor();
        prop_assert_eq!(value2(corner, seed), random2(corner.as_ivec2(), seed));
        prop_assert_eq!(gradient2(corner, seed), 0.0);
        prop_assert_eq!(improved2(corner, seed), 0.0);
        prop_assert_eq!(improved3(corner.extend(-3.0), seed), 0.0);
        prop_assert!(simplex2(unskew2(corner), seed).abs() < 1e-4);
        prop_assert!(simplex3(unskew3(corner.extend(-3.0)), seed).abs() < 1e-4);
    }

    #[test]
    fn tiled_noises_repeat_inside_the_tile(p in points(), x in 1..=64, y in 1..=64, seed: u32) {
        let period = ivec2(x, y);
        for (name, noise) in TILED {
            for shift in [ivec2(x, 0), ivec2(0, -y)] {
                let gap = noise(p, period, seed) - noise(p + shift.as_vec2(), period, seed);
                prop_assert!(gap.abs() < 2e-4, "{name}: {gap}");
            }
        }
    }

    #[test]
    fn slopes_match_finite_differences(p in points(), seed: u32) {
        let pairs: [(Noise, Sloped); 3] = [(value2, value2_slope), (gradient2, gradient2_slope), (simplex2, simplex2_slope)];
        let (p, h) = (p / 8.0, 1.0 / 512.0);
        for (noise, sloped) in pairs {
            let along = |axis: Vec2| (noise(p + axis * h, seed) - noise(p - axis * h, seed)) / (2.0 * h);
            let (value, slope) = (noise(p, seed), sloped(p, seed));
            prop_assert!((slope.x - value).abs() < 1e-5);
            prop_assert!(slope.abs_diff_eq(vec3(value, along(Vec2::X), along(Vec2::Y)), 0.003));
        }
    }

    #[test]
    fn cellular_searches_match_a_far_wider_one(p in points(), jitter in 0.5f32..1.5, metric in 0..3, seed: u32) {
        let jitter = jitter.min(1.0);
        let near = all_points(p, jitter, metric, seed);
        let length = |n: usize| metric_length(near[n].0, metric);
        let expected = vec3(length(0), length(1), cell_id(near[0].1, seed));
        prop_assert!(cellular_search(p, IVec2::ZERO, jitter, metric, seed).abs_diff_eq(expected, 1e-5));

        let near = all_points(p, 1.0, EUCLIDEAN, seed);
        let a = near[0].0;
        prop_assert!((cellular2(p, seed) - a.length().min(1.0)).abs() < 1e-5);
        let to_border = |&(b, _): &(Vec2, _)| (b.length_squared() - a.length_squared()) / (2.0 * b.distance(a));
        let border = near[1..].iter().map(to_border).fold(f32::MAX, f32::min);
        prop_assert!((cellular_border(p, IVec2::ZERO, 1.0, seed) - border).abs() < 1e-4);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_jumps(p in points(), angle in 0.0..TAU, x in 1..4, y in 1..4, seed: u32) {
        for (name, noise, ..) in NOISES {
            prop_assert!(largest_step(p, angle, |p| noise(p, seed)) < 0.01, "{name}");
        }
        for (name, noise) in TILED {
            prop_assert!(largest_step(p, angle, |p| noise(p, ivec2(x, y), seed)) < 0.015, "{name}");
        }
        for sloped in [value2_slope, gradient2_slope, simplex2_slope] {
            prop_assert!(largest_step(p, angle, |p| sloped(p, seed).dot(vec3(0.0, 0.6, 0.8))) < 0.06);
        }
        prop_assert!(largest_step(p, angle, |p| wood_grain(p / 10.0, 0.0, ivec2(x, y), seed)) < 0.01);
    }
}

#[test]
fn simplex3_has_no_spike_where_coordinates_tie() {
    for t in (0..200).map(|n| n as f32 / 64.0) {
        for p in [vec3(t, t, t), vec3(t, t, 0.3), vec3(0.3, t, t), vec3(t, 0.3, t)] {
            assert!(
                (simplex3(p, 1) - simplex3(p + vec3(1e-4, 2e-4, 3e-4), 1)).abs() < 0.005,
                "{p}"
            );
        }
    }
}

/// The worst case gives each corner the arrow that helps most.
#[test]
fn the_simplex_ranges_are_tight() {
    let steps = || (0..60).map(|n| n as f32 / 60.0);
    let plane = steps().flat_map(|x| steps().map(move |y| vec2(x, y)));
    let flat = |f: Vec2| {
        let [a, b, c] =
            [Vec2::ZERO, simplex_middle(f), Vec2::ONE].map(|c| unskew2(f - c).normalize_or_zero());
        simplex_sum(a, b, c, f)
    };
    let solid = |f: Vec3| {
        let half = 0.5 * simplex_ranks(f);
        let bump = |corner: Vec3| {
            let d = unskew3(f - corner);
            simplex_kernel(d.dot(d)) * (d.abs().element_sum() - d.abs().min_element())
        };
        76.8 * [Vec3::ZERO, half.floor(), half.ceil(), Vec3::ONE].map(bump).iter().sum::<f32>()
    };
    let space = plane.clone().flat_map(|f| steps().map(move |z| f.extend(z)));
    for peak in [plane.map(flat).fold(0.0, f32::max), space.map(solid).fold(0.0, f32::max)] {
        assert!((0.995..=1.0).contains(&peak), "{peak}");
    }
}

#[test]
fn arrows_have_length_one_and_no_favourite_direction() {
    let mut sectors = [0; 32];
    for arrow in (0..1 << 16).map(|high: u32| Vec2::from(direction(high << 16))) {
        assert!((arrow.length() - 1.0).abs() < 1e-6);
        sectors[((arrow.to_angle() / TAU + 1.0) * 32.0) as usize & 31] += 1;
    }
    assert!(sectors.iter().all(|count: &i32| (count - 2048).abs() < 20), "{sectors:?}");
}

#[test]
fn built_ins_have_their_glsl_meaning_below_zero() {
    assert_eq!([fract(-0.25), modulo(-1.0, 3.0), step(0.0, -0.0)], [0.75, 2.0, 1.0]);
    assert_eq!([-3.0, -1.5, 0.0].map(|x| smoothstep(-2.0, -1.0, x)), [0.0, 0.5, 1.0]);
}
