//! The stages of a search, in order.

use super::cause::classify_cause;
use super::difference::{Difference, max_channel_error};
use super::finding::{Divergence, Finding};
use super::probe::ProbeJob;
use super::propagation::{ChangedValue, propagate_error};
use super::replay::{IndexedTrace, Replayer};
use super::root_cause::find_root_cause;
use super::sensitivity::find_sensitive_step;
use super::step::Step;
use crate::{Error, Event, Program, Shader};
use texture::TextureBindings;

/// A pixel of the GPU's image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GpuPixel {
    /// Column and row, from the bottom left.
    pub position: [u32; 2],
    /// As read back from the [`GpuShader`](crate::rewrite::GpuShader).
    pub color: [f32; 4],
    /// The largest error in a channel that still counts as agreement.
    pub tolerance: f32,
}

pub struct DivergenceSearch {
    pixel: GpuPixel,
    replayer: Replayer,
    /// The CPU's trace with no errors injected.
    reference: IndexedTrace,
    probe: ProbeJob,
}

impl DivergenceSearch {
    /// `shader` is a [`UserShader`](crate::dialect::UserShader)'s. `uniforms` and `textures` are
    /// those of the image, under the user's names. Fails if the CPU cannot run the pixel.
    pub fn new(
        shader: &Shader,
        uniforms: &[(String, Vec<f64>)],
        textures: &TextureBindings,
        pixel: GpuPixel,
    ) -> Result<Self, Box<Error>> {
        let mut program = Program::new(shader);
        program.set_uniforms(uniforms);
        program.set_textures(textures);
        let frag_coord = pixel.position.map(|index| index as f32 + 0.5);
        let mut replayer = Replayer { program, frag_coord };
        let reference = replayer.trace_reference()?;
        let probe = ProbeJob::new(shader, uniforms, pixel.position, &reference.trace);
        Ok(Self { pixel, replayer, reference, probe })
    }

    /// What the GPU must draw. Its source is the same for every pixel of one shader, and has
    /// the same samplers as the image's.
    pub fn get_probe(&self) -> &ProbeJob {
        &self.probe
    }

    /// `pixels` are the probe's, bit for bit, bottom row first.
    pub fn analyze_probe(&mut self, pixels: &[[f32; 4]]) -> Finding {
        let Self { pixel, replayer, reference, probe } = self;
        let (cpu_color, tolerance) = (reference.trace.color, pixel.tolerance);
        if max_channel_error(pixel.color, cpu_color) <= tolerance {
            return Finding::Agrees;
        }
        let Some(report) = probe.decode_report(pixels, pixel.position) else {
            return Finding::Unexplained;
        };
        if max_channel_error(report.color, cpu_color) <= tolerance {
            let observed_error = max_channel_error(pixel.color, cpu_color);
            let step = find_sensitive_step(replayer, &reference.trace, observed_error, tolerance);
            return Finding::NotReproduced(step.map(Box::new));
        }
        let (gpu_trace, errors) = replayer.trace_with_gpu_values(&report);
        let Some(root_cause) = find_root_cause(replayer, &errors, cpu_color, report.color) else {
            let is_truncated = report.is_truncated || gpu_trace.dropped > 0;
            return if is_truncated { Finding::TraceTruncated } else { Finding::Unexplained };
        };
        let observe = |event: &Event| {
            Difference::find_max(event, &report.get_value(event)?, reference.get_value(event)?)
        };
        let propagation = propagate_error(replayer, &root_cause, &observe, tolerance);

        let shader = replayer.program.shader();
        let (event, difference) = (&root_cause.error.event, root_cause.error.get_difference());
        let start = Step::new(shader, event, difference);
        let to_step = |value: ChangedValue| Some(Step::new(shader, &value.event, value.observed?));
        Finding::Divergence(Box::new(Divergence {
            cause: classify_cause(&replayer.program, &gpu_trace, event, difference),
            amplification: propagation.amplification.and_then(to_step),
            visible: propagation.visible.and_then(to_step).unwrap_or_else(|| start.clone()),
            start,
            control_divergence: propagation.control_divergence,
            is_perturbed: max_channel_error(report.color, pixel.color) > tolerance,
        }))
    }
}
