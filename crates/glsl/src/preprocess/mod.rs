//! Directives: includes, macro definitions and conditional text.

mod condition;
mod macros;

use crate::error::{Fallible, LimitError, PreprocessError, bail};
use crate::lex::{self, Kind, Symbols, Token};
use crate::limits;
use crate::source::{File, Options, Piece, Span, Version};
use macros::Macros;

const DESKTOP_VERSIONS: [i32; 13] =
    [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];

/// The tokens that the parser reads.
#[derive(Default)]
pub(crate) struct Stream {
    pub version: Version,
    pub is_desktop: bool,
    /// The `#version` directive, if there is one.
    pub version_span: Option<Span>,
    /// The names in the `#extension` directives that are in force.
    pub extensions: Vec<String>,
    pub symbols: Symbols,
    /// Ends with a token of kind `End`.
    pub tokens: Vec<Token>,
    /// Each comment, with the index of the token that follows it.
    pub comments: Vec<(usize, Token)>,
}

/// An `#if` that has not met its `#endif`.
struct Conditional {
    span: Span,
    active: bool,
    /// No later branch can be taken.
    settled: bool,
    had_else: bool,
}

struct Preprocessor<'a> {
    options: &'a Options<'a>,
    files: &'a mut Vec<File>,
    stream: Stream,
    macros: Macros,
    bytes: usize,
}

pub(crate) fn run(
    pieces: &[Piece],
    order: &[u32],
    options: &Options,
    files: &mut Vec<File>,
) -> Fallible<Stream> {
    let (stream, macros) = (Stream::default(), Macros::default());
    let mut this = Preprocessor { options, files, stream, macros, bytes: 0 };
    let mut lexed = Vec::new();
    let mut version = None;
    for piece in pieces {
        let mut tokens = this.open(piece.name, piece.text, None)?;
        version = this.take_version(&mut tokens)?.or(version);
        lexed.push(tokens);
    }
    let number = version.unwrap_or(if options.version == Version::Es100 { 100 } else { 300 });
    this.stream.version = if number < 130 { Version::Es100 } else { Version::Es300 };
    this.stream.is_desktop = !matches!(number, 100 | 300);
    this.macros.predefine(number, this.stream.is_desktop, &mut this.stream.symbols);
    for &index in order {
        this.file(&lexed[index as usize], 0)?;
    }
    let mut stream = this.stream;
    let span = stream.tokens.last().map_or(Span::START, |last| last.span);
    let (kind, symbol, line) = (Kind::End, stream.symbols.intern(""), span.line);
    let (starts_line, spaced, spent) = (true, true, true);
    stream.tokens.push(Token { kind, symbol, span, line, breaks: 1, starts_line, spaced, spent });
    Ok(stream)
}

/// The first line of `tokens` without its comments, and how many tokens it takes up with them.
fn first_line(tokens: &[Token]) -> (Vec<Token>, usize) {
    let length = 1 + tokens[1..].iter().take_while(|token| token.breaks == 0).count();
    (tokens[..length].iter().filter(|token| token.kind != Kind::Comment).copied().collect(), length)
}

