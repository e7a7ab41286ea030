//! Measures of the error between a GPU's value and the CPU's.

use crate::Event;

/// Zero if both `a` and `b` are NaN, and infinite if only one is.
pub(crate) fn abs_diff(a: f64, b: f64) -> f64 {
    match (a - b).abs() {
        _ if a == b || (a.is_nan() && b.is_nan()) => 0.0,
        error if error.is_nan() => f64::INFINITY,
        error => error,
    }
}

pub(super) fn max_channel_error(a: [f32; 4], b: [f32; 4]) -> f32 {
    (0..4).map(|i| abs_diff(a[i].into(), b[i].into()) as f32).fold(0.0, f32::max)
}

/// One component of a value, on the GPU and on the CPU.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Difference {
    pub component: usize,
    pub gpu: f64,
    pub cpu: f64,
}

impl Difference {
    /// The component that differs most, if any does. Arrays and structs are not compared.
    pub fn find_max(event: &Event, gpu: &[u32], cpu: &[u32]) -> Option<Difference> {
        let scalar = event.ty.scalar()?;
        let components = gpu.iter().zip(cpu).enumerate().map(|(component, (&gpu, &cpu))| {
            Difference { component, gpu: scalar.to_f64(gpu), cpu: scalar.to_f64(cpu) }
        });
        components
            .filter(|difference| difference.get_abs_error() > 0.0)
            .max_by(|a, b| a.get_abs_error().total_cmp(&b.get_abs_error()))
    }

    pub fn get_abs_error(self) -> f64 {
        abs_diff(self.gpu, self.cpu)
    }

    /// Absolute for magnitudes up to 1 and relative above, so that one ULP is always small.
    pub fn get_scaled_error(self) -> f64 {
        let (error, scale) = (self.get_abs_error(), self.gpu.abs().min(self.cpu.abs()).max(1.0));
        if error.is_finite() { error / scale } else { f64::INFINITY }
    }
}
