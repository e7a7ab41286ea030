//! The whole-number expressions of `#if` and `#line`.

use crate::error::{Fallible, LimitError, PreprocessError, bail};
use crate::lex::{self, Kind, Symbols, Token};
use crate::limits;
use crate::source::Span;
use crate::tree::BinaryOp;

struct Reader<'a> {
    tokens: &'a [Token],
    symbols: &'a Symbols,
    span: Span,
}

/// The values of the expressions that stand side by side in `tokens`.
pub(super) fn evaluate(tokens: &[Token], symbols: &Symbols, span: Span) -> Fallible<Vec<i32>> {
    let mut reader = Reader { tokens, symbols, span };
    let mut values = Vec::new();
    while !reader.tokens.is_empty() {
        values.push(reader.binary(0, true, 0)?);
    }
    Ok(values)
}

impl Reader<'_> {
    fn peek(&self) -> &str {
        self.tokens.first().map_or("", |token| self.symbols.text(token.symbol))
    }

    /// `matters` is false on the side of `&&` or `||` that is not looked at.
    fn binary(&mut self, above: u8, matters: bool, depth: usize) -> Fallible<i32> {
        use BinaryOp::*;
        let mut a = self.unary(matters, depth)?;
        while let Some(op) = BinaryOp::from_symbol(self.peek()).filter(|op| op.precedence() > above)
        {
            self.tokens = &self.tokens[1..];
            let decided = (op == And && a == 0) || (op == Or && a != 0);
            let b = self.binary(op.precedence(), matters && !decided, depth)?;
            a = match op {
                Divide | Remainder if b == 0 && matters => {
                    bail!(self.span, PreprocessError::DivisionByZero)
                }
                Divide => a.checked_div(b).unwrap_or(0),
                Remainder => a.checked_rem(b).unwrap_or(0),
                Add => a.wrapping_add(b),
                Subtract => a.wrapping_sub(b),
                Multiply => a.wrapping_mul(b),
                ShiftLeft => a.wrapping_shl(b as u32),
                ShiftRight => a.wrapping_shr(b as u32),
                BitAnd => a & b,
                BitOr => a | b,
                BitXor => a ^ b,
                Less => (a < b).into(),
                Greater => (a > b).into(),
                LessEqual => (a <= b).into(),
                GreaterEqual => (a >= b).into(),
                Equal => (a == b).into(),
                NotEqual => (a != b).into(),
                And => (a != 0 && b != 0).into(),
                Or => (a != 0 || b != 0).into(),
                Xor => ((a != 0) != (b != 0)).into(),
            };
        }
        Ok(a)
    }

    fn unary(&mut self, matters: bool, depth: usize) -> Fallible<i32> {
        if depth > limits::PREPROCESSOR_NESTING {
            bail!(self.span, LimitError::ConditionDepth);
        }
        let Some(token) = self.tokens.split_off_first() else {
            bail!(self.span, PreprocessError::IncompleteExpression);
        };
        Ok(match self.symbols.text(token.symbol) {
            "+" => self.unary(matters, depth + 1)?,
            "-" => self.unary(matters, depth + 1)?.wrapping_neg(),
            "~" => !self.unary(matters, depth + 1)?,
            "!" => (self.unary(matters, depth + 1)? == 0).into(),
            "(" => {
                let value = self.binary(0, matters, depth + 1)?;
                if self.peek() != ")" {
                    bail!(token.span, PreprocessError::UnclosedParenthesis);
                }
                self.tokens = &self.tokens[1..];
                value
            }
            _ if token.kind == Kind::Word && !matters => 0,
            name if token.kind == Kind::Word => {
                bail!(token.span, PreprocessError::UndefinedMacro { name: name.into() })
            }
            text => match lex::integer(text.trim_end_matches(['u', 'U'])) {
                Some(bits) => bits as i32,
                None => {
                    bail!(token.span, PreprocessError::NonIntegerOperand { token: text.into() })
                }
            },
        })
    }
}
