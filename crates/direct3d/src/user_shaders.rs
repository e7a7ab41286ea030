//! The shaders that reach the GPU through the rewriter: figures as the editor opens them, the
//! playground's examples, the debugger's probes, and the exercises.

use crate::case::{Case, CaseResult, check_parity};
use crate::runner::Runner;
use document::setup::{ChannelSource, PassId};
use document::{DocumentEdits, ShaderDocument};
use exercise::Rubric;
use figure::{Comparison, Field, Grid, Spec, State};
use lessons::parity::compare_states;
use workbench::inspection::Suspect;
use workbench::protocol::{Compile, RenderRows, WriteProbe};
use workbench::serve::Server;
use workbench::{PassDiagnostic, Scene, editable, playground};

const WIDTH: u32 = 64;
const PLAYGROUND_SIZE: [u32; 2] = [512, 384];
/// It demonstrates a hash that differs between the GPU and the CPU.
const NON_PORTABLE_EXAMPLE: &str = "sine-hash";

pub fn create_editor_cases(specs: &[&'static Spec]) -> Vec<Case> {
    let create_case = |&spec: &&'static Spec| {
        Case::new(format!("editor/{}", spec.name()), move |runner| {
            let document = compile_document(spec, &editable::text(spec, &[], &lessons::source))?;
            runner.link(&document.get_gpu_shader().unwrap_or_default())?;
            check_parity(compare_states(std::slice::from_ref(&document.state), |_, grid| {
                runner.draw(&document.get_gpu_uniforms(&grid), [grid.width, grid.height])
            })?)
        })
    };
    specs.iter().map(create_case).collect()
}

pub fn create_playground_cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for spec in playground::SPECS {
        for example in playground::get_examples(spec) {
            // The runner has no textures, so each pass runs by itself, with empty channels.
            for (tab, text) in example.get_edits().list_tabs() {
                let (key, text) = (example.key, text.to_owned());
                let name = format!("playground/{key}/{tab}");
                cases.push(Case::new(name, move |runner| check_example(runner, spec, key, &text)));
            }
        }
    }
    cases
}

pub fn create_exercise_cases() -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for lesson in lessons::COURSE {
        let directory = lessons::project_root().join("lessons").join(lesson.slug);
        let exercises = authoring::read_exercises(&directory).map_err(|error| error.to_string())?;
        for (name, exercise) in exercises {
            cases.push(Case::new(format!("exercise/{}/{name}", lesson.slug), move |runner| {
                for (label, text) in
                    [("starter", &exercise.starter), ("solution", &exercise.solution)]
                {
                    draw_answer(runner, &exercise.rubric, text)
                        .map_err(|error| format!("the {label}: {error}"))?;
                }
                Ok(None)
            }));
        }
    }
    Ok(cases)
}

fn format_problems(problems: Vec<PassDiagnostic>) -> String {
    format!("the evaluator failed: {problems:?}")
}

fn compile_document(spec: &'static Spec, text: &str) -> Result<ShaderDocument, String> {
    let built_in = ShaderDocument::new(State::new(spec, false));
    let built_in = playground::picture::with_still_frame(built_in, PLAYGROUND_SIZE);
    let mut edits = DocumentEdits::new(text);
    edits.setup.image_channels.iter_mut().for_each(|channel| channel.source = ChannelSource::Empty);
    let scene = Scene::new(&built_in.with_edits(&edits, None), &built_in.get_grid(WIDTH));
    let compiled = Server::new(|| 0.0).call(Compile(scene)).0.map_err(format_problems)?;
    Ok(built_in.with_edits(&edits, Some(compiled.code)))
}

/// Compares an example with the evaluator, then draws the probe of its worst pixel.
fn check_example(runner: &mut Runner, spec: &'static Spec, key: &str, text: &str) -> CaseResult {
    let document = compile_document(spec, text)?;
    let grid = document.get_grid(WIDTH);
    let scene = Scene::new(&document, &grid);

    runner.link(&document.get_gpu_shader().unwrap_or_default())?;
    let gpu = Field::new(grid, runner.draw(&document.get_gpu_uniforms(&grid), scene.size)?);
    let mut server = Server::new(|| 0.0);
    let (outcome, samples) = server.call(RenderRows(scene.clone(), 0..grid.height));
    outcome.map_err(format_problems)?;
    let comparison = Comparison::new(&gpu, &Field::new(grid, samples));
    if !comparison.agrees() && key != NON_PORTABLE_EXAMPLE {
        return Err(format!("{comparison:?}"));
    }

    let index = comparison.worst as u32;
    let pixel @ [x, y] = [index.rem_euclid(grid.width), index / grid.width];
    let (probe, _) =
        server.call(WriteProbe(scene, Suspect { pass: PassId::Image, pixel, gpu: gpu.at(x, y) }));
    let probe = probe.map_err(format_problems)?;
    runner.link(&probe.shader).map_err(|log| format!("the probe: {log}"))?;
    runner.draw(&probe.uniforms, [probe.width, probe.height])?;
    Ok(Some(comparison.max_error))
}

/// Only draws: several exercises are about code on which the GPU and the CPU differ.
fn draw_answer(runner: &mut Runner, rubric: &Rubric, text: &str) -> Result<(), String> {
    let grid = Grid::over(figure::Window::new(0.0, 1.0, 0.0, 1.0), WIDTH, WIDTH);
    let shader = exercise::create_gpu_shader(rubric, text);
    runner.link(&shader.map_err(|errors| format!("{errors:?}"))?)?;
    runner.draw(&exercise::get_uniforms(grid), [grid.width, grid.height]).map(drop)
}
