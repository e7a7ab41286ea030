//! Why an answer fails, as data. The text is in the `messages` module.

use crate::image::Position;
use glam::Vec2;
use glsl::{Diagnostic, Undefined};

/// The first check that an answer fails. `Display` gives the message, with code between backticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub kind: FailureKind,
    /// The number that `kind` documents, or 0.
    pub measurement: f32,
    pub position: Option<Position>,
    /// The index in `Rubric::mistakes` of the first mistake that matches the answer.
    pub mistake_index: Option<usize>,
}

/// Each variant's comment says what its measurement is.
#[derive(Clone, Debug, PartialEq)]
pub enum FailureKind {
    NotANumber,
    /// The constant value.
    Constant,
    /// The value.
    OutOfRange {
        min: f32,
        max: f32,
    },
    /// The mean.
    MeanOutOfRange {
        min: f32,
        max: f32,
    },
    /// The maximum less the minimum.
    RangeTooSmall {
        min_range: f32,
    },
    /// `count`.
    TooFewValues {
        count: usize,
        min_count: usize,
    },
    /// The value.
    NonZeroCorner,
    /// The absolute difference.
    NotEqual {
        actual: f32,
        expected: f32,
    },
    /// The size of the discontinuity.
    ValueDiscontinuity,
    /// The size of the discontinuity.
    SlopeDiscontinuity,
    /// The size of the discontinuity.
    CurvatureDiscontinuity,
    /// The fraction of the power that is in the strongest bins.
    TooRegular,
    /// The actual amplitude at `width` over the expected one.
    DetailMismatch {
        width: f32,
    },
    /// `finest_cell_count`, if any lattice was found.
    LatticeMissing {
        cell_count: f32,
        finest_cell_count: Option<f32>,
    },
    /// The fraction of the tile that the region covers.
    RegionTooLarge,
    /// The absolute difference.
    LeftRightMismatch,
    /// The absolute difference.
    TopBottomMismatch,
    /// The absolute difference.
    NeighbourTileMismatch,
    /// The size of the discontinuity.
    Seam,
    /// The correlation with a shifted copy.
    RepeatedDetail,
    /// The number of copies along an axis.
    RepeatedCopies,
    /// The change in the value.
    DependsOnSineError,
    /// The change in the value.
    DependsOnDivisionError,
    UndefinedBehavior {
        line: u32,
        cause: Undefined,
    },
    /// A check's own `message`, with the measurement of its property.
    Custom {
        template: String,
    },
}

/// `Ok(None)` is a pass. The error says why the program does not compile or does not terminate.
pub type CheckResult = Result<Option<Violation>, Vec<Diagnostic>>;

/// What one measurement found, before the grader turns it into a [`Failure`].
#[derive(Clone)]
pub struct Violation {
    pub kind: FailureKind,
    pub measurement: f32,
    pub point: Option<Vec2>,
}

impl Violation {
    pub fn new(kind: FailureKind, measurement: f32) -> Violation {
        Violation { kind, measurement, point: None }
    }

    pub fn with_point(self, point: Vec2) -> Violation {
        Violation { point: Some(point), ..self }
    }
}

/// An error in the harness that calls the reader's functions.
pub enum HarnessError<'a> {
    /// `cause` is the compiler's message.
    MissingFunction { signature: &'a str, cause: &'a str },
}
