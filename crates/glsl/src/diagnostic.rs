//! A message at a position in the user's text, ready for the editor.

use crate::error::{Error, ErrorKind, NameError};
use crate::notice::Notice;
use crate::source::{COMMON, EPILOGUE, File, READER, Span};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
    Info,
}

impl Severity {
    /// The editor's identifier for it.
    pub fn name(self) -> &'static str {
        ["error", "warning", "info"][self as usize]
    }
}

/// `Display` gives `line 7: message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// From 1. For included code it is the line of the `#include`; without a position, 1.
    pub line: u32,
    /// What to underline on `line`, in code points from its start.
    pub columns: Range<u32>,
    /// Byte offsets into the user's text; `0..0` without a position.
    pub range: Range<usize>,
    /// The position is in the Common text, not in the pass's own.
    pub is_in_common: bool,
    pub severity: Severity,
    /// Code stands between backticks.
    pub message: String,
}

impl Diagnostic {
    /// `files` are those of a [`UserShader`](crate::dialect::UserShader), and `span` may be in any of them.
    pub fn new(files: &[File], span: Span, severity: Severity, message: impl Display) -> Self {
        let (mut span, mut message) = (span, message.to_string());
        if let Some(include) = span.find_outermost_include(files) {
            let (file, line) = (files[span.file as usize].name.clone(), span.line);
            (span, message) = (include, Notice::InIncludedFile { file, line, message }.to_string());
        }
        match files.get(span.file as usize).filter(|_| is_user_file(span)) {
            Some(file) => {
                let (line, range) = (span.line, span.range());
                Diagnostic {
                    line,
                    columns: get_columns(&file.text, span),
                    range,
                    is_in_common: span.file == COMMON,
                    severity,
                    message,
                }
            }
            None => Diagnostic {
                line: 1,
                columns: 0..0,
                range: 0..0,
                is_in_common: false,
                severity,
                message,
            },
        }
    }

    pub fn from_error(files: &[File], error: &Error) -> Self {
        let is_in_epilogue = error.span.file == EPILOGUE && error.included_at.is_none();
        let kind = match &error.kind {
            ErrorKind::Name(NameError::Undeclared { name }) if is_in_epilogue => {
                &NameError::UndeclaredInEpilogue { name: name.clone() }.into()
            }
            kind => kind,
        };
        Self::new(files, error.span, Severity::Error, kind)
    }

    /// Errors in the prelude and epilogue follow from the user's text, so they are reported only
    /// if that text has none of its own.
    pub(crate) fn from_compile_errors(files: &[File], errors: &[Error]) -> Vec<Self> {
        let is_in_user_text = |error: &Error| is_user_file(error.included_at.unwrap_or(error.span));
        let has_user_errors = errors.iter().any(is_in_user_text);
        let reported = errors.iter().filter(|error| is_in_user_text(error) || !has_user_errors);
        reported.map(|error| Self::from_error(files, error)).collect()
    }
}

fn is_user_file(span: Span) -> bool {
    matches!(span.file, READER | COMMON)
}

/// The code points that `span` covers on its first line.
fn get_columns(text: &str, span: Span) -> Range<u32> {
    let count_chars = |part: Option<&str>| part.unwrap_or_default().chars().count() as u32;
    let before = text.get(..span.start as usize).and_then(|before| before.rsplit('\n').next());
    let inside = text.get(span.range()).and_then(|inside| inside.lines().next());
    let start = count_chars(before);
    start..start + count_chars(inside)
}
