//! `tiles`, `seamless` and `unrepeated`, on smooth patterns and on patterns with hard edges.

use crate::run_check;
use proptest::prelude::*;

const PICTURE: &str = "grey 0 1 0 1";

fn format_tiled_noise(cells: u32, period: u32, seed: u32) -> String {
    format!("gradient2_tiled({cells}.0 * p, ivec2({period}), {seed}u)")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::seeded() })]

    #[test]
    fn hard_edges_and_roots_tile_without_a_seam(seed in 0..1000u32, cells in 3..30u32, shape in 0..3usize) {
        let shape = ["step(0.05, N)", "floor(8.0 * N)", "sqrt(abs(N))"][shape];
        let expression = shape.replace('N', &format_tiled_noise(cells, cells, seed));
        prop_assert_eq!(run_check(PICTURE, "tiles", &expression), None);
        prop_assert_eq!(run_check(PICTURE, "seamless", &expression), None);
    }

    #[test]
    fn a_wrong_period_does_not_tile(seed in 0..1000u32, cells in 3..30u32) {
        let expression = format!("step(0.05, {})", format_tiled_noise(cells, cells + 1, seed));
        prop_assert!(run_check(PICTURE, "tiles", &expression).is_some());
    }

    #[test]
    fn a_seam_is_found_at_any_offset(seed in 0..1000u32, cells in 4..16u32, offset in 0.0..1.0f32, is_hard: bool) {
        let noise = format!("value2({cells}.0 * fract(p - {offset:?}), {seed}u)");
        let expression = if is_hard { format!("floor(6.0 * {noise})") } else { noise };
        let position = run_check(PICTURE, "seamless", &expression).unwrap().position.unwrap().point;
        prop_assert!((position - offset).abs().min_element() < 0.001, "found at {position}");
    }

    #[test]
    fn the_straight_edges_of_bricks_are_not_seams(seed in 0..1000u32, columns in 3..12u32, rows in 3..12u32) {
        let expression = format!("random2(ivec2(fract(p) * vec2({columns}, {rows})), {seed}u)");
        prop_assert_eq!(run_check(PICTURE, "seamless", &expression), None);
    }

    #[test]
    fn any_number_of_copies_is_a_repeat(seed in 0..1000u32, period in 5..9u32, copy_count in 2..=16u32) {
        let cells = period * copy_count;
        prop_assert!(run_check(PICTURE, "unrepeated", &format_tiled_noise(cells, period, seed)).is_some());
        prop_assert_eq!(run_check(PICTURE, "unrepeated", &format_tiled_noise(cells, cells, seed)), None);
    }
}
