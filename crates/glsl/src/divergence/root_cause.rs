//! Of all the GPU's local errors, finds one that changes the colour.
//!
//! With none of them the CPU gives its own colour, and with all of them the GPU's. So bisection
//! finds an error that moves the colour past the midpoint.

use super::difference::max_channel_error;
use super::operation::{find_points, is_trigonometric};
use super::replay::{LocalError, Replayer};

/// The fraction of the colour's error that sines must cause by themselves to be the root cause.
const MIN_SINE_FRACTION: f32 = 1.0 / 8.0;
/// The fraction that all local errors together must cause for there to be a root cause.
const MIN_EXPLAINED_FRACTION: f32 = 0.5;

pub(super) struct RootCause {
    /// Errors that leave the colour near the CPU's.
    pub earlier_errors: Vec<LocalError>,
    /// The error that then moves it.
    pub error: LocalError,
}

pub(super) fn find_root_cause(
    replayer: &mut Replayer,
    errors: &[LocalError],
    cpu_color: [f32; 4],
    gpu_color: [f32; 4],
) -> Option<RootCause> {
    // A sine hash is sensitive to every rounding error, but only replacing the sine would fix it.
    let sine_points = find_points(replayer.program.shader(), is_trigonometric);
    let sine_errors: Vec<_> =
        errors.iter().filter(|error| sine_points.contains(&error.event.point)).cloned().collect();
    for (candidates, min_fraction) in
        [(&sine_errors[..], MIN_SINE_FRACTION), (errors, MIN_EXPLAINED_FRACTION)]
    {
        let mut measure_effect = |count: usize| {
            max_channel_error(
                replayer.trace_with_errors(&candidates[..count], None).color,
                cpu_color,
            )
        };
        let total_effect = measure_effect(candidates.len());
        if total_effect < min_fraction * max_channel_error(gpu_color, cpu_color)
            || total_effect == 0.0
        {
            continue;
        }
        let (mut low, mut high) = (0, candidates.len());
        while high - low > 1 {
            let middle = low.midpoint(high);
            if measure_effect(middle) >= total_effect / 2.0 {
                high = middle;
            } else {
                low = middle;
            }
        }
        let error = candidates.get(low)?.clone();
        return Some(RootCause { earlier_errors: candidates[..low].into(), error });
    }
    None
}
