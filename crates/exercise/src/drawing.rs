//! Draws an answer's image, with a marker where a check failed.

use crate::image::{ImageKind, ImageSpec};
use figure::prelude::output;
use figure::{Field, Grid, Ink, Layout, Mark, Sketch};
use glam::{Vec2, vec2};

/// `size` is in CSS pixels.
pub fn draw_image(
    image: &ImageSpec,
    field: &Field,
    failure_point: Option<Vec2>,
    size: Vec2,
) -> Sketch {
    let mut sketch =
        Sketch { over_picture: !image.is_plot(), ..Sketch::new(image.get_window(), size) };
    match image.get_shading() {
        None => {
            let get_point = |x| vec2(field.grid.point(x, 0).x, field.at(x, 0)[0]);
            let points: Vec<_> = (0..field.grid.width).map(get_point).collect();
            sketch.with_axes(|sketch| sketch.curve(&points, &output("", Ink::Result)));
        }
        Some(shading) => {
            let pixel_grid =
                ImageSpec { kind: ImageKind::Signed, ..*image }.get_grid(size.x as u32);
            let upscaled = image.is_table().then(|| resample_nearest(field, pixel_grid));
            let bitmap = shading.paint(upscaled.as_ref().unwrap_or(field), Layout::Flat);
            sketch.marks.push(Mark::Image { corner: Vec2::ZERO, size, bitmap });
        }
    }
    if image.is_tiled {
        draw_tile_corners(&mut sketch);
    }
    if let Some(point) = failure_point {
        draw_failure_marker(&mut sketch, image, point);
    }
    sketch
}

/// A line along a whole edge would hide the seam.
fn draw_tile_corners(sketch: &mut Sketch) {
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let extent = (1.0 - 2.0 * corner) * 12.0 * sketch.pixel();
        let points = [corner + extent * Vec2::X, corner, corner + extent * Vec2::Y];
        sketch.path(&points, Ink::Place);
    }
}

fn draw_failure_marker(sketch: &mut Sketch, image: &ImageSpec, mut point: Vec2) {
    let (pen, pixel, window) = (Ink::Rival.pen().width(2.0), sketch.pixel(), image.get_window());
    if image.is_plot() {
        let half_width = vec2(7.0 * pixel.x, 0.0);
        let [bottom, top] = [window.min.y, window.max.y].map(|y| point.with_y(y));
        point = top - 14.0 * pixel * Vec2::Y;
        sketch.block(bottom - half_width, top + half_width, Ink::Rival, 0.14);
        sketch.vertical(point.x, pen.width(1.0).dashed());
    } else {
        sketch.circle(point, 13.0 * pixel.x, pen);
    }
    let label = image.get_position(point).to_string();
    let half_size = vec2(3.4 * label.chars().count() as f32 + 5.0, 9.0);
    let offset =
        if image.is_plot() { vec2(half_size.x + 10.0, 0.0) } else { vec2(half_size.x - 8.0, 26.0) };
    // The offset points to the image's centre, so that the label stays inside the pane.
    let center = point + (0.5 - window.uv(point)).signum() * offset * pixel;
    sketch.block(center - half_size * pixel, center + half_size * pixel, Ink::Paper, 0.9);
    sketch.label(center, Vec2::ZERO, &label, Ink::Rival);
}

fn resample_nearest(field: &Field, grid: Grid) -> Field {
    let window = grid.window();
    let sample_row = |y| (0..grid.width).map(move |x| field.nearest(window.uv(grid.point(x, y))));
    Field::new(grid, (0..grid.height).flat_map(sample_row).collect())
}
