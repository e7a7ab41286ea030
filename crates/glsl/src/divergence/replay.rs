//! Reruns the pixel on the CPU, with some of the GPU's errors injected.

use super::difference::Difference;
use super::probe::ProbeReport;
use crate::rewrite::taps;
use crate::tree::Scalar;
use crate::{Detail, Error, Event, Program, Trace};
use std::collections::HashMap;

/// Identifies an event by its point, calls and loop iterations, in any run of the pixel.
fn get_key(event: &Event) -> Option<u32> {
    taps::key(event.point, &event.path)
}

/// The index of the last event with each key.
fn index_by_key<'a>(events: impl Iterator<Item = &'a Event>) -> HashMap<u32, usize> {
    events.enumerate().filter_map(|(index, event)| Some((get_key(event)?, index))).collect()
}

/// A value that the GPU and the CPU compute differently from the same inputs.
#[derive(Clone)]
pub(super) struct LocalError {
    /// Its value is the CPU's, from the GPU's inputs.
    pub event: Event,
    pub gpu_value: Vec<u32>,
}

impl LocalError {
    pub fn get_difference(&self) -> Difference {
        Difference::find_max(&self.event, &self.gpu_value, &self.event.value).unwrap_or_default()
    }

    /// `value` with this error added. Its inputs may differ slightly from the GPU's.
    fn inject_into(&self, value: &[u32]) -> Vec<u32> {
        let is_float = self.event.ty.scalar() == Some(Scalar::Float);
        let inject = |((&value, &cpu), &gpu): ((&u32, &u32), &u32)| {
            let error = f32::from_bits(gpu) - f32::from_bits(cpu);
            match value == cpu {
                true => gpu,
                false if is_float && error.is_finite() => (f32::from_bits(value) + error).to_bits(),
                false => value,
            }
        };
        value.iter().zip(&self.event.value).zip(&self.gpu_value).map(inject).collect()
    }
}

pub(super) struct IndexedTrace {
    pub trace: Trace,
    by_key: HashMap<u32, usize>,
}

impl IndexedTrace {
    pub fn new(trace: Trace) -> Self {
        Self { by_key: index_by_key(trace.events.iter()), trace }
    }

    /// This trace's value for an `event` of another trace, if it has a matching one.
    pub fn get_value(&self, event: &Event) -> Option<&[u32]> {
        Some(&self.trace.events[*self.by_key.get(&get_key(event)?)?].value)
    }
}

pub(super) struct Replayer {
    pub program: Program,
    pub frag_coord: [f32; 2],
}

impl Replayer {
    /// Runs with no errors injected.
    pub fn trace_reference(&mut self) -> Result<IndexedTrace, Box<Error>> {
        let mut trace =
            self.program.trace_with(self.frag_coord, Detail::Operations, &mut |_| None)?;
        trace.stopped.take().map_or_else(|| Ok(IndexedTrace::new(trace)), Err)
    }

    /// Cannot fail once [`trace_reference`](Self::trace_reference) has succeeded.
    fn trace_with(&mut self, replace: &mut dyn FnMut(&Event) -> Option<Vec<u32>>) -> Trace {
        self.program.trace_with(self.frag_coord, Detail::Operations, replace).unwrap_or_default()
    }

    /// Follows the GPU's path, computing each value from the GPU's own inputs.
    pub fn trace_with_gpu_values(&mut self, report: &ProbeReport) -> (Trace, Vec<LocalError>) {
        let mut errors = Vec::new();
        let trace = self.trace_with(&mut |event| {
            let gpu_value = report.get_value(event)?;
            Difference::find_max(event, &gpu_value, &event.value)?;
            errors.push(LocalError { event: event.clone(), gpu_value: gpu_value.clone() });
            Some(gpu_value)
        });
        (trace, errors)
    }

    /// Runs with only `errors` injected. `correction` is an event and a value that overrides it.
    pub fn trace_with_errors(
        &mut self,
        errors: &[LocalError],
        correction: Option<(&Event, &[u32])>,
    ) -> Trace {
        let by_key = index_by_key(errors.iter().map(|error| &error.event));
        self.trace_with(&mut |event| match correction {
            Some((target, value)) if target.point == event.point && target.path == event.path => {
                Some(value.into())
            }
            _ => Some(errors[*by_key.get(&get_key(event)?)?].inject_into(&event.value)),
        })
    }
}
