//! The points at which an answer is sampled.

use crate::measure::statistics::find_max;
use crate::rubric::Rubric;
use figure::{Grid, Window};
use glam::{DVec2, Vec2, vec2};

/// Enough to estimate a mean to about 1% of the range.
const SCATTERED_POINT_COUNT: u32 = 6000;

pub struct SampleDomain<'a> {
    pub rubric: &'a Rubric,
    /// Covers the image.
    pub grid: Grid,
    pub grid_points: Vec<Vec2>,
    /// Cover a larger area, for rare events and for means.
    pub scattered_points: Vec<Vec2>,
}

impl SampleDomain<'_> {
    pub fn new(rubric: &Rubric) -> SampleDomain<'_> {
        let grid = rubric.image.get_grid(if rubric.image.is_plot() { 1024 } else { 120 });
        let get_row = |y| (0..grid.width).map(move |x| grid.point(x, y));
        let grid_points = (0..grid.height).flat_map(get_row).collect();
        let mut domain = SampleDomain { rubric, grid, grid_points, scattered_points: Vec::new() };
        let area = domain.get_area(if rubric.image.is_plot() { 800.0 } else { 64.0 });
        // The R2 sequence has low discrepancy, and aliases with no lattice.
        let stride = DVec2::new(0.754_877_666_246_693, 0.569_840_290_998_053);
        let get_point = |index| area.point((stride * f64::from(index)).fract_gl().as_vec2());
        domain.scattered_points = match rubric.image.is_table() {
            true => domain.grid_points.clone(),
            false => (1..=SCATTERED_POINT_COUNT).map(get_point).collect(),
        };
        domain
    }

    /// A square `cell_count` cells wide around the image, or the image if `is_limited_to_image`.
    pub fn get_area(&self, cell_count: f32) -> Window {
        let window = self.grid.window();
        if self.rubric.is_limited_to_image {
            return window;
        }
        let half_width = 0.5 * cell_count * self.rubric.cell_size;
        let extent = vec2(half_width, if self.rubric.image.is_plot() { 0.0 } else { half_width });
        let center = window.point(Vec2::splat(0.5));
        Window { min: center - extent, max: center + extent }
    }

    /// If any of `errors` exceeds `limit`, the index of one of the largest: that nearest the centre
    /// of the image, where its marker is easy to see.
    pub fn find_worst(&self, points: &[Vec2], errors: &[f32], limit: f32) -> Option<usize> {
        let (index, max_error) = find_max(errors.iter().copied());
        let get_centrality = |(&point, &error): (&Vec2, &f32)| {
            let is_candidate = error > limit && error >= 0.9 * max_error;
            if is_candidate { -(self.grid.window().uv(point) - 0.5).length() } else { f32::MIN }
        };
        let find_central = || find_max(points.iter().zip(errors).map(get_centrality)).0;
        (max_error > limit).then(|| if max_error.is_finite() { find_central() } else { index })
    }

    pub fn get_axes(&self) -> &'static [Vec2] {
        &Vec2::AXES[..if self.rubric.image.is_plot() { 1 } else { 2 }]
    }
}

pub fn translate_points(points: &[Vec2], offset: Vec2) -> Vec<Vec2> {
    points.iter().map(|&point| point + offset).collect()
}
