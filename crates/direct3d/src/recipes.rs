//! Studio queries that cover every way in which a recipe's code can differ.

use noise::recipe::{Kind, Style};

/// With no optional step, then with each: octaves, a warp and an offset below zero.
pub const VARIANTS: [&str; 2] = [
    "octaves=1&cells=33&seed=7",
    "octaves=3&lacunarity=1.67&warp=0.4&cells=2.5&offset_x=-1.25&offset_y=-0.5&seed=16777215&ramp=oak",
];

/// The name and the query of every kind in every style, untiled and tiled.
pub fn list_combinations() -> Vec<(String, String)> {
    let mut combinations = Vec::new();
    for kind in Kind::ALL.map(Kind::name) {
        for style in Style::ALL.map(Style::name) {
            for (tile, suffix) in ["untiled", "tiled"].into_iter().enumerate() {
                let query = format!("kind={kind}&style={style}&tile={tile}");
                combinations.push((format!("{kind}-{style}-{suffix}"), query));
            }
        }
    }
    combinations
}
