//! Replacing macros with their bodies.

use super::{Macro, Macros, number};
use crate::error::{Fallible, LimitError, PreprocessError, bail};
use crate::lex::{Kind, Symbol, Symbols, Token};
use crate::limits;
use crate::source::Span;

impl Macros {
    fn charge(&mut self, tokens: usize, span: Span) -> Fallible<()> {
        self.work += tokens;
        if self.work > limits::MACRO_WORK {
            bail!(span, LimitError::MacroExpansion);
        }
        Ok(())
    }

    /// Pops a token. An `End` token marks where the expansion of the macro it names is over.
    fn pop(&mut self, pending: &mut Vec<Token>) -> Option<Token> {
        loop {
            let mut token = pending.pop()?;
            let entry = self.entry(token.symbol);
            if token.kind != Kind::End {
                token.spent |= entry.expanding;
                return Some(token);
            }
            entry.expanding = false;
        }
    }

    pub fn expand(
        &mut self,
        tokens: &[Token],
        symbols: &mut Symbols,
        depth: usize,
    ) -> Fallible<Vec<Token>> {
        let mut pending: Vec<Token> = tokens.iter().rev().copied().collect();
        let mut output = Vec::new();
        while let Some(token) = self.pop(&mut pending) {
            let definition = self.entry(token.symbol).definition.clone().filter(|_| !token.spent);
            let line = (token.line as i32).wrapping_add(self.numbering.shift);
            match definition.as_deref() {
                Some(Macro::Number(value)) => output.push(number(*value, token, symbols)),
                Some(Macro::Line) => output.push(number(line, token, symbols)),
                Some(Macro::File) => output.push(number(self.numbering.file, token, symbols)),
                Some(Macro::Written { parameters: None, body }) => {
                    self.substitute(token, body, &[], &[], &mut pending)?;
                }
                Some(Macro::Written { parameters: Some(names), body })
                    if opens_call(&pending, symbols) =>
                {
                    let (call, mut arguments) =
                        self.arguments(token, names.len(), &mut pending, symbols)?;
                    if depth >= limits::PREPROCESSOR_NESTING {
                        bail!(call.span, LimitError::MacroCallDepth);
                    }
                    for argument in &mut arguments {
                        *argument = self.expand(argument, symbols, depth + 1)?;
                    }
                    self.substitute(call, body, names, &arguments, &mut pending)?;
                }
                _ => output.push(token),
            }
        }
        Ok(output)
    }

    /// Reads a call's arguments. Also gives `name` stretched over the whole call.
    fn arguments(
        &mut self,
        name: Token,
        expected: usize,
        pending: &mut Vec<Token>,
        symbols: &Symbols,
    ) -> Fallible<(Token, Vec<Vec<Token>>)> {
        let spelling = symbols.text(name.symbol);
        let (mut arguments, mut argument, mut level) = (Vec::new(), Vec::new(), 0);
        while let Some(token) = self.pop(pending) {
            self.charge(1, name.span)?;
            let text = symbols.text(token.symbol);
            level += i32::from(text == "(") - i32::from(text == ")");
            match (text, level) {
                _ if token.kind == Kind::Comment => {}
                ("(", 1) => {}
                (",", 1) => arguments.push(std::mem::take(&mut argument)),
                (")", 0) => {
                    if expected > 0 || !argument.is_empty() {
                        arguments.push(argument);
                    }
                    let (span, given) = (name.span.to(token.span), arguments.len());
                    if given != expected {
                        bail!(
                            span,
                            PreprocessError::MacroArgumentCount {
                                name: spelling.into(),
                                expected,
                                actual: given
                            }
                        );
                    }
                    return Ok((Token { span, line: token.line, ..name }, arguments));
                }
                _ => argument.push(token),
            }
        }
        bail!(name.span, PreprocessError::UnterminatedMacroCall { name: spelling.into() })
    }

    /// Puts the macro's body back among the tokens still to be read.
    fn substitute(
        &mut self,
        call: Token,
        body: &[Token],
        names: &[Symbol],
        arguments: &[Vec<Token>],
        pending: &mut Vec<Token>,
    ) -> Fallible<()> {
        self.entry(call.symbol).expanding = true;
        pending.push(Token { kind: Kind::End, ..call });
        let start = pending.len();
        for token in body.iter().rev() {
            let placed = [Token { span: call.span, line: call.line, ..*token }];
            let parameter = names.iter().position(|&name| name == token.symbol);
            let tokens = parameter.map_or(&placed[..], |index| &arguments[index]);
            self.charge(tokens.len().max(1), call.span)?;
            pending.extend(tokens.iter().rev());
        }
        if let Some(first) = pending[start..].last_mut() {
            (first.breaks, first.starts_line) = (call.breaks, call.starts_line);
        }
        Ok(())
    }
}

fn opens_call(pending: &[Token], symbols: &Symbols) -> bool {
    let next = pending.iter().rfind(|token| !matches!(token.kind, Kind::End | Kind::Comment));
    next.is_some_and(|token| symbols.text(token.symbol) == "(")
}
