//! One executed operation, located in the user's text.

use super::difference::Difference;
use super::operation::Operation;
use crate::source::READER;
use crate::tree::Scalar;
use crate::{Event, Frame, Shader};
use std::ops::Range;

/// One operation and its result on both sides. Of a vector, the component that differs most.
#[derive(Clone, Debug)]
pub struct Step {
    /// In the user's text. For included code it is the line of the call that leads there.
    pub line: u32,
    /// Byte offsets into the user's text. Empty if none of the user's code leads there.
    pub range: Range<usize>,
    pub included: Option<IncludeLocation>,
    pub operation: Operation,
    /// The iteration of the innermost enclosing loop, from 1.
    pub iteration: Option<u32>,
    pub scalar: Scalar,
    pub component: usize,
    pub gpu: f64,
    pub cpu: f64,
}

/// Compares `gpu` and `cpu` by their bits, so that a step with a NaN equals itself.
impl PartialEq for Step {
    fn eq(&self, other: &Step) -> bool {
        let get_bits = |step: &Step| [step.gpu, step.cpu].map(f64::to_bits);
        (&self.range, &self.included, &self.operation, self.iteration, get_bits(self))
            == (&other.range, &other.included, &other.operation, other.iteration, get_bits(other))
    }
}

/// A position in an included file.
#[derive(Clone, Debug, PartialEq)]
pub struct IncludeLocation {
    pub file: String,
    pub line: u32,
    /// `None` in the initializer of a global.
    pub function: Option<String>,
}

impl Step {
    pub(super) fn new(shader: &Shader, event: &Event, difference: Difference) -> Step {
        let frames = event.path.iter().rev();
        let frame_spans =
            frames.clone().map(|(Frame::Call { span, .. } | Frame::Loop { span, .. })| *span);
        let include = event.span.find_outermost_include(&shader.files);
        let mut spans = [event.span].into_iter().chain(frame_spans).chain(include);
        let user_span = spans.find(|span| span.file == READER);
        let (line, range) = user_span.map_or((1, 0..0), |span| (span.line, span.range()));
        let function = frames.clone().find_map(|frame| match frame {
            Frame::Call { function, .. } => Some(shader[*function].name.clone()),
            Frame::Loop { .. } => None,
        });
        let iteration = frames.clone().find_map(|frame| match frame {
            Frame::Loop { iteration, .. } => Some(iteration + 1),
            Frame::Call { .. } => None,
        });
        let included = include.map(|_| {
            let file = shader.files[event.span.file as usize].name.clone();
            IncludeLocation { file, line: event.span.line, function }
        });
        let operation = Operation::from_event(shader, event);
        let scalar = event.ty.scalar().unwrap_or(Scalar::Float);
        let Difference { component, gpu, cpu } = difference;
        Step { line, range, included, operation, iteration, scalar, component, gpu, cpu }
    }
}
