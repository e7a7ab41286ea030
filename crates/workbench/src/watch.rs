//! Draws one variable over the whole picture, and says what the colours mean.

use crate::inspection::Watch;
use crate::playground::CURVES;
use figure::prelude::*;
use figure::{Field, Grid, Mark, Sample, State};

const NOT_A_NUMBER: [u8; 4] = [70, 220, 235, 255];
const STRIPES: [[u8; 4]; 2] = [[70, 40, 60, 255], [120, 76, 104, 255]];

pub struct Drawing {
    pub sketch: Sketch,
    /// The name of the colour scale, or "none", and the values at its ends.
    pub ramp: &'static str,
    pub ends: [f32; 2],
    pub legend: Legend,
}

/// `Display` gives a sentence for each note.
pub struct Legend(pub Vec<LegendNote>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegendNote {
    NeverReached,
    Constant { value: f32 },
    Range { min: f32, max: f32 },
    TwoChannels,
    ThreeChannels,
    CurvePerComponent,
    UnreachedPixels,
    NonFinitePixels,
}

/// `size` is in CSS pixels.
pub fn draw(watch: &Watch, samples: &[Sample], state: &State, size: Vec2) -> Drawing {
    let reached = samples.iter().zip(&watch.reached).filter(|(_, reached)| **reached);
    let values = || reached.clone().flat_map(|(sample, _)| &sample[..watch.components]).copied();
    let finite = || values().filter(|value| value.is_finite());
    let ends = [f32::min, f32::max].map(|pick| finite().reduce(pick).unwrap_or(0.0));
    let mut drawing = match state.spec.frame.is_plot {
        true => curves(watch, samples, state.window(), ends, size),
        false => picture(watch, samples, ends, size),
    };
    let ([min, max], Legend(notes)) = (ends, &mut drawing.legend);
    let range = match values().next() {
        None => LegendNote::NeverReached,
        _ if min == max => LegendNote::Constant { value: min },
        _ => LegendNote::Range { min, max },
    };
    notes.insert(0, range);
    if !state.spec.frame.is_plot {
        if watch.reached.contains(&false) {
            notes.push(LegendNote::UnreachedPixels);
        }
        if values().any(|value| !value.is_finite()) {
            notes.push(LegendNote::NonFinitePixels);
        }
    }
    drawing
}

/// Four places at most, and always a point, as GLSL writes a float.
pub fn decimal(value: f32) -> String {
    if value != 0.0 && !(1e-3..1e7).contains(&value.abs()) {
        return number::scientific(value);
    }
    let text = number::fixed(value, 4);
    let short = text.trim_end_matches('0');
    format!("{short}{}", if short.ends_with('.') { "0" } else { "" })
}

fn picture(watch: &Watch, samples: &[Sample], [low, high]: [f32; 2], size: Vec2) -> Drawing {
    let reach = high.max(-low);
    let (shading, ends, note) = match watch.components {
        1 if low < 0.0 && high > 0.0 => (Shading::Signed, [-reach, reach], None),
        1 => (Shading::Grey, [low, high], None),
        2 => (Shading::Colour, [low, high], Some(LegendNote::TwoChannels)),
        _ => (Shading::Colour, [low, high], Some(LegendNote::ThreeChannels)),
    };
    let scale = |index: usize, value: f32| match shading {
        Shading::Signed => value / reach,
        _ if index >= watch.components => 0.0,
        _ if low == high => 0.5,
        _ => (value - low) / (high - low),
    };
    let scaled =
        samples.iter().map(|sample| std::array::from_fn(|index| scale(index, sample[index])));
    let columns = watch.columns as usize;
    let grid = Grid::over(Window::UNIT, watch.columns, (samples.len() / columns) as u32);
    let mut bitmap = shading.paint(&Field::new(grid, scaled.collect()), Layout::Flat);
    for (row, pixels) in bitmap.pixels.chunks_mut(columns).rev().enumerate() {
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let index = row * columns + column;
            if !watch.reached[index] {
                *pixel = STRIPES[((row + column) / 3) & 1];
            } else if !Vec4::from(samples[index]).is_finite() {
                *pixel = NOT_A_NUMBER;
            }
        }
    }
    let mut sketch = Sketch::new(Window::UNIT, size);
    sketch.marks.push(Mark::Image { corner: Vec2::ZERO, size, bitmap });
    let ramp = if low == high { "none" } else { shading.name() };
    Drawing { sketch, ramp, ends, legend: Legend(Vec::from_iter(note)) }
}

/// Each row of a plot runs the same code, so the first will do.
fn curves(
    watch: &Watch,
    samples: &[Sample],
    across: Window,
    ends: [f32; 2],
    size: Vec2,
) -> Drawing {
    let [low, high] = ends.map(|end| end.clamp(-1e30, 1e30));
    let margin =
        ((high - low) * 0.12).max(high.abs() * 1e-3).max(if low == high { 0.5 } else { 1e-8 });
    let window = Window::new(across.min.x, across.max.x, low - 2.0 * margin, high + margin);
    let mut sketch = Sketch::new(window, size);
    sketch.with_axes(|sketch| {
        for (component, curve) in CURVES.iter().enumerate().take(watch.components) {
            let point = |column: usize| {
                let x = across.point(Vec2::splat((column as f32 + 0.5) / watch.columns as f32)).x;
                vec2(x, if watch.reached[column] { samples[column][component] } else { f32::NAN })
            };
            sketch.curve(&(0..watch.columns as usize).map(point).collect::<Vec<_>>(), curve);
        }
    });
    let note = (watch.components > 1).then_some(LegendNote::CurvePerComponent);
    Drawing { sketch, ramp: "none", ends, legend: Legend(Vec::from_iter(note)) }
}
