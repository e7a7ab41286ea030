//! Text to tokens. What editors and web pages slip into code (a BOM, CRLF, no-break and zero-width
//! spaces) is passed over here, so that spans still index the text as it was given.

use crate::error::{Fallible, LimitError, PreprocessError, bail};
use crate::limits;
use crate::source::{Span, Version};
use std::collections::HashMap;

/// The index of a token's text in [`Symbols`].
pub(crate) type Symbol = usize;

#[derive(Default)]
pub(crate) struct Symbols {
    texts: Vec<String>,
    by_text: HashMap<String, Symbol>,
}

impl Symbols {
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            self.by_text.insert(text.into(), self.texts.len());
            self.texts.push(text.into());
            self.texts.len() - 1
        })
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.by_text.get(text).copied()
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.texts[symbol]
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Word,
    Number,
    /// An operator, a bracket, or a character that GLSL has no use for.
    Mark,
    Quoted,
    Comment,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub symbol: Symbol,
    pub span: Span,
    /// The line that `__LINE__` would give here, before `#line` is applied.
    pub line: u32,
    /// Line ends between this and the token or comment before it.
    pub breaks: u8,
    /// Only comments precede it on its line.
    pub starts_line: bool,
    pub spaced: bool,
    /// A macro's name met inside its own expansion, which is never expanded again.
    pub spent: bool,
}

const KEYWORDS: &str = "attribute const uniform varying break continue do for while if else in out \
    inout float int void bool true false lowp mediump highp precision invariant discard return mat2 \
    mat3 mat4 vec2 vec3 vec4 ivec2 ivec3 ivec4 bvec2 bvec3 bvec4 sampler2D samplerCube struct asm \
    class union enum typedef template this goto switch default inline noinline volatile public \
    static extern external interface flat long short double half fixed unsigned superp input output \
    hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4 sampler1D sampler3D sizeof cast namespace \
    using";

const KEYWORDS_300: &str = "layout centroid smooth case uint uvec2 uvec3 uvec4 mat2x2 mat2x3 mat2x4 \
    mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 coherent restrict readonly writeonly resource \
    atomic_uint noperspective patch sample subroutine common partition active filter";

pub(crate) fn keywords<'a>(version: Version) -> impl Iterator<Item = &'a str> {
    let newer = if version == Version::Es300 { KEYWORDS_300 } else { "" };
    KEYWORDS.split_ascii_whitespace().chain(newer.split_ascii_whitespace())
}

/// Whether that version of GLSL keeps `word` for itself, as a keyword or for future use.
pub fn is_reserved(word: &str, version: Version) -> bool {
    keywords(version).any(|keyword| keyword == word)
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl Cursor<'_> {
    /// The next character, with every kind of line end as `\n`.
    fn raw(&mut self) -> Option<char> {
        let rest = self.text.get(self.offset..)?;
        let c = rest.chars().next()?;
        self.offset += if rest.starts_with("\r\n") { 2 } else { c.len_utf8() };
        let ends_line = matches!(c, '\r' | '\n');
        self.line += u32::from(ends_line);
        Some(if ends_line { '\n' } else { c })
    }

    /// The next character that counts: invisible ones and escaped line ends do not.
    fn next(&mut self) -> Option<char> {
        if let Some(&plain @ (b' '..=b'[' | b']'..=b'~')) = self.text.as_bytes().get(self.offset) {
            self.offset += 1;
            return Some(plain.into());
        }
        loop {
            let c = self.raw()?;
            let mut ahead = *self;
            match c {
                _ if is_ignored(c) => {}
                '\\' if ahead.raw() == Some('\n') => *self = ahead,
                _ => return Some(c),
            }
        }
    }

    /// Moves the next character to `text` if it is wanted there.
    fn take(&mut self, text: &mut String, wanted: fn(&str, char) -> bool) -> bool {
        let mut ahead = *self;
        let Some(c) = ahead.next().filter(|&c| wanted(text, c)) else { return false };
        text.push(c);
        *self = ahead;
        true
    }

    /// Reads the rest of the token whose first character is in `text`.
    fn finish(&mut self, first: char, text: &mut String) -> Kind {
        let second = { *self }.next().unwrap_or(' ');
        let (kind, wanted): (Kind, fn(&str, char) -> bool) = match (first, second) {
            ('a'..='z' | 'A'..='Z' | '_', _) => (Kind::Word, |_, c| continues_word(c)),
            ('0'..='9', _) | ('.', '0'..='9') => (Kind::Number, continues_number),
            ('/', '/') => (Kind::Comment, |_, c| c != '\n'),
            ('/', '*') => (Kind::Comment, |text, _| !is_closed_comment(text)),
            ('"', _) => (Kind::Quoted, |text, c| c != '\n' && !text[1..].ends_with('"')),
            _ => (Kind::Mark, continues_mark),
        };
        while self.take(text, wanted) {}
        kind
    }
}

