//! Where the two sides differ, on a fixed logarithmic scale from 10⁻⁹ to 1.

use crate::comparison::distance;
use crate::{Align, Bitmap, Field, Ink, Mark, Sketch, State, Window, number, ramp};
use glam::{Vec2, vec2};

const DECADES: f32 = 9.0;
const LEFT_OUT: [u8; 4] = [70, 220, 235, 255];

pub(super) fn sketch(state: &State, gpu: &Field, cpu: &Field, size: Vec2) -> Sketch {
    let (width, height) = (cpu.grid.width, cpu.grid.height);
    if state.spec.frame.is_plot {
        let window = state.window();
        let mut sketch = Sketch::new(Window::new(window.min.x, window.max.x, -0.16, 1.08), size);
        sketch.axis(0);
        let worst = |column| {
            let errors = (0..height).map(|row| distance(gpu.at(column, row), cpu.at(column, row)));
            let place = ramp::place_by_decades(errors.fold(0.0, f32::max).into(), DECADES);
            place.to_array()[0].clamp(0.0, 1.0)
        };
        let points: Vec<_> =
            (0..width).map(|column| vec2(cpu.grid.point(column, 0).x, worst(column))).collect();
        sketch.dots(&points, 1.2, Ink::Rival);
        decade_lines(&mut sketch);
        return sketch;
    }
    let colours = ramp::DIFFERENCE.lookup();
    let mut pixels = Vec::with_capacity(cpu.samples.len());
    let mut errors = vec![0.0; width as usize];
    let [gpu_rows, cpu_rows] = [gpu, cpu].map(|field| field.samples.rchunks_exact(errors.len()));
    for (gpu_row, cpu_row) in gpu_rows.zip(cpu_rows) {
        for (error, (&gpu, &cpu)) in errors.iter_mut().zip(gpu_row.iter().zip(cpu_row)) {
            *error = distance(gpu, cpu);
        }
        colours.extend_by_decades(&mut pixels, &errors, DECADES);
    }
    for &index in &cpu.near_jumps {
        let (row, column) = (index / width, index.rem_euclid(width));
        pixels[((height - 1 - row) * width + column) as usize] = LEFT_OUT;
    }
    let mut sketch = Sketch::new(state.window(), size);
    sketch.marks.push(Mark::Image {
        corner: Vec2::ZERO,
        size,
        bitmap: Bitmap { width, height, pixels },
    });
    sketch
}

fn decade_lines(sketch: &mut Sketch) {
    for exponent in [-9, -6, -3, 0] {
        let y = 1.0 + exponent as f32 / DECADES;
        let pen = Ink::Scaffold.pen().width(1.0);
        let (text, pen) = match exponent {
            -9 => ("0".into(), pen.opacity(0.3)),
            -3 => ("0.001, the limit".into(), pen.dashed()),
            0 => ("1".into(), pen.opacity(0.3)),
            _ => (number::power_of_ten(exponent), pen.opacity(0.3)),
        };
        sketch.horizontal(y, pen);
        sketch.text(vec2(5.0, sketch.to_pixels(vec2(0.0, y)).y), &text, Ink::Scaffold, Align::Left);
    }
}
