//! The messages of [`Undefined`].

use crate::lower::Undefined;
use std::fmt::{self, Display, Formatter};

/// `operand` holds the formatted components of the operand at fault, if there is one.
pub(super) fn write_hazard(
    f: &mut Formatter,
    message: Undefined,
    [x, y]: [u32; 2],
    variable: Option<&str>,
    operand: &[String],
) -> fmt::Result {
    let values = operand.join(", ");
    match (message, variable) {
        (Undefined::Unset, Some(name)) => {
            write!(f, "`{name}` is read before it has been given a value (seen at pixel {x}, {y})")
        }
        (Undefined::IndexOutOfRange, Some(name)) => write!(
            f,
            "this index is out of range for `{name}` (seen at pixel {x}, {y} with {values})"
        ),
        _ if operand.is_empty() => write!(f, "{message} (seen at pixel {x}, {y})"),
        (_, Some(name)) => write!(f, "{message} (seen at pixel {x}, {y} with `{name}` = {values})"),
        (_, None) => write!(f, "{message} (seen at pixel {x}, {y} with {values})"),
    }
}

impl Display for Undefined {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "this makes a NaN, which is not a number",
            Self::DivisionByZero => "this divides by zero",
            Self::PowOfNegative => "`pow` of a negative number is undefined",
            Self::PowOfZero => "`pow` of zero is undefined unless the power is above zero",
            Self::RootOfNegative => "the square root of a negative number is undefined",
            Self::LogOfNonPositive => "a logarithm is undefined at zero and below",
            Self::OutsideDomain => "this function is undefined for this argument",
            Self::AtanOfOrigin => "`atan(0.0, 0.0)` is undefined",
            Self::NormalizedZero => "a vector of length zero cannot be normalized",
            Self::ReversedSmoothstep => {
                "`smoothstep` is undefined unless its first edge is below its second"
            }
            Self::ReversedClamp => "`clamp` is undefined when its minimum is above its maximum",
            Self::RemainderOfNegative => "`%` with a negative number is undefined",
            Self::ShiftOutOfRange => "a shift is undefined unless it is by 0 to 31 bits",
            Self::NegativeToUint => {
                "converting a negative float to `uint` is undefined: go through `int`"
            }
            Self::TooBigForInteger => "this number does not fit in a 32-bit integer",
            Self::IndexOutOfRange => "this index is out of range",
            Self::Unset => "this is read before it has been given a value",
            Self::MissingReturn => "this function ended without returning a value",
        })
    }
}
