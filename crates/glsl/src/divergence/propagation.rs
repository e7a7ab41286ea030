//! Follows one error forward, to where it is amplified and where it becomes visible.

use super::difference::{Difference, max_channel_error};
use super::operation::{find_points, is_modulo};
use super::replay::{IndexedTrace, Replayer};
use super::root_cause::RootCause;
use crate::tree::Scalar;
use crate::{Event, Frame, Point};

/// How many values are tested for whether the colour depends on them. Each test is a replay.
const MAX_CANDIDATES: usize = 8;
/// The smallest factor of growth in one step that is reported.
const MIN_AMPLIFICATION: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlDivergence {
    Branch,
    /// One side exits a loop before the other.
    Loop,
}

/// A value that the error changes.
#[derive(Clone)]
pub(super) struct ChangedValue {
    pub event: Event,
    /// Between the replays with and without the error.
    simulated: Difference,
    /// Between the GPU and the CPU, if both computed the value and the results differ.
    pub observed: Option<Difference>,
}

#[derive(Default)]
pub(super) struct ErrorPropagation {
    pub amplification: Option<ChangedValue>,
    /// `None` if the error is no more visible anywhere than at its start.
    pub visible: Option<ChangedValue>,
    pub control_divergence: Option<ControlDivergence>,
}

/// `observe` gives the values to report for an event. An event that has none is skipped.
pub(super) fn propagate_error(
    replayer: &mut Replayer,
    root_cause: &RootCause,
    observe: &dyn Fn(&Event) -> Option<Difference>,
    tolerance: f32,
) -> ErrorPropagation {
    let RootCause { earlier_errors, error } = root_cause;
    let errors = [&earlier_errors[..], std::slice::from_ref(error)].concat();
    let perturbed = replayer.trace_with_errors(&errors, None);
    let baseline = IndexedTrace::new(replayer.trace_with_errors(earlier_errors, None));
    let compare = |event: &Event| {
        let simulated = Difference::find_max(event, &event.value, baseline.get_value(event)?)?;
        Some(ChangedValue { event: event.clone(), simulated, observed: observe(event) })
    };
    let changes: Vec<_> = perturbed.events.iter().filter_map(compare).collect();
    let start = error.get_difference();
    if start.get_scaled_error() > tolerance.into() {
        let control_divergence = find_control_divergence(&error.event, &changes);
        return ErrorPropagation { control_divergence, ..ErrorPropagation::default() };
    }
    let modulo_points = find_points(replayer.program.shader(), is_modulo);
    // A value may have a large error and not affect the colour: correcting it then changes little.
    let total_effect = max_channel_error(perturbed.color, baseline.trace.color);
    let mut affects_color = |change: &ChangedValue| {
        let correction = baseline.get_value(&change.event).map(|value| (&change.event, value));
        let corrected_color = replayer.trace_with_errors(&errors, correction).color;
        max_channel_error(corrected_color, baseline.trace.color) <= total_effect / 2.0
    };
    let is_visible = |&index: &usize| {
        let ChangedValue { observed, simulated, .. } = &changes[index];
        observed.is_some() && simulated.get_scaled_error() > tolerance.into()
    };
    let candidates: Vec<_> = (0..changes.len()).filter(is_visible).take(MAX_CANDIDATES).collect();
    let chosen =
        candidates.iter().find(|&&index| affects_color(&changes[index])).or(candidates.first());
    let last_observed = changes.iter().rposition(|change| change.observed.is_some());
    let Some(mut index) = chosen.copied().or(last_observed) else {
        return ErrorPropagation::default();
    };
    // A product that goes straight into `fract` becomes visible only as the result of `fract`.
    if let Some(next) = changes.get(index + 1).filter(|next| next.observed.is_some()) {
        index += usize::from(modulo_points.contains(&next.event.point));
    }
    ErrorPropagation {
        amplification: find_amplification(start, &changes[..index], &mut affects_color),
        control_divergence: find_control_divergence(&changes[index].event, &changes[index + 1..]),
        visible: Some(changes[index].clone()),
    }
}

/// Of the values that affect the colour, the one whose error exceeds all earlier ones by the
/// largest factor.
fn find_amplification(
    start: Difference,
    changes: &[ChangedValue],
    affects_color: &mut dyn FnMut(&ChangedValue) -> bool,
) -> Option<ChangedValue> {
    let mut changes: Vec<_> = changes.iter().filter(|change| change.observed.is_some()).collect();
    for _ in 0..MAX_CANDIDATES {
        let (mut max_error, mut max_factor, mut best_index) =
            (start.get_abs_error(), MIN_AMPLIFICATION, None);
        for (index, change) in changes.iter().enumerate() {
            let error = change.simulated.get_abs_error();
            if error / max_error >= max_factor {
                (max_factor, best_index) = (error / max_error, Some(index));
            }
            max_error = max_error.max(error);
        }
        let change = changes.remove(best_index?);
        if affects_color(change) {
            return Some(change.clone());
        }
    }
    None
}

/// The branch or loop that `event` decides, if `later_changes` lead straight to its condition.
fn find_control_divergence(
    event: &Event,
    later_changes: &[ChangedValue],
) -> Option<ControlDivergence> {
    let is_condition = |event: &Event| matches!(event.point, Point::Condition(_));
    let is_bool = |event: &Event| event.ty.scalar() == Some(Scalar::Bool);
    let mut later_events = later_changes.iter().map(|change| &change.event);
    let next = later_events.find(|next| is_condition(next) || !is_bool(next));
    match next.filter(|next| is_condition(next)).map(|next| (next.statement, next.path.last())) {
        Some((Some(id), Some(Frame::Loop { statement, .. }))) if id == *statement => {
            Some(ControlDivergence::Loop)
        }
        Some(_) => Some(ControlDivergence::Branch),
        None => is_bool(event).then_some(ControlDivergence::Branch),
    }
}
