//! An output size as text, such as `1920x1080`.

pub const MAX_SIDE: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    Syntax,
    OutOfRange,
}

pub fn format([width, height]: [u32; 2]) -> String {
    format!("{width}x{height}")
}

/// Takes two integers with `x`, `×`, `*`, `by`, a comma or spaces between them, in either case and
/// in full-width forms too.
pub fn parse(text: &str) -> Result<[u32; 2], SizeError> {
    let normalize = |character: char| match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    };
    let text = text.chars().map(normalize).collect::<String>().to_ascii_lowercase();
    let text = text.replace("px", " ");
    let (width, height) = (text.trim().split_once(['x', '×', '✕', '*', ',']))
        .or_else(|| text.split_once("by"))
        .or_else(|| text.trim().split_once(char::is_whitespace))
        .ok_or(SizeError::Syntax)?;
    let parse_side = |side: &str| {
        let digits = side.trim();
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_integer.then(|| digits.parse().unwrap_or(u32::MAX)).ok_or(SizeError::Syntax)
    };
    check([parse_side(width)?, parse_side(height)?])
}

pub(crate) fn check(size: [u32; 2]) -> Result<[u32; 2], SizeError> {
    let is_in_range = size.iter().all(|side| (1..=MAX_SIDE).contains(side));
    is_in_range.then_some(size).ok_or(SizeError::OutOfRange)
}