/// Whether `c` has no width, and is skipped even inside a token.
pub(crate) fn is_ignored(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn continues_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn continues_number(text: &str, c: char) -> bool {
    let in_exponent = text.ends_with(['e', 'E']) && !is_hexadecimal(text);
    continues_word(c) || c == '.' || (in_exponent && matches!(c, '+' | '-'))
}

fn continues_mark(text: &str, c: char) -> bool {
    match (text.as_bytes(), c) {
        (b"<<" | b">>", '=') => true,
        (&[first], '=') => b"<>=!+-*/%&|^".contains(&first),
        (&[first], '+' | '-' | '<' | '>' | '&' | '|' | '^') => char::from(first) == c,
        _ => false,
    }
}

fn is_closed_comment(text: &str) -> bool {
    matches!(text.as_bytes(), [_, _, .., b'*', b'/'])
}

fn is_hexadecimal(text: &str) -> bool {
    text.starts_with("0x") || text.starts_with("0X")
}

/// The bits of a decimal, octal or hexadecimal integer without its suffix.
pub(crate) fn integer(text: &str) -> Option<u32> {
    let (digits, radix) = match text {
        _ if is_hexadecimal(text) => (&text[2..], 16),
        _ if text.starts_with('0') => (text, 8),
        _ => (text, 10),
    };
    u32::from_str_radix(digits, radix).ok()
}

pub(crate) fn tokens(text: &str, file: u32, symbols: &mut Symbols) -> Fallible<Vec<Token>> {
    let mut cursor = Cursor { text, offset: 0, line: 1 };
    let (mut tokens, mut spelling) = (Vec::new(), String::new());
    let (mut breaks, mut starts_line, mut spaced) = (1u8, true, false);
    while let Some(c) = cursor.next() {
        if c.is_whitespace() {
            breaks = breaks.saturating_add(u8::from(c == '\n'));
            starts_line |= c == '\n';
            spaced = true;
            continue;
        }
        let (start, line) = ((cursor.offset - c.len_utf8()) as u32, cursor.line);
        spelling.clear();
        spelling.push(c);
        let kind = cursor.finish(c, &mut spelling);
        if spelling.starts_with("/*") && !is_closed_comment(&spelling) {
            bail!(Span { file, line, start, end: start + 1 }, PreprocessError::UnterminatedComment);
        }
        let span = Span { file, line, start, end: cursor.offset as u32 };
        if matches!(kind, Kind::Word | Kind::Number) && spelling.len() > limits::WORD_BYTES {
            bail!(span, LimitError::TokenLength);
        }
        let symbol = symbols.intern(&spelling);
        tokens.push(Token { kind, symbol, span, line, breaks, starts_line, spaced, spent: false });
        breaks = 0;
        spaced = kind == Kind::Comment;
        starts_line &= kind == Kind::Comment;
    }
    Ok(tokens)
}
