//! Desktop GLSL's implicit conversions. Each becomes a constructor, which GLSL ES accepts.

use super::Checker;
use crate::error::Fallible;
use crate::lex::Token;
use crate::tree::{Expr, ExprKind, Scalar, Type};

/// No built-in function has more parameters.
const MAX_BUILTIN_ARGUMENTS: usize = 5;

/// `ty` with components of type `target`, if there is an implicit conversion to that.
fn promote_type(ty: Type, target: Scalar) -> Option<Type> {
    match (ty.scalar()?, target) {
        (Scalar::Int, Scalar::Uint | Scalar::Float) | (Scalar::Uint, Scalar::Float) => {
            Some(Type::vector(target, ty.width()?))
        }
        _ => None,
    }
}

fn is_convertible(source: Type, target: Type) -> bool {
    target.scalar().and_then(|scalar| promote_type(source, scalar)) == Some(target)
}

impl Checker<'_> {
    /// `value` as a `target`, or unchanged if there is no implicit conversion.
    pub fn convert_value(&mut self, mut value: Expr, target: Type) -> Fallible<Expr> {
        if !self.shader.is_desktop || !is_convertible(value.ty, target) {
            return Ok(value);
        }
        value.parenthesized |= matches!(value.kind, ExprKind::Comma(..));
        let span = value.span;
        self.node(ExprKind::Construct(vec![value]), target, span)
    }

    /// Converts `value` to the component type of `other`, and keeps its width.
    pub(super) fn convert_components(&mut self, value: Expr, other: Type) -> Fallible<Expr> {
        match other.scalar().and_then(|scalar| promote_type(value.ty, scalar)) {
            Some(target) => self.convert_value(value, target),
            None => Ok(value),
        }
    }

    /// Converts one operand to the component type of the other.
    pub(super) fn convert_operands(&mut self, left: Expr, right: Expr) -> Fallible<(Expr, Expr)> {
        let left = self.convert_components(left, right.ty)?;
        let right = self.convert_components(right, left.ty)?;
        Ok((left, right))
    }

    /// Converts the arguments for the overload of `name` that needs the fewest conversions.
    pub fn convert_arguments(&mut self, name: Token, arguments: Vec<Expr>) -> Fallible<Vec<Expr>> {
        if !self.shader.is_desktop {
            return Ok(arguments);
        }
        let name = self.symbols.text(name.symbol);
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty).collect();
        let count_conversions = |signature: &Vec<Type>| {
            signature.iter().zip(&types).filter(|(target, source)| target != source).count()
        };
        let mut signatures = self.list_convertible_signatures(name, &types);
        signatures.sort_by_key(count_conversions);
        let Some(signature) = signatures.iter().find(|types| self.resolve(name, types).is_some())
        else {
            return Ok(arguments);
        };
        let pairs = arguments.into_iter().zip(signature);
        pairs.map(|(argument, &target)| self.convert_value(argument, target)).collect()
    }

    /// Parameter lists that `types` convert to, among which are all of the overloads of `name`.
    fn list_convertible_signatures(&self, name: &str, types: &[Type]) -> Vec<Vec<Type>> {
        let mut signatures = Vec::new();
        for function in self.shader.functions.iter().filter(|function| function.name == name) {
            let signature: Vec<_> =
                function.parameters.iter().map(|&id| self.shader[id].ty).collect();
            let mut pairs = types.iter().zip(&signature);
            if signature.len() == types.len()
                && pairs
                    .all(|(&source, &target)| source == target || is_convertible(source, target))
            {
                signatures.push(signature);
            }
        }
        if types.len() <= MAX_BUILTIN_ARGUMENTS {
            for scalar in [Scalar::Uint, Scalar::Float] {
                signatures.extend((0..1u32 << types.len()).filter_map(|mask| {
                    let promote_masked = |(index, &ty): (usize, &Type)| match mask >> index & 1 {
                        0 => Some(ty),
                        _ => promote_type(ty, scalar),
                    };
                    types.iter().enumerate().map(promote_masked).collect()
                }));
            }
        }
        signatures
    }
}
