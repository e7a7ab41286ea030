//! Parses one check: ``[not] [`expression`] property [arguments] [| message]``.

use crate::error::{ParseError, Result};
use exercise::{Check, Property};
use figure::{TOLERANCE, number};

/// Another fade changes the balance of detail by up to 1.2, and another octave by about 2.
const DEFAULT_LIKE_FACTOR: f32 = 1.4;
const DEFAULT_BIN_COUNT: usize = 128;

pub fn parse_check(line: &str) -> Result<Check> {
    try_parse_check(line).ok_or_else(|| ParseError::InvalidCheck { line: line.into() })
}

fn try_parse_check(line: &str) -> Option<Check> {
    let (rule, message) = match line.split_once(" | ") {
        Some((rule, message)) => (rule, Some(message.trim().to_owned())),
        None => (line, None),
    };
    let negated_rule = rule.strip_prefix("not ");
    let (expression, rule) = split_code_span(negated_rule.unwrap_or(rule))?;
    let property = parse_property(rule)?;
    Some(Check { is_negated: negated_rule.is_some(), expression, property, message })
}

fn parse_property(text: &str) -> Option<Property> {
    let (name, arguments) = text.split_once(' ').unwrap_or((text, ""));
    let (other, numbers) = split_code_span(arguments)?;
    let numbers: Vec<_> = numbers.split_whitespace().map(number::parse).collect::<Option<_>>()?;
    Some(match (name, other, &numbers[..]) {
        ("within", None, &[min, max]) => Property::Within { min, max },
        ("mean", None, &[min, max]) => Property::Mean { min, max },
        ("spans", None, &[min_range]) => Property::Spans { min_range },
        ("distinct", None, &[count]) => Property::Distinct { min_count: count as usize },
        ("zeros", None, []) => Property::Zeros,
        ("equals", Some(other), []) => Property::Equals { other, tolerance: TOLERANCE },
        ("equals", Some(other), &[tolerance]) => Property::Equals { other, tolerance },
        ("matches", None, &[tolerance]) => Property::Matches { tolerance },
        ("continuous", None, []) => Property::Continuous { max_order: 0 },
        ("smooth", None, []) => Property::Continuous { max_order: 1 },
        ("uncreased", None, []) => Property::Continuous { max_order: 2 },
        ("irregular", None, []) => Property::Irregular { bin_count: DEFAULT_BIN_COUNT },
        ("irregular", None, &[count]) => Property::Irregular { bin_count: count as usize },
        ("like", Some(other), []) => Property::Like { other, max_factor: DEFAULT_LIKE_FACTOR },
        ("like", Some(other), &[max_factor]) => Property::Like { other, max_factor },
        ("lattice", None, &[cell_count]) => Property::Lattice { cell_count },
        ("enclosed", None, []) => Property::Enclosed,
        ("tiles", None, []) => Property::Tiles,
        ("seamless", None, []) => Property::Seamless,
        ("unrepeated", None, []) => Property::Unrepeated,
        ("portable", None, []) => Property::Portable,
        ("defined", None, []) => Property::Defined,
        _ => return None,
    })
}

/// The code between backticks at the start of `text`, if any, and the rest. `None` if unclosed.
fn split_code_span(text: &str) -> Option<(Option<String>, &str)> {
    match text.trim().strip_prefix('`') {
        Some(rest) => rest.split_once('`').map(|(code, rest)| (Some(code.into()), rest.trim())),
        None => Some((None, text.trim())),
    }
}