impl Preprocessor<'_> {
    fn text(&self, token: Option<&Token>) -> &str {
        token.map_or("", |token| self.stream.symbols.text(token.symbol))
    }

    fn open(&mut self, name: &str, text: &str, included_at: Option<Span>) -> Fallible<Vec<Token>> {
        let file = self.files.len() as u32;
        self.files.push(File { name: name.into(), text: text.into(), included_at });
        self.bytes += text.len();
        if self.bytes > limits::SOURCE_BYTES {
            let span = Span { file, ..Span::START };
            bail!(span, LimitError::SourceBytes);
        }
        lex::tokens(text, file, &mut self.stream.symbols)
    }

    /// Removes a leading `#version`, which comments and blank lines may precede, and returns
    /// its number.
    fn take_version(&mut self, tokens: &mut Vec<Token>) -> Fallible<Option<i32>> {
        let Some(start) = tokens.iter().position(|token| token.kind != Kind::Comment) else {
            return Ok(None);
        };
        let (line, length) = first_line(&tokens[start..]);
        let version = match [0, 1, 2, 3, 4].map(|index| self.text(line.get(index))) {
            ["#", "version", "100", "", ""] => 100,
            ["#", "version", "300", "es", ""] => 300,
            ["#", "version", number, "" | "core" | "compatibility", ""]
                if let Ok(number) = number.parse()
                    && DESKTOP_VERSIONS.contains(&number) =>
            {
                number
            }
            ["#", "version", ..] => {
                bail!(line[0].span.to(line[1].span), PreprocessError::UnsupportedVersion)
            }
            _ => return Ok(None),
        };
        self.stream.version_span = Some(line[0].span.to(line[line.len() - 1].span));
        tokens.drain(..start + length);
        Ok(Some(version))
    }

    fn file(&mut self, mut tokens: &[Token], depth: usize) -> Fallible<()> {
        let mut open: Vec<Conditional> = Vec::new();
        let outer_numbering = std::mem::take(&mut self.macros.numbering);
        loop {
            let is_directive = |token: &Token| token.starts_line && self.text(Some(token)) == "#";
            let (code, rest) =
                tokens.split_at(tokens.iter().position(is_directive).unwrap_or(tokens.len()));
            if open.last().is_none_or(|conditional| conditional.active) {
                self.code(code)?;
            }
            if rest.is_empty() {
                break;
            }
            let (line, length) = first_line(rest);
            self.directive(&line, &mut open, depth)?;
            tokens = &rest[length..];
        }
        self.macros.numbering = outer_numbering;
        match open.last() {
            Some(conditional) => bail!(conditional.span, PreprocessError::UnterminatedIf),
            None => Ok(()),
        }
    }

    /// Expands the text between two directives.
    fn code(&mut self, tokens: &[Token]) -> Fallible<()> {
        // Comments on the last lines speak of the directive below them, or of nothing.
        let orphans = tokens.iter().rev().take_while(|t| t.kind == Kind::Comment && t.starts_line);
        let tokens = &tokens[..tokens.len() - orphans.count()];
        let stream = &mut self.stream;
        for token in self.macros.expand(tokens, &mut stream.symbols, 0)? {
            if token.kind == Kind::Comment {
                stream.comments.push((stream.tokens.len(), token));
            } else if stream.tokens.len() < limits::TOKENS {
                stream.tokens.push(token);
            } else {
                bail!(token.span, LimitError::TokenCount);
            }
        }
        Ok(())
    }

    fn directive(
        &mut self,
        line: &[Token],
        open: &mut Vec<Conditional>,
        depth: usize,
    ) -> Fallible<()> {
        let [hash, name, rest @ ..] = line else { return Ok(()) };
        let span = hash.span.to(line[line.len() - 1].span);
        let name = self.text(Some(name)).to_owned();
        let enabled = open.last().is_none_or(|conditional| conditional.active);
        match name.as_str() {
            "if" | "ifdef" | "ifndef" => {
                let active = enabled && self.holds(&name, rest, span)?;
                open.push(Conditional {
                    span,
                    active,
                    settled: active || !enabled,
                    had_else: false,
                });
            }
            "elif" | "else" => {
                let Some(conditional) = open.last_mut().filter(|last| !last.had_else) else {
                    bail!(span, PreprocessError::UnmatchedBranch { directive: name });
                };
                conditional.had_else = name == "else";
                conditional.active = !conditional.settled
                    && (conditional.had_else || self.holds(&name, rest, span)?);
                conditional.settled |= conditional.active;
            }
            "endif" if open.pop().is_none() => bail!(span, PreprocessError::UnmatchedEndif),
            "endif" | "pragma" => {}
            _ if !enabled => {}
            "extension" if self.text(rest.last()) == "disable" => {}
            "extension" => self.stream.extensions.push(self.text(rest.first()).into()),
            "define" => self.macros.define(rest, span, &self.stream.symbols)?,
            "undef" => self.macros.undefine(rest, span)?,
            "include" => self.include(rest, span, depth)?,
            "line" => self.renumber(rest, span, line[line.len() - 1].line + 1)?,
            "version" => bail!(span, PreprocessError::MisplacedVersion),
            "error" => {
                let words: Vec<_> = rest.iter().map(|token| self.text(Some(token))).collect();
                bail!(span, PreprocessError::ErrorDirective { text: words.join(" ") });
            }
            _ => bail!(span, PreprocessError::UnknownDirective { name }),
        }
        Ok(())
    }

    fn include(&mut self, rest: &[Token], span: Span, depth: usize) -> Fallible<()> {
        let quoted =
            self.text(rest.first()).strip_prefix('"').and_then(|path| path.strip_suffix('"'));
        let (Some(path), 1) = (quoted.map(str::to_owned), rest.len()) else {
            bail!(span, PreprocessError::MalformedInclude);
        };
        if self.files.iter().any(|file| file.name == path) {
            return Ok(());
        }
        if depth >= limits::PREPROCESSOR_NESTING {
            bail!(span, LimitError::IncludeDepth);
        }
        let Some(text) = (self.options.include)(&path) else {
            bail!(span, PreprocessError::IncludeNotFound { path });
        };
        let tokens = self.open(&path, &text, Some(span))?;
        self.file(&tokens, depth + 1)
    }

    fn holds(&mut self, directive: &str, rest: &[Token], span: Span) -> Fallible<bool> {
        if let "ifdef" | "ifndef" = directive {
            let name = macros::name(rest, span)?;
            return Ok(self.macros.is_defined(name.symbol) == (directive == "ifdef"));
        }
        let tokens = self.macros.answer_defined(rest, span, &mut self.stream.symbols)?;
        match self.numbers(&tokens, span)?[..] {
            [value] => Ok(value != 0),
            _ => bail!(span, PreprocessError::MalformedCondition { directive: directive.into() }),
        }
    }

    fn renumber(&mut self, rest: &[Token], span: Span, next_line: u32) -> Fallible<()> {
        let (line, file) = match self.numbers(rest, span)?[..] {
            [line] => (line, self.macros.numbering.file),
            [line, file] => (line, file),
            _ => bail!(span, PreprocessError::MalformedLine),
        };
        self.macros.numbering =
            macros::Numbering { shift: line.wrapping_sub(next_line as i32), file };
        Ok(())
    }

    fn numbers(&mut self, tokens: &[Token], span: Span) -> Fallible<Vec<i32>> {
        let tokens = self.macros.expand(tokens, &mut self.stream.symbols, 0)?;
        condition::evaluate(&tokens, &self.stream.symbols, span)
    }
}
