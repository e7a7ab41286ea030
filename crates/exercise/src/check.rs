//! One check of a rubric. docs/exercises.md defines each property.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub is_negated: bool,
    /// The GLSL expression to measure. The default is the rubric's `value_expression`.
    pub expression: Option<String>,
    pub property: Property,
    /// Replaces the property's message. `{n}` or `{%}` is the measurement, `{place}` its position.
    pub message: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Property {
    /// Every value is from `min` to `max`.
    Within { min: f32, max: f32 },
    /// The mean is from `min` to `max`.
    Mean { min: f32, max: f32 },
    /// The maximum is at least `min_range` above the minimum.
    Spans { min_range: f32 },
    /// Takes at least `min_count` different values.
    Distinct { min_count: usize },
    /// Zero at every corner of the lattice.
    Zeros,
    /// Equals the expression `other`.
    Equals { other: String, tolerance: f32 },
    /// Equals the rubric's target program.
    Matches { tolerance: f32 },
    /// No discontinuity up to `max_order`: the value is 0, the slope 1 and the curvature 2.
    Continuous { max_order: usize },
    /// More than `bin_count` frequency bins are needed to hold most of the power.
    Irregular { bin_count: usize },
    /// The same balance of coarse and fine detail as the expression `other`.
    Like { other: String, max_factor: f32 },
    /// Contains a lattice of `cell_count` cells to the unit.
    Lattice { cell_count: f32 },
    /// Positive only in separate regions.
    Enclosed,
    /// Has period 1 on both axes.
    Tiles,
    /// No isolated straight line of discontinuities crosses the tile.
    Seamless,
    /// Has no period shorter than the tile.
    Unrepeated,
    /// Unchanged by a simulated GPU's errors.
    Portable,
    /// Has no undefined behavior.
    Defined,
}
