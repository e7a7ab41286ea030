//! Errors that suggest a fix for the commonest mistakes.

use super::{Binding, Checker};
use crate::error::{Error, NameError, TypeError, error};
use crate::lex::{self, Token};
use crate::tree::{Builtin, Expr, ExprKind, Scalar, Type, UnaryOp};

/// Names from other shading languages, with GLSL's.
const FOREIGN: [(&str, &str); 12] = [
    ("lerp", "mix"),
    ("frac", "fract"),
    ("fmod", "mod"),
    ("atan2", "atan"),
    ("rsqrt", "inversesqrt"),
    ("saturate", "clamp(x, 0.0, 1.0)"),
    ("ddx", "dFdx"),
    ("ddy", "dFdy"),
    ("float2", "vec2"),
    ("float3", "vec3"),
    ("float4", "vec4"),
    ("double", "float"),
];

/// Longer names get no suggestion, which bounds the search.
const LONGEST_NAME: usize = 32;

/// Insertions, deletions, changes and swaps of neighbours that turn `a` into `b`, ignoring case.
fn edits(a: &[u8], b: &[u8]) -> usize {
    let mut table = [[0u8; LONGEST_NAME + 1]; LONGEST_NAME + 1];
    let same = |i: usize, j: usize| a[i - 1].eq_ignore_ascii_case(&b[j - 1]);
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            table[i][j] = if i == 0 || j == 0 {
                (i + j) as u8
            } else if i > 1 && j > 1 && !same(i, j) && same(i, j - 1) && same(i - 1, j) {
                table[i - 2][j - 2] + 1
            } else {
                (table[i - 1][j - 1] + u8::from(!same(i, j)))
                    .min(table[i - 1][j].min(table[i][j - 1]) + 1)
            };
        }
    }
    table[a.len()][b.len()].into()
}

impl Checker<'_> {
    fn nearest(&self, name: &str) -> Option<&str> {
        if let Some((_, ours)) = FOREIGN.iter().find(|(theirs, _)| *theirs == name) {
            return Some(ours);
        }
        let mut known = vec!["gl_FragCoord", "gl_FragColor"];
        let declared = (0..self.symbols.count())
            .filter(|&s| self.scopes.get(s).is_some_and(|b| b != Binding::Broken));
        known.extend(declared.map(|symbol| self.symbols.text(symbol)));
        known.extend(Builtin::ALL.iter().map(|builtin| builtin.name()));
        known.extend(
            lex::keywords(self.shader.version).filter(|word| Type::from_name(word).is_some()),
        );
        let allowed = (name.len() / 3).min(2);
        known.retain(|word| {
            word.len().abs_diff(name.len()) <= allowed && word.len().max(name.len()) <= LONGEST_NAME
        });
        let scored = known.into_iter().map(|word| (edits(name.as_bytes(), word.as_bytes()), word));
        scored
            .filter(|&(edits, _)| edits <= allowed)
            .min_by_key(|&(edits, _)| edits)
            .map(|(_, word)| word)
    }

    /// Why a name cannot be used.
    pub fn unknown(&self, name: Token) -> Box<Error> {
        let (text, span) = (self.symbols.text(name.symbol), name.span);
        let binding = self.scopes.get(name.symbol);
        let samples = ["sampler2D", "sampler3D", "samplerCube"]
            .iter()
            .any(|stem| text.trim_start_matches(['i', 'u']).starts_with(stem));
        match binding {
            Some(Binding::Broken) => {
                error!(span, NameError::InvalidDeclaration { name: text.into() })
            }
            Some(Binding::Variable(_)) => {
                error!(span, NameError::UnexpectedVariable { name: text.into() })
            }
            Some(Binding::Struct(_) | Binding::Function) => {
                error!(span, NameError::InvalidUse { name: text.into() })
            }
            _ if samples || binding.is_some() => {
                error!(span, NameError::UnsupportedSampler { name: text.into() })
            }
            _ if Builtin::from_name(text).is_some() => {
                error!(span, NameError::UncalledFunction { name: text.into() })
            }
            _ => match self.nearest(text) {
                Some(other) => error!(
                    span,
                    NameError::Misspelled { name: text.into(), suggestion: other.into() }
                ),
                None => error!(span, NameError::Undeclared { name: text.into() }),
            },
        }
    }

    /// How to turn `value` into the same shape of another kind of number, if it is one.
    pub(super) fn retype(&self, value: &Expr, wanted: Scalar) -> Option<Box<Error>> {
        let given = value.ty.scalar().filter(|&given| given != wanted && wanted != Scalar::Bool)?;
        let (given_name, wanted_name) =
            (self.name_of(value.ty), self.name_of(Type::vector(wanted, value.ty.width()?)));
        let fix = match (&value.kind, given, wanted) {
            (ExprKind::Unary(UnaryOp::Negate, inner), _, Scalar::Float) => {
                return self.retype(inner, wanted);
            }
            (ExprKind::Literal(text), Scalar::Int, Scalar::Float) => {
                return Some(error!(
                    value.span,
                    TypeError::IntLiteralAsFloat {
                        literal: text.clone(),
                        value: value.constant_integer()?
                    }
                ));
            }
            (ExprKind::Literal(text), Scalar::Int, Scalar::Uint) => format!("{text}u"),
            _ => format!("{wanted_name}(...)"),
        };
        Some(error!(
            value.span,
            TypeError::ImplicitConversion { type_name: given_name, replacement: fix }
        ))
    }
}
