//! Tiling gradient fBm on a square grid. Each gradient is hashed once and not once for each
//! sample, which makes this many times faster than `gradient2_tiled`.

use noise::glam::{Vec2, ivec2};
use noise::{corner_gradient, mix, quintic};
use std::ops::Index;

/// `SIDE` is a power of two.
pub struct NoiseGrid<const SIDE: usize> {
    values: Vec<f32>,
}

/// A sample's position in the lattice, along one axis.
struct LatticePosition {
    corners: [usize; 2],
    fraction: f32,
    weight: f32,
}

impl<const SIDE: usize> NoiseGrid<SIDE> {
    /// The first octave has an amplitude of 1, and `period` cells along x and y.
    pub fn generate(period: [usize; 2], octave_count: u32, gain: f32, seed: u32) -> Self {
        let mut grid = NoiseGrid { values: vec![0.0; SIDE * SIDE] };
        let mut amplitude = 1.0;
        for octave in 0..octave_count {
            // The offset keeps the octaves' zeros from coinciding.
            let offset = [0.37, 0.61].map(|step| step * octave as f32);
            grid.add_octave(period.map(|count| count << octave), offset, amplitude, seed + octave);
            amplitude *= gain;
        }
        grid
    }

    /// With bilinear filtering. `uv` has a period of 1.
    pub fn sample(&self, uv: Vec2) -> f32 {
        let p = uv * SIDE as f32;
        let floor = p.floor();
        let (x, y, fraction) = (floor.x as isize as usize, floor.y as isize as usize, p - floor);
        let get_value = |dx: usize, dy: usize| {
            self.values[y.wrapping_add(dy) % SIDE * SIDE + x.wrapping_add(dx) % SIDE]
        };
        let below = mix(get_value(0, 0), get_value(1, 0), fraction.x);
        mix(below, mix(get_value(0, 1), get_value(1, 1), fraction.x), fraction.y)
    }

    fn locate_samples(period: usize, offset: f32) -> Vec<LatticePosition> {
        let locate_sample = |index: usize| {
            let p = (index as f32 + 0.5) / SIDE as f32 * period as f32 + offset;
            let (cell, fraction) = (p as usize, p - p.floor());
            let corners = [cell % period, (cell + 1) % period];
            LatticePosition { corners, fraction, weight: quintic(fraction) }
        };
        (0..SIDE).map(locate_sample).collect()
    }

    fn add_octave(&mut self, period: [usize; 2], offset: [f32; 2], amplitude: f32, seed: u32) {
        let [columns, rows] = [0, 1].map(|axis| Self::locate_samples(period[axis], offset[axis]));
        // Along each horizontal lattice line: the noise, and its derivative in y.
        let evaluate_line = |y: usize| -> (Vec<f32>, Vec<f32>) {
            let get_gradient = |x: usize| corner_gradient(ivec2(x as i32, y as i32), seed);
            let gradients: Vec<Vec2> = (0..period[0]).map(get_gradient).collect();
            let evaluate = |&LatticePosition { corners, fraction, weight }: &LatticePosition| {
                let [left, right] = corners.map(|x| gradients[x] * amplitude);
                let value = mix(left.x * fraction, right.x * (fraction - 1.0), weight);
                (value, mix(left.y, right.y, weight))
            };
            columns.iter().map(evaluate).unzip()
        };
        let lines: Vec<_> = (0..period[1]).map(evaluate_line).collect();
        for (sums, row) in self.values.chunks_exact_mut(SIDE).zip(rows) {
            let [below, above] = row.corners.map(|y| lines[y].0.iter().zip(&lines[y].1));
            for (sum, (below, above)) in sums.iter_mut().zip(below.zip(above)) {
                let rising = below.0 + below.1 * row.fraction;
                *sum += mix(rising, above.0 + above.1 * (row.fraction - 1.0), row.weight);
            }
        }
    }
}

/// By texel index, with x varying fastest.
impl<const SIDE: usize> Index<usize> for NoiseGrid<SIDE> {
    type Output = f32;

    fn index(&self, index: usize) -> &f32 {
        &self.values[index]
    }
}
