//! Finds where a pixel is sensitive to rounding, without the GPU, by injecting errors of one ULP.

use super::difference::{Difference, max_channel_error};
use super::propagation::propagate_error;
use super::replay::{LocalError, Replayer};
use super::root_cause::find_root_cause;
use super::step::Step;
use crate::tree::Scalar;
use crate::{Event, Point, Trace};

/// The fraction of the observed error that rounding must reproduce to be named as its cause.
const MIN_REPRODUCED_FRACTION: f32 = 1.0 / 16.0;

/// An error of `ulp_count` in `event`, if that is an operation whose result was rounded.
fn synthesize_error(event: &Event, ulp_count: i32) -> Option<LocalError> {
    let is_float_operation =
        matches!(event.point, Point::Operation(_)) && event.ty.scalar() == Some(Scalar::Float);
    // A result whose low byte is zero is assumed to be exact.
    let is_rounded = |bits: u32| bits & 0xff != 0 && f32::from_bits(bits).is_normal();
    let perturb =
        |&bits: &u32| if is_rounded(bits) { bits.wrapping_add_signed(ulp_count) } else { bits };
    let gpu_value: Vec<_> = event.value.iter().map(perturb).collect();
    (is_float_operation && gpu_value != event.value)
        .then(|| LocalError { event: event.clone(), gpu_value })
}

pub(super) fn find_sensitive_step(
    replayer: &mut Replayer,
    reference: &Trace,
    observed_error: f32,
    tolerance: f32,
) -> Option<Step> {
    let min_effect = tolerance.max(observed_error.min(1.0) * MIN_REPRODUCED_FRACTION);
    let (errors, perturbed_color) = [1, -1].into_iter().find_map(|ulp_count| {
        let events = reference.events.iter();
        let errors: Vec<_> =
            events.filter_map(|event| synthesize_error(event, ulp_count)).collect();
        let color = replayer.trace_with_errors(&errors, None).color;
        (max_channel_error(color, reference.color) > min_effect).then_some((errors, color))
    })?;
    let root_cause = find_root_cause(replayer, &errors, reference.color, perturbed_color)?;
    let observe = |event: &Event| {
        let is_computed = matches!(event.point, Point::Operation(_) | Point::Write(_));
        is_computed.then(Difference::default)
    };
    let visible = propagate_error(replayer, &root_cause, &observe, tolerance).visible?;
    Some(Step::new(replayer.program.shader(), &visible.event, Difference::default()))
}
