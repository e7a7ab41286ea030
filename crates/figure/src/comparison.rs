//! How far apart the two sides are.

use crate::{Field, Sample};
use glam::Vec4;

/// The sides agree if no compared value is further apart than this: a quarter of an 8-bit step.
pub const TOLERANCE: f32 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub max_error: f32,
    /// The index of a sample with that error.
    pub worst: usize,
    pub compared: usize,
    /// Samples that the CPU found too near a jump.
    pub left_out: usize,
}

impl Comparison {
    pub fn new(gpu: &Field, cpu: &Field) -> Comparison {
        assert!(gpu.grid == cpu.grid && gpu.samples.len() == cpu.samples.len());
        let (mut max_error, mut worst) = (0.0, 0);
        for (index, (&gpu_sample, &cpu_sample)) in gpu.samples.iter().zip(&cpu.samples).enumerate()
        {
            // Nearly every sample is no worse than one before it, which is quick to see.
            let apart = (Vec4::from(gpu_sample) - Vec4::from(cpu_sample)).abs();
            if apart.cmple(Vec4::splat(max_error)).all() {
                continue;
            }
            let error = distance(gpu_sample, cpu_sample);
            if error > max_error && cpu.near_jumps.binary_search(&(index as u32)).is_err() {
                (max_error, worst) = (error, index);
            }
        }
        let left_out = cpu.near_jumps.len();
        Comparison { max_error, worst, compared: cpu.samples.len() - left_out, left_out }
    }

    pub fn agrees(&self) -> bool {
        self.max_error <= TOLERANCE
    }
}

/// The largest difference between two samples. A NaN matches only a NaN.
#[inline]
pub fn distance(a: Sample, b: Sample) -> f32 {
    let (a, b) = (Vec4::from(a), Vec4::from(b));
    let same = a.cmpeq(b) | (a.is_nan_mask() & b.is_nan_mask());
    let apart = Vec4::select(same, Vec4::ZERO, (a - b).abs());
    if apart.is_nan() { f32::INFINITY } else { apart.max_element() }
}
