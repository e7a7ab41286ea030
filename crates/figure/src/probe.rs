//! What the reader sees on pointing at a pixel: the machine, and both results.

use crate::comparison::{TOLERANCE, distance};
use crate::{Field, Figure, Ink, Layout, Sides, Sketch, State, Table, number};
use glam::{UVec2, Vec2, vec2};

/// How many samples from the pointer the difference map looks for one that differs.
const SNAP_RADIUS: u32 = 4;

/// Where the reader points. The two differ when a picture is tiled or wrapped round a cylinder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProbePoint {
    Pane(Vec2),
    DifferenceMap(Vec2),
}

impl ProbePoint {
    /// One differing sample is too small to hit, so this snaps to the one nearest to `uv`.
    pub fn on_difference_map(uv: Vec2, sides: &Sides) -> ProbePoint {
        let snapped = sides.gpu.zip(sides.cpu).and_then(|(gpu, cpu)| {
            let (centre, size) = (cpu.grid.pixel(uv), UVec2::new(cpu.grid.width, cpu.grid.height));
            let low = centre.saturating_sub(UVec2::splat(SNAP_RADIUS));
            let high = (centre + SNAP_RADIUS).min(size - 1);
            let pixels =
                (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| UVec2::new(x, y)));
            let get_squared_distance =
                |pixel: &UVec2| (pixel.as_ivec2() - centre.as_ivec2()).length_squared();
            let nearest = pixels
                .filter(|pixel| {
                    distance(gpu.at(pixel.x, pixel.y), cpu.at(pixel.x, pixel.y)) > TOLERANCE
                })
                .min_by_key(get_squared_distance)?;
            Some((nearest.as_vec2() + 0.5) / size.as_vec2())
        });
        ProbePoint::DifferenceMap(snapped.unwrap_or(uv))
    }

    pub fn get_uv(self) -> Vec2 {
        let (ProbePoint::Pane(uv) | ProbePoint::DifferenceMap(uv)) = self;
        uv
    }

    /// The position in the field, or `None` on a pane's backdrop.
    pub fn get_field_uv(self, layout: Layout) -> Option<Vec2> {
        match self {
            ProbePoint::Pane(uv) => layout.source(uv),
            ProbePoint::DifferenceMap(uv) => Some(uv),
        }
    }
}

/// Marks the sample at `point` and describes it. `explain` is false when the figure's own account
/// would not be true of the code that ran.
pub fn probe(
    state: &State,
    figure: &dyn Figure,
    sides: &Sides,
    point: ProbePoint,
    explain: bool,
    sketch: &mut Sketch,
) -> Table {
    let mut table = Table::default();
    let (Some(field), Some(source)) = (sides.either(), point.get_field_uv(figure.layout())) else {
        return table;
    };
    let pixel = field.grid.pixel(source);
    let p = field.grid.point(pixel.x, pixel.y);
    let is_plot = state.spec.frame.is_plot;
    if is_plot {
        table.row("x", "[place #]", &[p.x]);
        sketch.vertical(p.x, Ink::Place.pen().width(1.0));
    } else {
        table.row("point", "[place (#, #)]", &[p.x, p.y]);
    }
    let flat = figure.layout() == Layout::Flat;
    let length_before_steps = table.html().len();
    if explain {
        let kept = sketch.marks.len();
        figure.explain(p, sketch, &mut table);
        // The figure's coordinates are not the pane's once it is tiled or rolled up.
        if !flat {
            sketch.marks.truncate(kept);
        }
    }
    let has_steps = table.html().len() > length_before_steps;
    for (index, output) in state.spec.outputs.iter().enumerate() {
        let value = |field: &Field| match is_plot {
            true => Some(field.at(pixel.x, index as u32))
                .filter(|sample| sample[1] != 0.0)
                .map(|sample| sample[0]),
            false => Some(field.at(pixel.x, pixel.y)[index]),
        };
        let (gpu, cpu) = (sides.gpu.and_then(value), sides.cpu.and_then(value));
        let Some(shown) = cpu.or(gpu).filter(|_| !output.label.is_empty()) else { continue };
        let text = |side: Option<&Field>, value: Option<f32>| match (side, value) {
            (None, _) => "…".into(),
            (_, None) => "none".into(),
            (_, Some(value)) => number::fixed(value, 7),
        };
        let ink = output.ink.name();
        table.row(
            output.label,
            &format!(
                "GPU [{ink} {gpu}]  CPU [{ink} {cpu}]",
                gpu = text(sides.gpu, gpu),
                cpu = text(sides.cpu, cpu)
            ),
            &[],
        );
        if is_plot {
            sketch.dot(vec2(p.x, shown), output.ink);
        }
    }
    if let Some((gpu, cpu)) = sides.gpu.zip(sides.cpu) {
        // A plot has a row of samples for each curve.
        let rows = if is_plot { 0..field.grid.height } else { pixel.y..pixel.y + 1 };
        let errors = rows.map(|row| distance(gpu.at(pixel.x, row), cpu.at(pixel.x, row)));
        add_difference_row(&mut table, errors.fold(0.0, f32::max), point, has_steps);
    }
    match point {
        _ if is_plot => {}
        _ if flat => sketch.dot(p, Ink::Place),
        ProbePoint::Pane(uv) => sketch.dot(sketch.window.point(uv), Ink::Place),
        ProbePoint::DifferenceMap(_) => {}
    }
    table
}

/// The steps of an explanation come from the Rust reference, so they lead to only the CPU's result.
fn add_difference_row(table: &mut Table, error: f32, point: ProbePoint, has_steps: bool) {
    let template = match point {
        _ if error > TOLERANCE && has_steps => "[bad {error:~}]; steps are the CPU’s",
        _ if error > TOLERANCE => "[bad {error:~}]",
        ProbePoint::DifferenceMap(_) => "{error:~}",
        ProbePoint::Pane(_) => return,
    };
    table.add_message("difference", template, &[("error", error)]);
}
