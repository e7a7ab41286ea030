//! Compiles a GLSL expression over the reader's program, and samples it.

use crate::failure::HarnessError;
use crate::rubric::Rubric;
use figure::{Field, Grid, number};
use glam::Vec2;
use glsl::dialect::{READER, UserShader};
use glsl::rewrite::GpuShader;
use glsl::{Diagnostic, Error, Hazard, Program, Region, Sloppiness};

/// Steps for one sample: ten times what the slowest solution takes, yet few enough that all the
/// samples of a check end within seconds.
const WORK_BUDGET: u64 = 200_000;

const PRELUDE: &str = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

/// The error says why the program does not compile or does not terminate.
pub type RunResult<T> = Result<T, Vec<Diagnostic>>;

pub struct Submission(Program);

impl Submission {
    pub fn compile(rubric: &Rubric, text: &str, expression: &str) -> RunResult<Submission> {
        let read_include = |path: &str| noise::glsl::file(path).map(String::from);
        let harness = create_harness(rubric, expression);
        let sketch = UserShader::figure(PRELUDE, text, &harness, &read_include)
            .map_err(|errors| explain_harness_error(rubric, errors))?;
        let mut program = Program::new(&sketch.shader);
        // A table has few samples, each of many trials.
        program.set_work_budget(WORK_BUDGET * if rubric.image.is_table() { 20 } else { 1 });
        Ok(Submission(program))
    }

    pub fn sample(&mut self, points: &[Vec2]) -> RunResult<Vec<f32>> {
        let coordinates: Vec<_> = points.iter().flat_map(|p| p.as_dvec2().to_array()).collect();
        let values = self
            .0
            .call("harness_value", &coordinates)
            .map_err(|error| self.to_diagnostics(&error))?;
        Ok(values.into_iter().map(|value| value as f32).collect())
    }

    pub fn render(&mut self, grid: Grid) -> RunResult<Field> {
        let region = self.set_grid(grid);
        Ok(Field::new(grid, self.0.render(&region).map_err(|error| self.to_diagnostics(&error))?))
    }

    /// The first undefined behavior in the reader's own text.
    pub fn find_undefined_behavior(&mut self, grid: Grid) -> RunResult<Option<Hazard>> {
        let region = self.set_grid(grid);
        let hazards = self.0.hazards(&region).map_err(|error| self.to_diagnostics(&error))?;
        Ok(hazards.into_iter().find(|hazard| hazard.span.file == READER))
    }

    pub fn set_error_model(&mut self, error_model: Sloppiness) {
        self.0.set_sloppiness(Some(error_model));
    }

    fn to_diagnostics(&self, error: &Error) -> Vec<Diagnostic> {
        vec![Diagnostic::from_error(&self.0.shader().files, error)]
    }

    fn set_grid(&mut self, grid: Grid) -> Region {
        for (name, values) in get_uniforms(grid) {
            self.0.set_uniform(name, &values).expect("the harness declares it");
        }
        Region::whole(grid.width, grid.height)
    }
}

/// Renders the image of the program `text` on the CPU.
pub fn render_answer(rubric: &Rubric, text: &str, grid: Grid) -> RunResult<Field> {
    Submission::compile(rubric, text, &rubric.image_expression)?.render(grid)
}

/// A shader that renders the same image. It takes the uniforms of [`get_uniforms`].
pub fn create_gpu_shader(rubric: &Rubric, text: &str) -> RunResult<String> {
    let Submission(program) = Submission::compile(rubric, text, &rubric.image_expression)?;
    Ok(GpuShader::new(program.shader()).source)
}

/// The uniforms that map fragment coordinates to the points of `grid`.
pub fn get_uniforms(grid: Grid) -> [(&'static str, [f64; 2]); 2] {
    [("harness_origin", grid.origin), ("harness_step", grid.step)]
        .map(|(name, value)| (name, value.as_dvec2().to_array()))
}

fn create_harness(rubric: &Rubric, expression: &str) -> String {
    let derivative_step = number::exponential(rubric.get_rounded_cell_size() / 256.0);
    let harness = include_str!("harness.glsl").replace("HELPERS", &rubric.helpers);
    harness.replace("EXPRESSION", expression).replace("NUDGE", &derivative_step)
}

/// An error with no span in the reader's text is in the harness.
fn explain_harness_error(rubric: &Rubric, mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if let [error, ..] = &mut errors[..]
        && error.range == (0..0)
    {
        let (signature, cause) = (&rubric.signature, &error.message);
        error.message = HarnessError::MissingFunction { signature, cause }.to_string();
        errors.truncate(1);
    }
    errors
}
