//! All of this crate's user-facing text, as `Display` implementations.
//!
//! Each format string is one entry of a translation catalog: a whole message whose arguments are
//! named. An argument is code, a number, a position or another whole message.

use crate::failure::{Failure, FailureKind, HarnessError};
use crate::image::{ImageKind, Position};
use figure::number;
use std::fmt::{self, Display, Formatter};

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        use FailureKind::*;
        let value = format_measurement(self.measurement);
        let percentage = number::fixed(100.0 * self.measurement, 0) + "%";
        let position = self.position.map(|position| position.to_string()).unwrap_or_default();
        match self.kind {
            NotANumber => write!(
                f,
                "The result at {position} is not a number. Look for a division by zero, or for \
                 `sqrt` or `pow` of something negative."
            ),
            Constant => write!(f, "The result is flat: it is {value} everywhere."),
            OutOfRange { min, max } => {
                let [min, max] = [min, max].map(format_measurement);
                write!(
                    f,
                    "It reaches {value} at {position}, and should stay between {min} and {max}."
                )
            }
            MeanOutOfRange { min, max } => {
                let [min, max] = [min, max].map(format_measurement);
                write!(f, "Its average is {value}, and should be between {min} and {max}.")
            }
            RangeTooSmall { min_range } => write!(
                f,
                "Its highest value is only {value} above its lowest, and should be at least \
                 {min_range} above.",
                min_range = format_measurement(min_range)
            ),
            TooFewValues { count: 1, min_count } => {
                write!(f, "It takes only 1 value, and should take {min_count}.")
            }
            TooFewValues { count, min_count } => {
                write!(f, "It takes only {count} different values, and should take {min_count}.")
            }
            NonZeroCorner => write!(f, "At the corner {position} it is {value}, and should be 0."),
            NotEqual { actual, expected } => {
                let [actual, expected] = [actual, expected].map(format_measurement);
                write!(f, "At {position} it gives {actual}, where {expected} is wanted.")
            }
            ValueDiscontinuity => write!(f, "There is a jump of {value} at {position}."),
            SlopeDiscontinuity => {
                write!(f, "There is a sharp corner at {position}: the slope jumps by {value}.")
            }
            CurvatureDiscontinuity => write!(
                f,
                "There is a crease at {position}: the slope has a corner, where its own slope \
                 jumps by {value}."
            ),
            TooRegular => write!(
                f,
                "It is too regular to be noise: {percentage} of its spectrum lies in a few pure \
                 waves."
            ),
            DetailMismatch { width } => write!(
                f,
                "Next to the broadest shapes, details about {width} wide are {value} times as \
                 strong as they should be.",
                width = format_measurement(width)
            ),
            LatticeMissing { cell_count, finest_cell_count: None } => {
                write!(f, "No layer has {cell_count} cells across the tile.")
            }
            LatticeMissing { cell_count, finest_cell_count: Some(finest_cell_count) } => write!(
                f,
                "No layer has {cell_count} cells across the tile. The finest seems to have \
                 {finest_cell_count}."
            ),
            RegionTooLarge => write!(
                f,
                "The patch at {position} runs on, unbroken, over {percentage} of the tile."
            ),
            LeftRightMismatch => write!(
                f,
                "There is a step of {value} at {position}, where the right edge meets the left."
            ),
            TopBottomMismatch => write!(
                f,
                "There is a step of {value} at {position}, where the top meets the bottom."
            ),
            NeighbourTileMismatch => write!(
                f,
                "The edges meet, but the tile next door is another picture: at {position} it \
                 differs from the first by {value}."
            ),
            Seam => write!(f, "A straight seam runs through {position}, with a step of {value}."),
            RepeatedDetail => write!(
                f,
                "The pattern repeats inside the tile: its fine detail is a {percentage} match for \
                 itself, a half or a third of a tile away."
            ),
            RepeatedCopies => {
                write!(f, "The pattern repeats inside the tile: it fits across it {value} times.")
            }
            DependsOnSineError => write!(
                f,
                "On a GPU whose sines are off by 0.0002, the value at {position} changes by \
                 {value}."
            ),
            DependsOnDivisionError => write!(
                f,
                "On a GPU whose divisions are off in their last two bits, the value at {position} \
                 changes by {value}."
            ),
            UndefinedBehavior { line, cause } => {
                write!(f, "At {position}, GPUs are free to disagree about line {line}: {cause}.")
            }
            Custom { ref template } => {
                let message = template.replace("{n}", &value).replace("{%}", &percentage);
                f.write_str(&message.replace("{place}", &position))
            }
        }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let [x, y] = self.point.to_array().map(|coordinate| format_decimal(coordinate, 2));
        match self.image_kind {
            ImageKind::Plot => write!(f, "x = {x}"),
            ImageKind::Table => {
                let [column, row] = self.point.as_ivec2().to_array();
                write!(f, "row {row}, column {column}")
            }
            _ => write!(f, "({x}, {y})"),
        }
    }
}

impl Display for HarnessError<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::MissingFunction { signature, cause } => write!(
                f,
                "the checks need `{signature}`, and the starter’s other functions under their own \
                 names ({cause})"
            ),
        }
    }
}

/// Enough digits to distinguish `value` from a limit that it only just exceeds.
fn format_measurement(value: f32) -> String {
    if value != 0.0 && !(0.01..1000.0).contains(&value.abs()) {
        return number::scientific(value);
    }
    let is_near_integer = (value - value.round()).abs() < 0.005;
    format_decimal(value, if is_near_integer { 3 } else { 2 })
}

fn format_decimal(value: f32, max_decimals: usize) -> String {
    number::fixed(value, max_decimals).trim_end_matches('0').trim_end_matches('.').into()
}
