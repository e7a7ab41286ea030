//! Runs a figure on either side.

use figure::prelude::*;
use figure::{Field, Grid, Spec, State, shader};
use noisebook_lessons::parity::assemble_shader;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A figure with a preset such as `octaves=6&formulas=classic` applied.
pub fn preset(spec: &'static Spec, preset: &str) -> State {
    State::new(spec, false).with_preset(preset).unwrap()
}

pub fn run_shader(renderer: &mut gpu::Renderer, source: &str, state: &State, grid: Grid) -> Field {
    let uniforms = shader::uniforms(state, &grid);
    let uniforms: Vec<_> = uniforms.iter().map(|(name, values)| (*name, &values[..])).collect();
    let job = gpu::Job { source, uniforms: &uniforms, width: grid.width, height: grid.height };
    Field::new(
        grid,
        renderer.run(&job).unwrap_or_else(|error| panic!("{}: {error}", state.spec.name())),
    )
}

/// Checks a figure's first value at each point, on the CPU and on the GPU, to within 0.001. For a
/// plot, a point is an x and a curve's number.
///
/// The classic formulas give published values only where `sin` is correctly rounded, as llvmpipe's is.
pub fn assert_values(state: &State, expected: &[(Vec2, f32)]) {
    let (mut renderer, source) = (gpu::headless().unwrap(), assemble_shader(state.spec));
    for &(p, value) in expected {
        let row = if state.spec.frame.is_plot { p.y as u32 } else { 0 };
        let grid = Grid { origin: p, step: Vec2::ZERO, width: 1, height: row + 1 };
        let on_gpu = run_shader(&mut renderer, &source, state, grid).at(0, row)[0];
        for (side, found) in [("CPU", state.figure().sample(p)[0]), (&renderer.driver(), on_gpu)] {
            assert!(
                (found - value).abs() <= 0.001,
                "{} at {p} on {side}: {found}, not {value}",
                state.spec.name()
            );
        }
    }
}

/// The points of the published check values, in a unit square.
pub fn check_points() -> [Vec2; 6] {
    [(37, 19), (65, 37), (47, 43), (11, 105), (59, 37), (47, 105)]
        .map(|(u, v)| ivec2(u, v).as_vec2() / 128.0)
}
