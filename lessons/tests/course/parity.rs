//! Every figure's GLSL against its CPU reference, on llvmpipe or, with `NOISEBOOK_GPU=1`, a real
//! GPU. `--nocapture` prints the largest differences; `FIGURES=wood/` narrows the run.

use crate::support::{preset, run_shader};
use figure::State;
use noisebook_lessons::parity::{
    Parity, assemble_shader, compare_states, select_specs, sweep_states,
};
use noisebook_lessons::{specs, value_vs_gradient};
use std::convert::Infallible;

fn measure_parity(renderer: &mut gpu::Renderer, source: &str, states: &[State]) -> Parity {
    let Ok(parity) = compare_states(states, |state, grid| {
        Ok::<_, Infallible>(run_shader(renderer, source, state, grid).samples)
    });
    parity
}

#[test]
fn every_figure_agrees_across_its_ranges() {
    let mut renderer = gpu::headless().unwrap();
    println!("{}", renderer.driver());
    let prefix = std::env::var("FIGURES").unwrap_or_default();
    let mut mismatches = Vec::new();
    for spec in select_specs(&prefix).expect("FIGURES") {
        let parity = measure_parity(&mut renderer, &assemble_shader(spec), &sweep_states(spec));
        let note = if spec.is_exhibit { " (exhibit)" } else { "" };
        println!("{:40} {:.1e}{note}", spec.name(), parity.max_error);
        mismatches.extend(parity.mismatches);
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn a_prefix_that_matches_no_figure_is_an_error() {
    assert_eq!(select_specs("").unwrap().len(), specs().count());
    assert!(select_specs("wood/").unwrap().iter().all(|spec| spec.name().starts_with("wood/")));
    assert!(select_specs("woods/").is_err_and(|error| error.to_string().contains("\"woods/\"")));
}

#[test]
fn a_broken_shader_differs() {
    let spec = &value_vs_gradient::value::SPEC;
    let broken = assemble_shader(spec).replace("3.0 - 2.0 * t", "3.0 - 1.99 * t");
    let parity = measure_parity(&mut gpu::headless().unwrap(), &broken, &[preset(spec, "")]);
    assert_eq!(parity.mismatches.len(), 1);
}
