//! The settings between two lines of `---` at the start of a Markdown file.

use crate::error::{ParseError, Result};
use crate::settings::Settings;

const DELIMITER: &str = "---";

/// Returns the settings, and the rest of `text` unchanged.
pub fn split_front_matter<'a>(
    text: &'a str,
    keys: &'static [&'static str],
) -> Result<(Settings, &'a str)> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let mut lines = text.split_inclusive('\n');
    let is_delimiter = |line: &&str| line.trim_end() == DELIMITER;
    let start = lines.next().filter(is_delimiter).ok_or(ParseError::MissingFrontMatter)?.len();
    let mut end = start;
    for line in lines {
        if is_delimiter(&line) {
            return Ok((Settings::parse(&text[start..end], keys)?, &text[end + line.len()..]));
        }
        end += line.len();
    }
    Err(ParseError::MissingDelimiter { delimiter: DELIMITER })
}
