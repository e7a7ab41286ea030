//! Numbers, `true` and `false`.

use super::Checker;
use crate::error::{Fallible, SyntaxError, bail};
use crate::lex::{self, Token};
use crate::source::Span;
use crate::tree::{Expr, ExprKind, TRUE, Type};

const DEVICE_LIMITS: [(&str, u32); 11] = [
    ("VertexAttribs", 16),
    ("VertexUniformVectors", 256),
    ("VertexOutputVectors", 16),
    ("VaryingVectors", 15),
    ("FragmentInputVectors", 15),
    ("VertexTextureImageUnits", 16),
    ("CombinedTextureImageUnits", 32),
    ("TextureImageUnits", 16),
    ("FragmentUniformVectors", 224),
    ("DrawBuffers", 4),
    ("ProgramTexelOffset", 7),
];

fn value(text: &str) -> Option<(Type, u32)> {
    match text {
        "true" => Some((Type::BOOL, TRUE)),
        "false" => Some((Type::BOOL, 0)),
        _ if text.contains(['.', 'e', 'E']) && !text.contains(['x', 'X']) => {
            let number: f32 = text.strip_suffix(['f', 'F']).unwrap_or(text).parse().ok()?;
            Some((Type::FLOAT, number.to_bits()))
        }
        _ => match text.strip_suffix(['u', 'U']) {
            Some(digits) => Some((Type::UINT, lex::integer(digits)?)),
            None => Some((Type::INT, lex::integer(text)?)),
        },
    }
}

impl Checker<'_> {
    pub fn literal(&mut self, token: Token) -> Fallible<Expr> {
        let (text, span) = (self.symbols.text(token.symbol), token.span);
        let Some((ty, bits)) = value(text) else {
            match text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())) {
                (digits, "f" | "F") => {
                    bail!(span, SyntaxError::FloatWithoutPoint { digits: digits.into() })
                }
                (_, "" | "u" | "U") if text.starts_with('0') => {
                    bail!(span, SyntaxError::InvalidOctal { literal: text.into() })
                }
                (_, "" | "u" | "U") => {
                    bail!(span, SyntaxError::IntegerOverflow { literal: text.into() })
                }
                _ => bail!(span, SyntaxError::InvalidNumber { literal: text.into() }),
            }
        };
        self.spelled(text.into(), ty, bits, span)
    }

    /// A constant such as `gl_MaxDrawBuffers`, as the number that every device can reach.
    pub(super) fn device_limit(&mut self, name: &str, span: Span) -> Option<Fallible<Expr>> {
        let &(_, value) =
            DEVICE_LIMITS.iter().find(|(known, _)| name.strip_prefix("gl_Max") == Some(known))?;
        Some(self.spelled(value.to_string(), Type::INT, value, span))
    }

    fn spelled(&mut self, text: String, ty: Type, bits: u32, span: Span) -> Fallible<Expr> {
        let expr = self.node(ExprKind::Literal(text), ty, span)?;
        Ok(Expr { constant: Some([bits].into()), ..expr })
    }
}
