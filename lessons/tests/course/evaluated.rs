//! Every figure's GLSL, as the editor opens it, on the CPU evaluator against its Rust twin.

use document::{DocumentEdits, ShaderDocument};
use figure::{Comparison, Field, Spec, State, link, sweep};
use noisebook_lessons::parity::assemble_shader;
use noisebook_lessons::{source, specs};
use workbench::protocol::{FindUndefinedBehavior, RenderRows};
use workbench::serve::Server;
use workbench::{Scene, editable};

const WIDTH: u32 = 64;
const RANDOM_STATES: u32 = 4;

fn create_scene(text: &str, state: &State, grid: &figure::Grid) -> Scene {
    Scene::new(
        &ShaderDocument::new(state.clone()).with_edits(&DocumentEdits::new(text), None),
        grid,
    )
}

fn evaluated(server: &mut Server, text: &str, state: &State) -> Field {
    let grid = state.grid(WIDTH);
    let scene = create_scene(text, state, &grid);
    let (outcome, samples) = server.call(RenderRows(scene, 0..grid.height));
    assert_eq!(outcome, Ok(None), "{}\n{text}", state.spec.name());
    Field::new(grid, samples)
}

fn text(spec: &Spec, listed: &[&str]) -> String {
    editable::text(spec, listed, &source)
}

/// Both sides are IEEE arithmetic here, so this holds for exhibits and classic formulas too.
#[test]
fn every_figure_matches_its_twin() {
    let (mut server, mut failures) = (Server::new(|| 0.0), Vec::new());
    for spec in specs() {
        let text = text(spec, &[]);
        for state in sweep::states(spec, RANDOM_STATES).into_iter().chain([State::new(spec, true)])
        {
            let field = evaluated(&mut server, &text, &state);
            let comparison = Comparison::new(&field, &Field::sampled(&*state.figure(), field.grid));
            if !comparison.agrees() {
                let query = link::write(state.classic, &[("", &state)]);
                failures.push(format!("{} {comparison:?} {query}", spec.name()));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// What is undefined may work on every driver tried, and fail on a reader's.
#[test]
fn no_figure_relies_on_an_undefined_result() {
    let (mut server, mut failures) = (Server::new(|| 0.0), Vec::new());
    for spec in specs() {
        assert!(figure::shader::prelude(spec).contains("precision highp int;"));
        let text = text(spec, &[]);
        for state in sweep::states(spec, 1) {
            let scene = create_scene(&text, &state, &state.grid(WIDTH / 2));
            let (found, _) = server.call(FindUndefinedBehavior(scene, Default::default()));
            let search = found.unwrap();
            assert!(search.is_complete);
            failures.extend(
                search.warnings.iter().map(|problem| format!("{} {problem:?}", spec.name())),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn any_library_file_can_be_written_out() {
    let mut server = Server::new(|| 0.0);
    let state = State::new(&noisebook_lessons::value_vs_gradient::gradient::SPEC, false);
    let plain = evaluated(&mut server, &text(state.spec, &[]), &state);
    for (path, _) in noise::glsl::FILES {
        assert_eq!(evaluated(&mut server, &text(state.spec, &[path]), &state), plain, "{path}");
    }
    let changed = text(state.spec, &["noise/hash.glsl"]).replace("0x7feb352du", "0x7feb352fu");
    assert_ne!(evaluated(&mut server, &changed, &state), plain);
}

/// Some phones give a struct's members 16 bits, whatever precision the shader asks for.
#[test]
fn no_struct_holds_the_state_of_a_hash() {
    let library = noise::glsl::FILES.iter().map(|(_, glsl)| glsl.to_string());
    let shaders: Vec<_> = specs().map(assemble_shader).chain(library).collect();
    let bodies: Vec<_> = shaders.iter().flat_map(|glsl| glsl.split("\nstruct ").skip(1)).collect();
    assert!(!bodies.is_empty());
    for body in bodies.into_iter().filter_map(|rest| rest.split('}').next()) {
        assert!(!body.contains("uint ") && !body.contains("uvec"), "struct {body}");
    }
}
