//! `continuous` and `smooth` in two dimensions: steep functions pass, and small regions are found.

use crate::run_check;
use glam::vec2;
use noisebook_exercise::FailureKind;
use proptest::prelude::*;

const PICTURE: &str = "grey -2.25 2.25 -1.5 1.5";

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::seeded() })]

    #[test]
    fn a_root_of_noise_is_continuous(seed in 0..1000u32, exponent in 0.2..0.9f32, gain in 0.5..8.0f32, shape in 0..3usize) {
        let root = ["pow(abs(N), A)", "pow(max(N, 0.0), A)", "sign(N) * pow(abs(N), A)"][shape];
        let noise = format!("({gain:?} * simplex2(p, {seed}u))");
        let expression = root.replace('N', &noise).replace('A', &format!("{exponent:?}"));
        prop_assert_eq!(run_check(PICTURE, "continuous", &expression), None);
    }

    #[test]
    fn a_step_at_the_foot_of_a_root_is_found(seed in 0..1000u32, height in 0.1..0.5f32) {
        let noise = format!("simplex2(p, {seed}u)");
        let expression = format!("{noise} > 0.0 ? {height:?} + sqrt({noise}) : 0.0");
        prop_assert!(run_check(PICTURE, "continuous", &expression).is_some());
    }

    #[test]
    fn a_small_step_on_a_steep_slope_is_found(seed in 0..1000u32, x in -2.0..2.0f32) {
        let expression = format!("20.0 * p.x + value2(p, {seed}u) + 0.002 * step({x:?}, p.x)");
        let position = run_check(PICTURE, "continuous", &expression).unwrap().position.unwrap().point;
        prop_assert!((position.x - x).abs() < 0.001, "found at {position}");
    }

    #[test]
    fn a_small_disc_is_found_anywhere(seed in 0..1000u32, x in -2.25..2.25f32, y in -1.5..1.5f32, height in 0.02..0.3f32) {
        let disc = format!("step(distance(p, vec2({x:?}, {y:?})), 0.02)");
        let expression = format!("value2(p, {seed}u) + {height:?} * {disc}");
        let position = run_check(PICTURE, "continuous", &expression).unwrap().position.unwrap().point;
        prop_assert!((position.distance(vec2(x, y)) - 0.02).abs() < 0.001, "found at {position}");
    }

    #[test]
    fn white_noise_is_discontinuous(seed in 0..1000u32, scale_exponent in 4..20i32) {
        let expression = format!("random2(ivec2(p * exp2({scale_exponent}.0)), {seed}u)");
        prop_assert!(run_check(PICTURE, "continuous", &expression).is_some());
    }

    #[test]
    fn a_jump_in_curvature_is_not_a_corner(seed in 0..1000u32, width in 0.15..1.0f32) {
        let noise = format!("gradient2(p, {seed}u)");
        let rounded = format!("smoothstep(0.0, {width:?}, {noise})");
        prop_assert_eq!(run_check(PICTURE, "smooth", &rounded), None);
        let cornered = format!("clamp({noise} / {width:?}, 0.0, 1.0)");
        let failure = run_check(PICTURE, "smooth", &cornered).unwrap();
        prop_assert_eq!(failure.kind, FailureKind::SlopeDiscontinuity);
    }
}

#[test]
fn a_small_disc_is_found_at_the_border_of_the_image() {
    for (x, y) in [(-2.25, 0.3), (2.24, 1.49), (0.7, -1.48), (-2.23, -1.48), (2.21, 0.0)] {
        let disc = format!("step(distance(p, vec2({x:?}, {y:?})), 0.02)");
        let failure = run_check(PICTURE, "continuous", &format!("value2(p, 1u) + 0.3 * {disc}"));
        assert!(failure.is_some(), "the disc at ({x}, {y}) was missed");
    }
}
