//! Finds and classifies the operation at a trace point.

use crate::tree::{BinaryOp, Builtin, Expr, ExprKind, Node};
use crate::{Event, Point, Shader};

/// The operation or the assignment at a point.
pub(super) fn find_expression(shader: &Shader, point: Point) -> Option<&Expr> {
    let mut found = None;
    shader.walk(&mut |node| {
        let Node::Expr(expr) = node else { return };
        let expr_point = match &expr.kind {
            ExprKind::Assign(_, target, _) => Point::Write(target.id),
            _ => Point::Operation(expr.id),
        };
        found = found.or((expr_point == point).then_some(expr));
    });
    found
}

/// The points of the operations that satisfy `predicate`.
pub(super) fn find_points(shader: &Shader, predicate: fn(&Expr) -> bool) -> Vec<Point> {
    let mut points = Vec::new();
    shader.walk(&mut |node| match node {
        Node::Expr(expr) if predicate(expr) => points.push(Point::Operation(expr.id)),
        _ => {}
    });
    points
}

pub(super) fn is_trigonometric(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Builtin(Builtin::Sin | Builtin::Cos | Builtin::Tan, _))
}

/// `fract` or `mod`, which discard the leading digits of their argument.
pub(super) fn is_modulo(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Builtin(Builtin::Fract | Builtin::Mod, _))
}

/// What computes a traced value.
#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    Builtin(Builtin),
    /// An operator, alone or in a compound assignment.
    Binary(BinaryOp),
    /// Any other write to the variable of this name.
    Write(String),
    Return,
}

impl Operation {
    pub(super) fn from_event(shader: &Shader, event: &Event) -> Operation {
        match (find_expression(shader, event.point).map(|expr| &expr.kind), event.variable) {
            (Some(ExprKind::Builtin(builtin, _)), _) => Operation::Builtin(*builtin),
            (Some(ExprKind::Binary(op, ..) | ExprKind::Assign(Some(op), ..)), _) => {
                Operation::Binary(*op)
            }
            (_, Some(variable)) => Operation::Write(shader[variable].name.clone()),
            _ => Operation::Return,
        }
    }

    /// The GLSL token that stands for it, such as `sin` or `*`.
    pub fn get_token(&self) -> &str {
        match self {
            Operation::Builtin(builtin) => builtin.name(),
            Operation::Binary(op) => op.symbol(),
            Operation::Write(variable) => variable,
            Operation::Return => "return",
        }
    }
}
