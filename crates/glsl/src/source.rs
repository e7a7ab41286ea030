//! What goes into the compiler, and places in it.

use std::sync::Arc;

/// The [`Span::file`] of the reader's text. A prelude comes before it, and an epilogue after.
pub const READER: u32 = 1;
pub(crate) const EPILOGUE: u32 = 2;
/// The [`Span::file`] of the Common text, which is compiled between the prelude and the reader's.
pub const COMMON: u32 = 3;

/// A named stretch of source: a prelude, the reader's text or an epilogue.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    Es100,
    #[default]
    Es300,
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Used when no piece starts with `#version`.
    pub version: Version,
    /// Gives the text for `#include "path"`. Each path is read once.
    pub include: &'a dyn Fn(&str) -> Option<String>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self { version: Version::default(), include: &|_| None }
    }
}

/// A piece or an included file.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub text: Arc<str>,
    /// The `#include` that brought it in; `None` for a piece.
    pub included_at: Option<Span>,
}

/// A place in the source as it was given. Code from a macro's body has the span of the macro's use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// Index into [`Shader::files`](crate::Shader::files): the pieces in order, then the includes.
    pub file: u32,
    /// The line of `start`, from 1. `#line` does not change it.
    pub line: u32,
    /// Byte offsets into the file's text.
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// For what has no place of its own.
    pub(crate) const START: Span = Span { file: 0, line: 1, start: 0, end: 0 };

    /// The smallest span that covers both, or `self` if they are in different files.
    pub fn to(self, other: Span) -> Span {
        if self.file != other.file {
            return self;
        }
        Span {
            file: self.file,
            line: self.line.min(other.line),
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// For a span in an included file, the `#include` in a piece that leads to that file.
    pub(crate) fn find_outermost_include(self, files: &[File]) -> Option<Span> {
        let get_include = |span: &Span| files.get(span.file as usize)?.included_at;
        std::iter::successors(get_include(&self), get_include).last()
    }
}
