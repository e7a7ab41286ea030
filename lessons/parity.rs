//! Compares a figure's GLSL with its CPU reference, on whichever driver the caller draws with.

use figure::{Comparison, Field, Grid, Sample, Spec, State, link, shader, sweep};
use std::fmt::{self, Display, Formatter};

const WIDTH: u32 = 160;
const PLOT_WIDTH: u32 = 1000;
const RANDOM_STATE_COUNT: u32 = 24;
/// The fraction of samples that may be excluded for lying near a discontinuity.
const MAX_EXCLUDED_FRACTION: f32 = 0.005;

#[derive(Default)]
pub struct Parity {
    pub max_error: f32,
    /// One line for each state that differs. Always empty for an exhibit.
    pub mismatches: Vec<String>,
}

#[derive(Debug)]
pub struct NoMatchingFigure {
    pub prefix: String,
}

impl Display for NoMatchingFigure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "no figure has a name that starts with {prefix:?}", prefix = self.prefix)
    }
}

/// The figures whose names start with `prefix`. Matching none is an error, so that a run cannot
/// pass by comparing nothing.
pub fn select_specs(prefix: &str) -> Result<Vec<&'static Spec>, NoMatchingFigure> {
    let specs: Vec<_> = crate::specs().filter(|spec| spec.name().starts_with(prefix)).collect();
    if specs.is_empty() {
        return Err(NoMatchingFigure { prefix: prefix.into() });
    }
    Ok(specs)
}

/// The complete fragment shader of a lesson's figure.
pub fn assemble_shader(spec: &Spec) -> String {
    let glsl = crate::source(&spec.glsl_file()).expect("a GLSL file beside the Rust");
    shader::assemble(spec, &noise::glsl::expand(&glsl, &crate::source).unwrap())
}

/// States that cover the declared ranges of `spec`.
pub fn sweep_states(spec: &'static Spec) -> Vec<State> {
    sweep::states(spec, RANDOM_STATE_COUNT)
}

/// Compares the samples that `draw` returns for each of `states` with the CPU's. Stops at the first
/// error from `draw`.
pub fn compare_states<E>(
    states: &[State],
    mut draw: impl FnMut(&State, Grid) -> Result<Vec<Sample>, E>,
) -> Result<Parity, E> {
    let mut parity = Parity::default();
    for state in states {
        let grid = state.grid(if state.spec.frame.is_plot { PLOT_WIDTH } else { WIDTH });
        let gpu = Field::new(grid, draw(state, grid)?);
        let comparison = Comparison::new(&gpu, &Field::sampled(&*state.figure(), grid));
        parity.max_error = parity.max_error.max(comparison.max_error);
        let is_match = comparison.agrees()
            && comparison.left_out as f32 <= MAX_EXCLUDED_FRACTION * grid.count() as f32;
        if !is_match && !state.spec.is_exhibit {
            let query = link::write(state.classic, &[("", state)]);
            parity.mismatches.push(format!("{} {comparison:?} {query}", state.spec.name()));
        }
    }
    Ok(parity)
}
