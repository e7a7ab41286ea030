//! Short descriptions that distinguish similar drafts in a list.

use crate::edits::DocumentEdits;
use std::collections::BTreeMap;

const MAX_EXCERPT_CHARACTERS: usize = 48;

pub struct DraftSummary {
    pub excerpt: String,
    pub line_count: usize,
    /// Names and values, as in `gain 0.5, seed 3`. Empty if no slider was moved.
    pub sliders: String,
}

/// For each of `codes`: its rarest line among `codes` and `references`, and its sliders.
pub fn summarize(codes: &[&DocumentEdits], references: &[&str]) -> Vec<DraftSummary> {
    let mut line_counts = BTreeMap::new();
    let reference_lines = references.iter().flat_map(|text| split_lines(text));
    for line in codes.iter().flat_map(|code| list_lines(code)).chain(reference_lines) {
        *line_counts.entry(line).or_insert(0u32) += 1;
    }
    let summarize = |code: &&DocumentEdits| {
        let line = list_lines(code).min_by_key(|line| line_counts[line]).unwrap_or_default();
        let excerpt: String =
            line.trim_start_matches(['/', '*', ' ']).chars().take(MAX_EXCERPT_CHARACTERS).collect();
        let sliders = code.write_sliders().replace(':', " ").replace(',', ", ");
        let line_count = code.list_tabs().map(|(_, text)| text.lines().count()).sum();
        DraftSummary { excerpt, line_count, sliders }
    };
    codes.iter().map(summarize).collect()
}

fn list_lines(code: &DocumentEdits) -> impl Iterator<Item = &str> {
    code.list_tabs().flat_map(|(_, text)| split_lines(text))
}

fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric))
}
