//! Tokens to a tree, by recursive descent. After an error it skips to the next statement.

mod declaration;
mod expression;
mod item;
mod loops;
mod statement;
mod trivia;
mod types;

use crate::check::{Checker, graph};
use crate::error::{
    Error, ErrorKind, Expected, Fallible, LimitError, NameError, SyntaxError, bail, error,
};
use crate::lex::{self, Kind, Token};
use crate::limits;
use crate::preprocess::Stream;
use crate::source::Span;
use crate::tree::{Shader, Type};

struct Parser<'a> {
    stream: &'a Stream,
    /// The text of each token.
    texts: Vec<&'a str>,
    check: Checker<'a>,
    /// By symbol: whether it is a keyword.
    reserved: Vec<bool>,
    /// By struct: how many levels of structs it has.
    struct_depths: Vec<usize>,
    position: usize,
    /// The first comment that has no owner yet.
    next_comment: usize,
    errors: Vec<Error>,
    /// Counts repeats too, which a macro can make by the thousand.
    failures: usize,
    nesting: usize,
    statements: u32,
    context: Context,
}

/// What the statement being read is inside of.
#[derive(Clone, Copy)]
struct Context {
    result: Type,
    can_break: bool,
    can_continue: bool,
}

impl Context {
    fn function(result: Type) -> Self {
        Self { result, can_break: false, can_continue: false }
    }
}

pub(crate) fn run(stream: &Stream) -> Result<Shader, Vec<Error>> {
    let mut reserved = vec![false; stream.symbols.count()];
    lex::keywords(stream.version)
        .filter_map(|word| stream.symbols.find(word))
        .for_each(|s| reserved[s] = true);
    let mut parser = Parser {
        stream,
        texts: stream.tokens.iter().map(|token| stream.symbols.text(token.symbol)).collect(),
        check: Checker::new(&stream.symbols, stream.version, stream.is_desktop),
        reserved,
        struct_depths: Vec::new(),
        position: 0,
        next_comment: 0,
        errors: Vec::new(),
        failures: 0,
        nesting: 0,
        statements: 0,
        context: Context::function(Type::VOID),
    };
    parser.items();
    if !parser.errors.is_empty() {
        return Err(parser.errors);
    }
    graph::check(&parser.check.shader).map_err(|error| vec![*error])?;
    Ok(parser.check.shader)
}

/// Where to restart from after an error.
struct Checkpoint {
    position: usize,
    scopes: usize,
    nesting: usize,
    context: Context,
}

impl<'a> Parser<'a> {
    fn ahead(&self, distance: usize) -> Token {
        self.stream.tokens[(self.position + distance).min(self.stream.tokens.len() - 1)]
    }

    fn token(&self) -> Token {
        self.ahead(0)
    }

    fn text_of(&self, token: Token) -> &'a str {
        self.stream.symbols.text(token.symbol)
    }

    fn text(&self) -> &'a str {
        self.texts[self.position]
    }

    /// The span of the last token read.
    fn previous(&self) -> Span {
        self.stream.tokens[self.position.saturating_sub(1)].span
    }

    /// True at the end of the text, and once there are errors enough.
    fn finished(&self) -> bool {
        self.token().kind == Kind::End || self.failures >= limits::ERRORS
    }

    fn advance(&mut self) -> Token {
        let token = self.token();
        self.position += usize::from(token.kind != Kind::End);
        token
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.text() == text;
        self.position += usize::from(found);
        found
    }

    /// Whether the next token is on a later line than the last, so that what is missing between
    /// them belongs to the earlier line.
    fn at_new_line(&self) -> bool {
        let (previous, next) = (self.previous(), self.token());
        next.starts_line || next.span.file != previous.file || next.span.line > previous.line
    }

    fn unexpected(&self, expected: Expected) -> Box<Error> {
        let (token, text) = (self.token(), self.text());
        match token.kind {
            Kind::End => error!(token.span, SyntaxError::UnexpectedEnd { expected }),
            _ if token.span.file != self.previous().file && self.nesting > 0 => {
                error!(self.previous(), SyntaxError::UnexpectedEnd { expected })
            }
            _ if !text.is_ascii() => {
                error!(token.span, SyntaxError::InvalidCharacter { character: text.into() })
            }
            _ => error!(token.span, SyntaxError::UnexpectedToken { expected, found: text.into() }),
        }
    }

    fn require(&mut self, mark: &'static str) -> Fallible<Span> {
        if self.eat(mark) {
            return Ok(self.previous());
        }
        if self.at_new_line() || self.text() == ";" {
            bail!(self.previous(), SyntaxError::MissingToken { token: mark });
        }
        Err(self.unexpected(Expected::Token(mark)))
    }

    /// Carries on without the semicolon where it is plain that only that is missing.
    fn semicolon(&mut self) -> Fallible<()> {
        if self.text() != ";" && (self.at_new_line() || self.text() == "}") {
            self.report(error!(self.previous(), SyntaxError::MissingSemicolon));
            return Ok(());
        }
        self.require(";").map(drop)
    }

    fn at_name(&self) -> bool {
        self.token().kind == Kind::Word && !self.reserved[self.token().symbol]
    }

    fn name(&mut self) -> Fallible<Token> {
        match self.token() {
            _ if self.at_name() => Ok(self.advance()),
            token if token.kind == Kind::Word && !self.at_new_line() => {
                bail!(token.span, SyntaxError::ReservedWord { name: self.text().into() })
            }
            _ => Err(self.unexpected(Expected::Name)),
        }
    }

    /// Counts a level of recursion. The caller gives it back on success.
    fn descend(&mut self) -> Fallible<()> {
        self.nesting += 1;
        if self.nesting > limits::NESTING {
            bail!(self.token().span, LimitError::NestingDepth);
        }
        Ok(())
    }

    #[expect(clippy::boxed_local, reason = "errors travel boxed")]
    fn report(&mut self, error: Box<Error>) {
        let echo = matches!(error.kind, ErrorKind::Name(NameError::InvalidDeclaration { .. }))
            && !self.errors.is_empty();
        let at_end = self.token().kind == Kind::End;
        let repeats = self
            .errors
            .last()
            .is_some_and(|last| last.span == error.span || (at_end && last.kind == error.kind));
        self.failures += usize::from(!echo);
        if !echo && !repeats && self.failures <= limits::ERRORS {
            self.errors.push(*error);
        }
    }

    fn checkpoint(&self) -> Checkpoint {
        let (position, nesting, context) = (self.position, self.nesting, self.context);
        Checkpoint { position, scopes: self.check.scopes.depth(), nesting, context }
    }

    /// Reports the error, and skips the statement or item that began at `start`.
    fn recover(&mut self, error: Box<Error>, start: &Checkpoint) {
        self.report(error);
        self.check.scopes.close_to(start.scopes);
        (self.nesting, self.context) = (start.nesting, start.context);
        let failed_at = std::mem::replace(&mut self.position, start.position);
        let is_for = self.text() == "for";
        let (mut braces, mut brackets) = (0, 0);
        while !self.finished()
            && (self.text() != "}" || braces > 0 || self.position == start.position)
        {
            let text = self.text();
            self.advance();
            braces += i32::from(text == "{") - i32::from(text == "}");
            brackets += i32::from(text == "(") - i32::from(text == ")");
            let ends = text == "}" || (text == ";" && !(is_for && brackets > 0));
            if ends && braces <= 0 && self.position >= failed_at && self.text() != "else" {
                break;
            }
        }
    }
}
