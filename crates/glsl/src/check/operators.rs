//! The types of operators.

use super::Checker;
use crate::error::{Error, Fallible, TypeContext, TypeError, bail, error};
use crate::source::Span;
use crate::tree::{BinaryOp, Expr, ExprKind, Scalar, Type, UnaryOp};

/// The type of a component-wise result, where a scalar goes with anything.
fn broadcast(a: Type, b: Type) -> Option<Type> {
    if a.is_scalar() { Some(b) } else { (b.is_scalar() || a == b).then_some(a) }
}

fn is_shift(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::ShiftLeft | BinaryOp::ShiftRight)
}

fn product(a: Type, b: Type) -> Option<Type> {
    let vector = |width| Type::vector(Scalar::Float, width);
    match (a.dimensions(), b.dimensions()) {
        _ if a.is_scalar() || b.is_scalar() => broadcast(a, b),
        (Some((inner, rows)), Some((columns, height))) => {
            (inner == height).then_some(Type::matrix(columns, rows))
        }
        (Some((columns, rows)), None) => (b == vector(columns)).then_some(vector(rows)),
        (None, Some((columns, rows))) => (a == vector(rows)).then_some(vector(columns)),
        (None, None) => broadcast(a, b),
    }
}

fn result(op: BinaryOp, a: Type, b: Type) -> Option<Type> {
    use BinaryOp::*;
    if let Equal | NotEqual = op {
        return (a == b && a != Type::VOID).then_some(Type::BOOL);
    }
    let (left, right) = (a.scalar()?, b.scalar()?);
    match op {
        And | Or | Xor => (a == Type::BOOL && b == a).then_some(a),
        ShiftLeft | ShiftRight => {
            (left.is_integer() && right.is_integer() && (b.is_scalar() || a.width() == b.width()))
                .then_some(a)
        }
        _ if left != right || left == Scalar::Bool => None,
        Less | Greater | LessEqual | GreaterEqual => {
            (a.is_scalar() && a == b).then_some(Type::BOOL)
        }
        Multiply => product(a, b),
        Add | Subtract | Divide => broadcast(a, b),
        _ => broadcast(a, b).filter(|_| left.is_integer()),
    }
}

impl Checker<'_> {
    pub fn unary(&mut self, op: UnaryOp, operand: Expr, sign: Span) -> Fallible<Expr> {
        let (ty, span) = (operand.ty, operand.span.to(sign));
        let fits = ty.scalar().is_some_and(|scalar| match op {
            UnaryOp::Not => ty == Type::BOOL,
            UnaryOp::BitNot => scalar.is_integer(),
            _ => scalar != Scalar::Bool,
        });
        if !fits {
            bail!(
                span,
                TypeError::InvalidOperand { operator: op.symbol(), type_name: self.name_of(ty) }
            );
        }
        if op.step().is_some() {
            self.writable(&operand)?;
        }
        self.node(ExprKind::Unary(op, operand.into()), ty, span)
    }

    pub fn binary(&mut self, op: BinaryOp, a: Expr, b: Expr) -> Fallible<Expr> {
        let (a, b) = if is_shift(op) { (a, b) } else { self.convert_operands(a, b)? };
        let ty = result(op, a.ty, b.ty).ok_or_else(|| self.mismatch(op, &a, &b))?;
        let span = a.span.to(b.span);
        self.node(ExprKind::Binary(op, a.into(), b.into()), ty, span)
    }

    fn mismatch(&self, op: BinaryOp, a: &Expr, b: &Expr) -> Box<Error> {
        let span = a.span.to(b.span);
        let kinds = [a.ty.scalar(), b.ty.scalar()];
        if op == BinaryOp::Remainder && kinds.contains(&Some(Scalar::Float)) {
            return error!(span, TypeError::FloatRemainder);
        }
        let advice = match kinds {
            _ if result(op, Type::FLOAT, Type::FLOAT).is_none()
                && kinds.contains(&Some(Scalar::Float)) =>
            {
                None
            }
            [Some(Scalar::Int), Some(wanted)]
            | [Some(Scalar::Uint), Some(wanted @ Scalar::Float)] => self.retype(a, wanted),
            [Some(wanted), Some(Scalar::Int | Scalar::Uint)] => self.retype(b, wanted),
            _ => None,
        };
        let (operator, left, right) = (op.symbol(), self.name_of(a.ty), self.name_of(b.ty));
        advice.unwrap_or_else(|| error!(span, TypeError::InvalidOperands { operator, left, right }))
    }

    pub fn assign(&mut self, op: Option<BinaryOp>, target: Expr, value: Expr) -> Fallible<Expr> {
        self.writable(&target)?;
        let value = match op {
            Some(op) if is_shift(op) => value,
            Some(_) => self.convert_components(value, target.ty)?,
            None => self.convert_value(value, target.ty)?,
        };
        let (ty, span) = (target.ty, target.span.to(value.span));
        match op {
            Some(op) if result(op, ty, value.ty) == Some(ty) => {}
            Some(op)
                if op == BinaryOp::Remainder
                    || ty.scalar() == value.ty.scalar()
                    || ty == value.ty =>
            {
                return Err(self.mismatch(op, &target, &value));
            }
            _ => self.expect(&value, ty, TypeContext::Assignment)?,
        }
        self.node(ExprKind::Assign(op, target.into(), value.into()), ty, span)
    }

    pub fn ternary(&mut self, condition: Expr, a: Expr, b: Expr) -> Fallible<Expr> {
        self.expect(&condition, Type::BOOL, TypeContext::Condition)?;
        let (a, b) = self.convert_operands(a, b)?;
        let (model, other) = if b.ty.scalar() == Some(Scalar::Float) && a.ty == Type::INT {
            (&b, &a)
        } else {
            (&a, &b)
        };
        self.expect(other, model.ty, TypeContext::TernaryBranch)?;
        let (ty, span) = (a.ty, condition.span.to(b.span));
        self.node(ExprKind::Ternary(condition.into(), a.into(), b.into()), ty, span)
    }

    pub fn comma(&mut self, first: Expr, second: Expr) -> Fallible<Expr> {
        let (ty, span) = (second.ty, first.span.to(second.span));
        self.node(ExprKind::Comma(first.into(), second.into()), ty, span)
    }
}
