//! The arithmetic under the pointer must arrive at the value that the figure shows.

use figure::prelude::*;
use figure::{Spec, State, sweep};
use noisebook_lessons::{fractals, simplex, specs, tiling};

/// Some points of each of some states, with what pointing there says.
fn pointings(spec: &'static Spec) -> Vec<(State, Vec2, Table)> {
    let mut found = Vec::new();
    for state in sweep::states(spec, 4) {
        for uv in [vec2(0.37, 0.21), vec2(0.52, 0.9), vec2(0.93, 0.58)] {
            let (p, mut table) = (state.window().point(uv), Table::default());
            let mut sketch = Sketch::new(state.window(), Vec2::splat(400.0));
            state.figure().explain(p, &mut sketch, &mut table);
            found.push((state.clone(), p, table));
        }
    }
    found
}

/// The number that each row ends on.
fn results(table: &Table) -> Vec<f32> {
    let last_number = |row: &str| {
        let mut words = row.rsplit(['<', '>', ' ']);
        words.find_map(|word| word.replace('−', "-").parse().ok())
    };
    table.html().split("</dd>").filter_map(last_number).collect()
}

fn assert_arrives(spec: &'static Spec, conclude: fn(Vec<f32>) -> f32) {
    for (state, p, table) in pointings(spec) {
        let results = results(&table);
        // Each is printed to three places.
        let rounding = 0.000_501 * results.len() as f32;
        let shown = state.figure().sample(p)[0];
        let error = (conclude(results) - shown).abs();
        assert!(error <= rounding, "{} at {p} is {shown}: {}", spec.name(), table.html());
    }
}

#[test]
fn a_worked_blend_ends_on_the_value() {
    for spec in [&tiling::tube::SPEC, &simplex::square_bias::SPEC, &simplex::round::SPEC] {
        assert_arrives(spec, |results| results[results.len() - 1]);
    }
}

#[test]
fn listed_terms_add_up_to_the_value() {
    for spec in [&tiling::mended::SPEC, &fractals::spectrum::SPEC, &simplex::overreach::SPEC] {
        assert_arrives(spec, |terms| terms.iter().sum());
    }
}

#[test]
fn no_row_lacks_a_number() {
    for spec in specs().filter(|spec| !spec.is_exhibit) {
        for (_, p, table) in pointings(spec) {
            assert!(!table.html().contains("NaN"), "{} at {p}: {}", spec.name(), table.html());
        }
    }
}
