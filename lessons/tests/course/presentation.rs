//! The GPU's presentation shader against the CPU's painter, on the same field.

use crate::support::preset;
use figure::{Field, State, shader};
use gpu::{Draw, Renderer};
use noisebook_lessons::parity::assemble_shader;
use noisebook_lessons::specs;

/// Two and three tiles both divide it.
const WIDTH: u32 = 192;
/// In 8-bit steps. The painter uses lookup tables and 8-bit weights.
const MAX_STEP_COUNT: f32 = 4.0;

/// Returns the GPU's field, and its presented pixels from the top row down.
fn present(renderer: &mut Renderer, source: &str, state: &State) -> (Field, Vec<[f32; 4]>) {
    let grid = state.grid(WIDTH);
    let mut draw = |source: &str, uniforms: Vec<(&str, Vec<f64>)>, size: [u32; 2], input| {
        let uniforms: Vec<_> = uniforms.iter().map(|(name, values)| (*name, &values[..])).collect();
        let surface = renderer.create_surface(size).unwrap();
        let draw = Draw { source, uniforms: &uniforms, input: Option::as_ref(&input) };
        renderer.draw_rows(&draw, &surface, 0..size[1]).unwrap();
        let readback = renderer.begin_readback(Some(&surface)).unwrap();
        (surface, renderer.finish(readback).unwrap())
    };
    let presentation = state.figure().get_presentation(&grid);
    let [(_, samples), (surface, _)] = [grid, presentation.get_field_grid(&grid)]
        .map(|grid| draw(source, shader::uniforms(state, &grid), [grid.width, grid.height], None));
    let (source, size) =
        (presentation.assemble_shader("uvec4", "floatBitsToUint"), presentation.get_size(&grid));
    let (_, pixels) = draw(&source, presentation.get_uniforms(&grid), size, Some(surface));
    (Field::new(grid, samples), pixels.rchunks(size[0] as usize).flatten().copied().collect())
}

/// Describes the mismatch, if there is one.
fn compare_pictures(renderer: &mut Renderer, source: &str, state: &State) -> Option<String> {
    let (field, presented) = present(renderer, source, state);
    let painted = state.figure().paint(&field).pixels;
    assert_eq!(presented.len(), painted.len(), "{}", state.spec.name());
    let errors = presented.iter().zip(&painted).flat_map(|(gpu, cpu)| {
        (0..3).map(|channel| (255.0 * gpu[channel] - f32::from(cpu[channel])).abs())
    });
    let max_error = errors.fold(0.0, f32::max);
    (max_error > MAX_STEP_COUNT).then(|| {
        format!("{} is {max_error} steps apart at {:?}", state.spec.name(), state.entries())
    })
}

#[test]
fn every_picture_is_presented_as_the_cpu_paints_it() {
    let mut renderer = gpu::headless().unwrap();
    let mut mismatches = Vec::new();
    for spec in specs().filter(|spec| !spec.frame.is_plot) {
        let source = assemble_shader(spec);
        for state in figure::sweep::states(spec, 1) {
            mismatches.extend(compare_pictures(&mut renderer, &source, &state));
        }
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn every_studio_preview_is_presented_as_the_cpu_paints_it() {
    let mut renderer = gpu::headless().unwrap();
    let mut mismatches = Vec::new();
    let previews = studio::SPEC.params.iter().find(|param| param.name == "preview").unwrap();
    for example in studio::PRESETS {
        for index in previews.min as u32..=previews.max as u32 {
            let mut state = preset(&studio::SPEC, example.query);
            state.set("preview", &previews.write(&[index as f32])).unwrap();
            let source = shader::assemble(&studio::SPEC, &state.figure().glsl().unwrap());
            mismatches.extend(compare_pictures(&mut renderer, &source, &state));
        }
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}
