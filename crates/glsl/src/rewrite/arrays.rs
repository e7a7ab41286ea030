//! Finds the arrays that a driver cannot keep in registers.

use crate::Shader;
use crate::tree::{Expr, ExprKind, Node};

/// The scalars in the largest array that is written at an index that is not constant.
pub(super) fn measure_largest_written_array(shader: &Shader) -> usize {
    let mut largest = 0;
    shader.walk(&mut |node| {
        if let Node::Expr(expr) = node {
            let targets = shader.targets_of(expr).into_iter();
            largest =
                targets.map(|target| measure_target(shader, target)).fold(largest, usize::max);
        }
    });
    largest
}

fn measure_target(shader: &Shader, target: &Expr) -> usize {
    match &target.kind {
        ExprKind::Index(base, index) if index.constant.is_none() => {
            shader.size_of(base.ty).max(measure_target(shader, base))
        }
        ExprKind::Index(base, _) | ExprKind::Field(base, _) | ExprKind::Swizzle(base, ..) => {
            measure_target(shader, base)
        }
        _ => 0,
    }
}
