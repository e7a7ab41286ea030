//! `like` and `distinct`, which estimate a statistic from samples.

use crate::run_check;
use proptest::prelude::*;

/// A sum of one-dimensional value noise, from each layer's weight, frequency and offset.
fn format_sum(seed: u32, layers: [(f32, f32, f32); 3]) -> String {
    let format_layer = |(weight, frequency, offset)| {
        format!("{weight:?} * value2(vec2({frequency:?} * p.x + {offset:?}, 0.0), {seed}u)")
    };
    layers.map(format_layer).join(" + ")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..crate::seeded() })]

    #[test]
    fn like_ignores_offsets_and_detects_a_wrong_third_layer(seed in 0..1000u32, offset in -50.0..50.0f32) {
        let model = format_sum(seed, [(1.0, 1.0, 0.0), (0.5, 2.0, 0.0), (0.25, 4.0, 0.0)]);
        let is_accepted = |weight, frequency| {
            let layers = [(1.0, 1.0, 0.0), (0.5, 2.0, offset), (weight, frequency, -offset)];
            let check = format!("like `{model}` 1.12");
            run_check("plot -4 4 0 2", &check, &format_sum(seed, layers)).is_none()
        };
        prop_assert!(is_accepted(0.25, 4.0));
        for (weight, frequency) in [(0.33, 3.0), (0.25, 3.0), (0.5, 3.0), (0.33, 4.0), (0.125, 4.0), (0.2, 5.0)] {
            prop_assert!(!is_accepted(weight, frequency), "weight {weight}, frequency {frequency}");
        }
    }

    #[test]
    fn distinct_separates_thousands_of_levels_from_tens_of_thousands(seed in 0..1000u32, few in 2..4100u32, many in 16_000..1_000_000u32) {
        let is_accepted = |level_count: u32| {
            let level = format!("floor({level_count}.0 * random2(ivec2(floor(p)), {seed}u))");
            run_check("grey -6 6 -4 4", "distinct 3000", &level).is_none()
        };
        prop_assert!(!is_accepted(few));
        prop_assert!(is_accepted(many));
    }
}
