//! Builds a rubric from an exercise's front matter and its `Checks` and `Mistake` sections.

use crate::check_syntax::parse_check;
use crate::error::{ParseError, Result};
use crate::section::{Section, filter_sections, require_section};
use crate::settings::Settings;
use exercise::{Check, ImageKind, ImageSpec, Mistake, Property, Rubric};
use figure::number;

/// What a `Mistake` heading calls the check that precedes every exercise's own.
const BASICS_LABEL: &str = "Draws something";

/// Also returns the label of each of the rubric's checks.
pub fn parse_rubric(
    settings: &Settings,
    sections: &[Section],
    solution: &str,
) -> Result<(Rubric, Vec<String>)> {
    let checks_section = require_section(sections, "Checks")?;
    let (labels, checks) =
        parse_labelled_checks(checks_section).map_err(|error| checks_section.wrap_error(error))?;
    let mistakes = filter_sections(sections, "Mistake")
        .map(|section| parse_mistake(section, &labels).map_err(|error| section.wrap_error(error)));
    let is_tiled = checks.iter().any(|check| check.property == Property::Tiles);
    let has_target = checks.iter().any(|check| matches!(check.property, Property::Matches { .. }));

    let signature = settings.require("write")?;
    let value_expression = match settings.get("value") {
        Some(expression) => expression.into(),
        None => format_call(signature).ok_or(ParseError::InvalidSignature)?,
    };
    let cell_count = number::parse(settings.get("cells").unwrap_or("1"));
    let rubric = Rubric {
        signature: signature.into(),
        image_expression: settings.get("shows").unwrap_or(&value_expression).into(),
        value_expression,
        image: parse_image(settings.require("picture")?, is_tiled)?,
        cell_size: 1.0
            / cell_count.filter(|count| *count > 0.0).ok_or(ParseError::InvalidCellCount)?,
        is_limited_to_image: match settings.get("checked") {
            None => false,
            Some("in view") => true,
            Some(_) => return Err(ParseError::InvalidCheckedArea),
        },
        helpers: checks_section.code_block.iter().map(|block| block.text.as_str()).collect(),
        checks,
        mistakes: mistakes.collect::<Result<_>>()?,
        target: has_target.then(|| solution.into()),
    };
    Ok((rubric, labels))
}

fn parse_labelled_checks(section: &Section) -> Result<(Vec<String>, Vec<Check>)> {
    let (mut labels, mut checks) = (Vec::new(), Vec::new());
    for item in section.split_list().0 {
        let Some((label, line)) = item.split_once(": ") else {
            return Err(ParseError::MissingLabel { item });
        };
        let (label, check) = (label.to_owned(), parse_check(line)?);
        if check.is_negated && check.message.is_none() {
            return Err(ParseError::NegationWithoutMessage { label });
        }
        if labels.contains(&label) {
            return Err(ParseError::DuplicateLabel { label });
        }
        labels.push(label);
        checks.push(check);
    }
    Ok((labels, checks))
}

fn parse_mistake(section: &Section, labels: &[String]) -> Result<Mistake> {
    let (_, failed_label) = section.split_heading();
    let mut labels = [BASICS_LABEL].into_iter().chain(labels.iter().map(String::as_str));
    let (items, advice) = section.split_list();
    Ok(Mistake {
        failed_index: labels
            .position(|label| label == failed_label)
            .ok_or(ParseError::UnknownLabel)?,
        conditions: items.iter().map(|item| parse_check(item)).collect::<Result<_>>()?,
        advice,
    })
}

/// `text` is a kind, then left, right, bottom and top: `signed -3 3 -2 2`.
fn parse_image(text: &str, is_tiled: bool) -> Result<ImageSpec> {
    let (kind, bounds) = text.split_once(' ').unwrap_or((text, ""));
    let kind = match kind {
        "plot" => ImageKind::Plot,
        "grey" => ImageKind::Grey,
        "signed" => ImageKind::Signed,
        "lit" => ImageKind::Lit,
        "colour" => ImageKind::Colour,
        "table" => ImageKind::Table,
        _ => return Err(ParseError::InvalidImageKind),
    };
    match bounds.split_whitespace().map(number::parse).collect::<Vec<_>>()[..] {
        [Some(left), Some(right), Some(bottom), Some(top)] if left < right && bottom < top => {
            Ok(ImageSpec { kind, min: [left, bottom], max: [right, top], is_tiled })
        }
        _ => Err(ParseError::InvalidImageBounds),
    }
}

/// `float hills(float x)` gives `hills(x)`.
fn format_call(signature: &str) -> Option<String> {
    fn get_name(declaration: &str) -> &str {
        declaration.rsplit(' ').next().unwrap_or_default()
    }
    let (function, parameters) = signature.strip_suffix(')')?.split_once('(')?;
    let arguments: Vec<_> = parameters.split(',').map(get_name).collect();
    Some(format!("{}({})", get_name(function), arguments.join(", ")))
}
