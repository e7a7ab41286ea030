//! Numbers as readers type or paste them: `0,7`, `−2`, `１２`, `1 024`.

use crate::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberError {
    NotANumber,
    /// The separator in text such as `1,250` may mark either decimals or thousands.
    Ambiguous(f32, f32),
}

/// Why a field does not use the text that was typed into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldError {
    Parse(NumberError),
    OutOfRange(NumberRange),
}

/// Tells the reader which value a field uses instead of `text`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldCorrection<'a> {
    pub label: &'a str,
    pub text: &'a str,
    pub error: FieldError,
    pub value: f32,
}

/// The values that a field accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NumberRange {
    pub min: f32,
    pub max: f32,
    pub is_integer: bool,
}

impl NumberRange {
    pub const UNBOUNDED: NumberRange =
        NumberRange { min: f32::MIN, max: f32::MAX, is_integer: false };

    /// The nearest accepted value.
    pub fn clamp(&self, value: f32) -> f32 {
        if self.is_integer { value.round() } else { value }.max(self.min).min(self.max)
    }

    pub fn contains(&self, value: f32) -> bool {
        self.clamp(value) == value
    }

    /// The result is not clamped: the range only decides between two interpretations of `text`.
    pub fn parse(&self, text: &str) -> Result<f32, NumberError> {
        let text = normalize_characters(text);
        let parse = |decimal, group| parse_with_separators(text.trim(), decimal, group);
        match (parse('.', ','), parse(',', '.')) {
            // GLSL's own notation wins wherever a fraction is possible.
            (Some(value), _) if !self.is_integer && !text.contains(',') => Ok(value),
            (Some(first), Some(second)) if first != second => {
                match (self.contains(first), self.contains(second)) {
                    (true, false) => Ok(first),
                    (false, true) => Ok(second),
                    _ => Err(NumberError::Ambiguous(first, second)),
                }
            }
            (first, second) => first.or(second).ok_or(NumberError::NotANumber),
        }
    }
}

/// Replaces the characters that input methods and word processors produce with their ASCII forms.
pub fn normalize_characters(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let normalize = |character: char| match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        // A Japanese input method turns the minus, period and comma keys into these three.
        'ー' | '−' | '\u{2010}'..='\u{2015}' => '-',
        '。' => '.',
        '、' => ',',
        '’' => '\'',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    text.chars().map(normalize).collect()
}

fn parse_with_separators(text: &str, decimal: char, group: char) -> Option<f32> {
    let (integer, fraction) = text.split_at(text.find(decimal).unwrap_or(text.len()));
    let mut groups = integer.split([group, ' ', '\'']);
    let mut digits = String::from(groups.next()?);
    let leading = digits.trim_start_matches(['-', '+']);
    let can_be_grouped = (1..=3).contains(&leading.len()) && !leading.starts_with('0');
    for group in groups {
        if !can_be_grouped || group.len() != 3 || !group.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits += group;
    }
    if let Some(fraction) = fraction.get(1..) {
        digits.extend([".", fraction]);
    }
    number::parse(&digits)
}
