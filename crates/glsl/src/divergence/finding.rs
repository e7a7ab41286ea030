//! The result of a search.

use super::cause::Cause;
use super::propagation::ControlDivergence;
use super::step::Step;
use crate::source::READER;
use crate::{Diagnostic, File, Severity, Span};

/// `Display` gives the explanation, with code between backticks.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Divergence(Box<Divergence>),
    /// The GPU and the CPU agree at this pixel.
    Agrees,
    /// The probe agrees with the CPU though the image does not: instrumentation removed the error.
    /// Holds a step at which the CPU alone finds that an error of one ULP would be visible.
    /// Without one, rounding does not explain the difference.
    NotReproduced(Option<Box<Step>>),
    /// The pixel takes more steps than are traced, and the cause is not among the traced ones.
    TraceTruncated,
    /// No value that the GPU reported accounts for its colour.
    Unexplained,
}

impl Finding {
    /// The line of the user's text to point at.
    pub fn get_line(&self) -> Option<u32> {
        self.get_markers().first().map(|marker| marker.get_step().line)
    }

    /// The steps to mark in the editor, in order of execution.
    pub fn get_markers(&self) -> Vec<Marker<'_>> {
        match self {
            Finding::Divergence(found) if found.start == found.visible => {
                vec![Marker::Start(&found.start)]
            }
            Finding::Divergence(found) => {
                vec![Marker::Start(&found.start), Marker::Visible(&found.visible)]
            }
            Finding::NotReproduced(Some(step)) => vec![Marker::Sensitive(step)],
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    pub cause: Cause,
    /// Where the error starts. Its `cpu` is computed from the GPU's own inputs.
    pub start: Step,
    /// The step that amplifies the error most, if one does so by a large factor.
    pub amplification: Option<Step>,
    /// Where the error exceeds the tolerance. This may be `start`.
    pub visible: Step,
    /// Set if control flow differs from `visible` on.
    pub control_divergence: Option<ControlDivergence>,
    /// The probe's colour is not the image's, so the GPU's values are only representative.
    pub is_perturbed: bool,
}

/// A step and its role in a finding. `Display` gives a message to show at the step's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker<'a> {
    Start(&'a Step),
    Visible(&'a Step),
    Sensitive(&'a Step),
}

impl Marker<'_> {
    pub fn get_step(&self) -> &Step {
        let (Marker::Start(step) | Marker::Visible(step) | Marker::Sensitive(step)) = self;
        step
    }

    /// `files` are those of the shader that was searched.
    pub fn to_diagnostic(self, files: &[File]) -> Diagnostic {
        let Step { line, range, .. } = self.get_step();
        let span =
            Span { file: READER, line: *line, start: range.start as u32, end: range.end as u32 };
        Diagnostic::new(files, span, Severity::Info, self)
    }
}
