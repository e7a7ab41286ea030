//! The table of macros.

mod expand;

use crate::error::{Fallible, LimitError, PreprocessError, bail};
use crate::lex::{Kind, Symbol, Symbols, Token};
use crate::limits;
use crate::source::Span;
use std::rc::Rc;

enum Macro {
    Number(i32),
    Line,
    File,
    /// `parameters` is `None` for a macro that is used without brackets.
    Written {
        parameters: Option<Vec<Symbol>>,
        body: Vec<Token>,
    },
}

/// What `#line` has done to `__LINE__` and `__FILE__`.
#[derive(Default)]
pub(super) struct Numbering {
    pub shift: i32,
    pub file: i32,
}

#[derive(Clone, Default)]
struct Entry {
    definition: Option<Rc<Macro>>,
    expanding: bool,
}

#[derive(Default)]
pub(super) struct Macros {
    /// Indexed by symbol.
    entries: Vec<Entry>,
    work: usize,
    pub numbering: Numbering,
}

/// The macro name that a directive starts with.
pub(super) fn name(tokens: &[Token], span: Span) -> Fallible<Token> {
    match tokens.first() {
        Some(token) if token.kind == Kind::Word => Ok(*token),
        _ => bail!(span, PreprocessError::MissingMacroName),
    }
}

fn number(value: i32, place: Token, symbols: &mut Symbols) -> Token {
    Token { kind: Kind::Number, symbol: symbols.intern(&value.to_string()), ..place }
}

impl Macros {
    fn entry(&mut self, symbol: Symbol) -> &mut Entry {
        if self.entries.len() <= symbol {
            self.entries.resize(symbol + 1, Entry::default());
        }
        &mut self.entries[symbol]
    }

    pub fn predefine(&mut self, version: i32, is_desktop: bool, symbols: &mut Symbols) {
        let mut define =
            |name, value| self.entry(symbols.intern(name)).definition = Some(Rc::new(value));
        if !is_desktop {
            define("GL_ES", Macro::Number(1));
        }
        define("GL_FRAGMENT_PRECISION_HIGH", Macro::Number(1));
        define("__LINE__", Macro::Line);
        define("__FILE__", Macro::File);
        define("__VERSION__", Macro::Number(version));
        if version == 100 {
            define("GL_OES_standard_derivatives", Macro::Number(1));
            define("GL_EXT_shader_texture_lod", Macro::Number(1));
        }
    }

    pub fn is_defined(&mut self, symbol: Symbol) -> bool {
        self.entry(symbol).definition.is_some()
    }

    pub fn undefine(&mut self, tokens: &[Token], span: Span) -> Fallible<()> {
        self.entry(name(tokens, span)?.symbol).definition = None;
        Ok(())
    }

    pub fn define(&mut self, tokens: &[Token], span: Span, symbols: &Symbols) -> Fallible<()> {
        let name = name(tokens, span)?;
        let text = |token: &Token| symbols.text(token.symbol);
        let (mut parameters, mut body) = (None, &tokens[1..]);
        if body.first().is_some_and(|open| text(open) == "(" && !open.spaced) {
            let names = parameters.insert(Vec::new());
            body = &body[1..];
            while body.first().is_none_or(|close| text(close) != ")") {
                let separated =
                    names.is_empty() || body.split_off_first().is_some_and(|t| text(t) == ",");
                match body.split_off_first() {
                    _ if names.len() == limits::PARAMETERS => {
                        bail!(span, LimitError::MacroParameterCount)
                    }
                    Some(word) if separated && word.kind == Kind::Word => names.push(word.symbol),
                    _ => bail!(span, PreprocessError::MalformedMacroParameters),
                }
            }
            body = &body[1..];
        }
        let definition = &mut self.entry(name.symbol).definition;
        match definition.as_deref() {
            None => *definition = Some(Rc::new(Macro::Written { parameters, body: body.to_vec() })),
            Some(Macro::Written { parameters: earlier, body: old })
                if *earlier == parameters
                    && old.iter().map(|t| t.symbol).eq(body.iter().map(|t| t.symbol)) => {}
            Some(_) => {
                bail!(name.span, PreprocessError::MacroRedefinition { name: text(&name).into() })
            }
        }
        Ok(())
    }

    /// Replaces each `defined NAME` and `defined(NAME)` with 1 or 0.
    pub fn answer_defined(
        &mut self,
        mut tokens: &[Token],
        span: Span,
        symbols: &mut Symbols,
    ) -> Fallible<Vec<Token>> {
        let mut answered = Vec::new();
        while let Some(&token) = tokens.split_off_first() {
            if symbols.text(token.symbol) != "defined" {
                answered.push(token);
                continue;
            }
            let is = |index: usize, mark| {
                tokens.get(index).is_some_and(|t| symbols.text(t.symbol) == mark)
            };
            let brackets = usize::from(is(0, "(") && is(2, ")"));
            let name = name(&tokens[brackets..], span)?;
            tokens = &tokens[1 + 2 * brackets..];
            answered.push(number(self.is_defined(name.symbol).into(), token, symbols));
        }
        Ok(answered)
    }
}
