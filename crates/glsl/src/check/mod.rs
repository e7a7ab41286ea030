//! Names and types. The parser calls in here to build each node, so that one pass does both:
//! GLSL declares everything before its use.

mod access;
mod advice;
mod call;
mod construct;
mod conversion;
mod function;
pub(crate) mod graph;
mod literal;
mod operators;
mod sampler;
mod scope;
mod varying;

pub(crate) use scope::Binding;
pub(crate) use varying::VARYING_FUNCTION_PREFIX;

use crate::error::{DeclarationError, Fallible, LimitError, TypeContext, TypeError, bail};
use crate::lex::Symbols;
use crate::limits;
use crate::scalar::{Machine, Math, Op, Value, Word};
use crate::source::{Span, Version};
use crate::tree::{Base, Bits, Builtin, Expr, ExprId, ExprKind, Shader, Type};

pub(crate) struct Checker<'a> {
    /// The shader so far.
    pub shader: Shader,
    pub scopes: scope::Scopes,
    symbols: &'a Symbols,
    expressions: u32,
    stored: usize,
    folded: usize,
}

/// A machine whose words are the values themselves.
struct Folder;

impl Machine for Folder {
    fn constant(&mut self, bits: u32) -> Word {
        bits
    }

    fn apply(&mut self, op: Op, operands: [Word; 3]) -> Word {
        op.scalar(operands)
    }
}

impl<'a> Checker<'a> {
    pub fn new(symbols: &'a Symbols, version: Version, is_desktop: bool) -> Self {
        let shader = Shader { version, is_desktop, ..Shader::default() };
        let scopes = scope::Scopes::new(symbols.count());
        Self { shader, scopes, symbols, expressions: 0, stored: 0, folded: 0 }
    }

    pub fn name_of(&self, ty: Type) -> String {
        self.shader.type_name(ty)
    }

    /// Makes an expression whose type has been worked out, and folds it if it is constant.
    fn node(&mut self, kind: ExprKind, ty: Type, span: Span) -> Fallible<Expr> {
        let depth = 1 + kind.operands().iter().map(|operand| operand.depth).max().unwrap_or(0);
        if depth > limits::EXPRESSION_DEPTH {
            bail!(span, LimitError::ExpressionDepth);
        }
        sampler::check_sampler_use(&kind, ty, span)?;
        let id = ExprId(self.expressions);
        self.expressions += 1;
        let mut expr = Expr { id, kind, ty, span, constant: None, parenthesized: false, depth };
        expr.constant = self.fold(&expr);
        if self.folded > limits::CONSTANT_SCALARS {
            bail!(span, LimitError::ConstantScalars);
        }
        Ok(expr)
    }

    fn fold(&mut self, expr: &Expr) -> Option<Bits> {
        match &expr.kind {
            ExprKind::Variable(id) => return self.shader[*id].constant.clone(),
            ExprKind::Length(array) => return Some([array.ty.array?].into()),
            ExprKind::Builtin(Builtin::DFdx | Builtin::DFdy | Builtin::Fwidth, _) => return None,
            _ => {}
        }
        let mut values = Vec::new();
        for operand in expr.kind.operands() {
            let words = operand.constant.as_ref()?;
            if let ExprKind::Index(..) | ExprKind::Field(..) = expr.kind {
                // Picking from a big table need not copy the table.
                self.folded += self.shader.size_of(expr.ty);
                return crate::scalar::part(&self.shader, expr, words).map(Bits::from);
            }
            self.folded += words.len();
            if self.folded > limits::CONSTANT_SCALARS {
                return None;
            }
            values.push(Value { ty: operand.ty, words: words.to_vec() });
        }
        Math(&mut Folder).compute(&self.shader, expr, &values).map(Bits::from)
    }

    /// Refuses `value` where it is not of the type that `context` requires.
    pub fn expect(&self, value: &Expr, expected: Type, context: TypeContext) -> Fallible<()> {
        if value.ty == expected {
            return Ok(());
        }
        if let Some(advice) = expected.scalar().and_then(|scalar| self.retype(value, scalar)) {
            return Err(advice);
        }
        let (expected, actual) = (self.name_of(expected), self.name_of(value.ty));
        bail!(value.span, TypeError::Mismatch { context, expected, actual })
    }

    pub fn array_of(&self, element: Type, length: i64, span: Span) -> Fallible<Type> {
        if element.array.is_some() || element.base == Base::Void {
            bail!(span, DeclarationError::InvalidElementType { type_name: self.name_of(element) });
        }
        let Some(length) = u32::try_from(length).ok().filter(|&length| length > 0) else {
            bail!(span, DeclarationError::InvalidArrayLength);
        };
        let ty = Type { array: Some(length), ..element };
        self.within_value_limit(self.shader.size_of(ty), span)?;
        Ok(ty)
    }

    pub fn within_value_limit(&self, scalars: usize, span: Span) -> Fallible<()> {
        if scalars > limits::VALUE_SCALARS {
            bail!(span, LimitError::ValueScalars);
        }
        Ok(())
    }
}
