//! Text that this front end tolerates and WebGL refuses, in either version.

use super::Issues;
use crate::lex::{self, Kind, Symbols};
use crate::notice::PortabilityIssue;
use crate::preprocess::Stream;
use crate::source::{COMMON, READER};
use crate::{Shader, Span, Version};

/// The first character outside comments that is not ASCII, such as a no-break space.
pub(super) fn check_characters(shader: &Shader, issues: &mut Issues) {
    for file in [COMMON, READER] {
        let text = &shader.files[file as usize].text;
        let mut comments = lex::tokens(text, file, &mut Symbols::default()).unwrap_or_default();
        comments.retain(|token| token.kind == Kind::Comment);
        let is_in_comment = |offset: usize| {
            let index = comments.partition_point(|comment| comment.span.end as usize <= offset);
            comments.get(index).is_some_and(|comment| comment.span.range().contains(&offset))
        };
        // An inactive `#if` branch may hold prose, so only invisible characters are certain.
        let is_invisible = |c: char| !c.is_ascii() && (c.is_whitespace() || lex::is_ignored(c));
        let mut characters = text.char_indices();
        if let Some((offset, character)) =
            characters.find(|&(offset, c)| is_invisible(c) && !is_in_comment(offset))
        {
            let line = 1 + text[..offset].matches('\n').count() as u32;
            let (start, end) = (offset as u32, (offset + character.len_utf8()) as u32);
            let issue = PortabilityIssue::InvisibleCharacter { character };
            issues.push((Span { file, line, start, end }, issue));
        }
    }
}

/// Empty declarations, and the other version's qualifier for an input.
pub(super) fn check_top_level(stream: &Stream, issues: &mut Issues) {
    let (mut depth, mut previous) = (0, ";");
    // Unlike a struct's, a function's closing brace ends its item.
    let mut is_function_body = false;
    for token in &stream.tokens {
        let text = stream.symbols.text(token.symbol);
        let is_item_start = previous == ";" || (previous == "}" && is_function_body);
        let issue = match (text, stream.version) {
            _ if depth > 0 => None,
            (";", _) if is_item_start => Some(PortabilityIssue::EmptyDeclaration),
            ("in", Version::Es100) => Some(PortabilityIssue::NeedsEs300 { code: text.into() }),
            ("varying", Version::Es300) => Some(PortabilityIssue::VaryingInEs300),
            _ => None,
        };
        issues.extend(issue.map(|issue| (token.span, issue)));
        if depth == 0 && text == "{" {
            is_function_body = previous == ")";
        }
        depth += i32::from(matches!(text, "(" | "{")) - i32::from(matches!(text, ")" | "}"));
        previous = text;
    }
}
