//! Classifies the error at which a divergence starts.

use super::difference::Difference;
use super::operation::{find_expression, is_trigonometric};
use crate::source::READER;
use crate::tree::{Builtin, ExprKind, Scalar};
use crate::{Event, Program, Trace, Undefined};
use texture::{BoundTexture, Filter, Texels};
use vm::ReadMode;

/// The largest [`Difference::get_scaled_error`] that is attributed to rounding.
const MAX_ROUNDING_ERROR: f64 = 1e-5;
/// The largest error that is attributed to filtering one level of an 8-bit texture: on each of
/// three axes, one step for the weight and one for the result.
const MAX_FILTER_ERROR: f64 = 6.0 / 255.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// `sin`, `cos` or `tan`, whose accuracy GLSL ES does not specify.
    Sine,
    /// `mod` is off by one period.
    Period,
    Derivative,
    Texture(TextureCause),
    Undefined(Undefined),
    /// Only the last digits differ.
    Rounding,
    /// As `Other`, but the pixel has an undefined result on this line of the user's text. A
    /// compiler that folds one may corrupt other values, as llvmpipe does in a probe.
    UndefinedElsewhere {
        kind: Undefined,
        line: u32,
    },
    /// More than the last digits differ, for none of the reasons above.
    Other,
}

/// Why a texture function differs although its arguments do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureCause {
    /// The nearest filter chose another texel.
    TexelChoice,
    FilterWeights,
    /// The choice of mip level, or the filter's weights.
    MipLevel,
    /// A fetch from a float texture, which each side has drawn for itself.
    BufferContents,
    /// As `BufferContents`, but through a filter, which may be the cause instead.
    SampledBuffer,
}

fn classify_texture_read(
    bound: &BoundTexture,
    mode: ReadMode,
    difference: Difference,
) -> Option<TextureCause> {
    let is_buffer = matches!(bound.texture.get_texels(), Texels::Floats(_));
    match mode {
        ReadMode::Size => None,
        ReadMode::Fetch => is_buffer.then_some(TextureCause::BufferContents),
        _ if is_buffer => Some(TextureCause::SampledBuffer),
        _ if bound.uses_mipmaps() => Some(TextureCause::MipLevel),
        _ if bound.sampler.filter == Filter::Nearest => {
            (difference.get_abs_error() > MAX_ROUNDING_ERROR).then_some(TextureCause::TexelChoice)
        }
        _ => {
            (difference.get_abs_error() <= MAX_FILTER_ERROR).then_some(TextureCause::FilterWeights)
        }
    }
}

/// `gpu_trace` is the CPU's trace along the GPU's path, and holds `event`.
pub(super) fn classify_cause(
    program: &Program,
    gpu_trace: &Trace,
    event: &Event,
    difference: Difference,
) -> Cause {
    use Builtin::{DFdx, DFdy, Fwidth, Mod};
    let expr = find_expression(program.shader(), event.point);
    let builtin = expr.and_then(|expr| match expr.kind {
        ExprKind::Builtin(builtin, _) => Some(builtin),
        _ => None,
    });
    let bound = event.texture_slot.and_then(|slot| program.get_texture(slot));
    if let Some((bound, function)) = bound.zip(builtin.and_then(Builtin::as_texture_function))
        && let Some(cause) = classify_texture_read(bound, function.mode, difference)
    {
        return Cause::Texture(cause);
    }
    let is_float = event.ty.scalar() == Some(Scalar::Float);
    let span = expr.map_or(event.span, |expr| expr.span);
    let undefined = gpu_trace.hazards.iter().find(|hazard| {
        let is_inside = span.to(hazard.span) == span || builtin.is_none();
        hazard.statement == event.statement && is_inside
    });
    let min_magnitude = difference.gpu.abs().min(difference.cpu.abs());
    let is_at_discontinuity = min_magnitude < difference.get_abs_error() / 100.0;
    match (builtin, undefined) {
        _ if expr.is_some_and(is_trigonometric) => Cause::Sine,
        (Some(DFdx | DFdy | Fwidth), _) => Cause::Derivative,
        _ if is_float && difference.get_scaled_error() <= MAX_ROUNDING_ERROR => Cause::Rounding,
        (_, Some(undefined)) => Cause::Undefined(undefined.kind),
        // GLSL does not require a GPU to make or to propagate a NaN.
        _ if difference.cpu.is_nan() => Cause::Undefined(Undefined::NotANumber),
        (Some(Mod), _) if is_at_discontinuity => Cause::Period,
        _ => match gpu_trace.hazards.iter().find(|hazard| hazard.span.file == READER) {
            Some(hazard) => Cause::UndefinedElsewhere { kind: hazard.kind, line: hazard.span.line },
            None => Cause::Other,
        },
    }
}
