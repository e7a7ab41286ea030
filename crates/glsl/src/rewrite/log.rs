//! Reads drivers' compile logs.

use super::names;
use crate::error::RunError;
use crate::limits;

/// Each error's line and kind. A log in no known format is one error at line 0.
pub(super) fn errors(log: &str) -> Vec<(usize, RunError)> {
    let mut errors: Vec<_> = log.lines().filter_map(error).take(limits::ERRORS).collect();
    if errors.is_empty() {
        errors.push((0, RunError::UnparsedDriverLog { log: tidy(log) }));
    }
    errors
}

/// ANGLE, which Chromium, Safari and Firefox check with, writes `ERROR: 0:7: words`. Mesa writes
/// `0:7(12): error: words`, and NVIDIA `0(7) : error C1008: words`.
fn error(entry: &str) -> Option<(usize, RunError)> {
    let after_label = entry.split_once("ERROR: ").map(|(_, rest)| rest);
    let (_file, rest) = number(after_label.unwrap_or(entry).trim_start())?;
    let (line, rest) = number(rest.strip_prefix([':', '('])?)?;
    let (_, mut words) = rest.split_once(':')?;
    if after_label.is_none() {
        words = words.split_once(':').filter(|(label, _)| label.contains("error"))?.1;
    }
    Some((line, RunError::DriverError { text: tidy(words) }))
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Drivers quote code as `'x'`, `` `x' `` or `"x"`.
fn tidy(words: &str) -> String {
    let words = words.trim_matches(|c: char| c.is_whitespace() || c == '\0');
    let words = words.strip_prefix("'' : ").unwrap_or(words);
    let mut text = String::new();
    let mut rest = words;
    while let Some((before, after)) = rest.split_once(['\'', '`', '"']) {
        let is_apostrophe = before.ends_with(|c: char| c.is_ascii_alphabetic());
        let quoted = after.split_once(['\'', '"']).filter(|_| !is_apostrophe);
        text += before;
        text += &quoted.map_or("'".into(), |(code, _)| format!("`{code}`"));
        rest = quoted.map_or(after, |(_, rest)| rest);
    }
    (text + rest).replace("` : ", "`: ").replace(names::RENAMED, "")
}
