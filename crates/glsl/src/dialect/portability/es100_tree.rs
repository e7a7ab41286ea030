//! Appendix A of GLSL ES 1.00, which WebGL enforces, and the overloads and array operations that
//! only 3.00 has.

use super::Issues;
use crate::Shader;
use crate::notice::PortabilityIssue;
use crate::tree::{
    Base, BinaryOp, Builtin, Declarator, Expr, ExprKind, Node, Scalar, Stmt, StmtKind, Storage,
    Type, VariableId,
};

struct TreeChecker<'a> {
    shader: &'a Shader,
    /// The indices of the enclosing `for` loops.
    loop_indices: Vec<VariableId>,
    issues: &'a mut Issues,
}

pub(super) fn check_tree(shader: &Shader, issues: &mut Issues) {
    let mut checker = TreeChecker { shader, loop_indices: Vec::new(), issues };
    for global in shader.globals() {
        let variable = &shader[global.variable];
        if let Storage::Output(_) = variable.storage {
            checker
                .issues
                .push((variable.span, PortabilityIssue::NeedsEs300 { code: "out".into() }));
        }
        let Some(init) = &global.init else { continue };
        checker.check_node(Node::Expr(init));
        if contains(init, &|expr| is_per_pixel(shader, expr)) {
            checker.issues.push((init.span, PortabilityIssue::InvalidGlobalInitializer));
        }
    }
    for function in &shader.functions {
        if function.result.array.is_some() {
            checker.issues.push((function.span, PortabilityIssue::ArrayOperation));
        }
        for stmt in function.body.iter().flat_map(|body| &body.statements) {
            checker.check_node(Node::Stmt(stmt));
        }
    }
}

fn contains(expr: &Expr, predicate: &dyn Fn(&Expr) -> bool) -> bool {
    predicate(expr) || expr.kind.operands().into_iter().any(|operand| contains(operand, predicate))
}

/// WebGL lets a global start from uniforms and other globals, but not from these.
fn is_per_pixel(shader: &Shader, expr: &Expr) -> bool {
    match expr.kind {
        ExprKind::Call(..) => true,
        ExprKind::Builtin(builtin, _) => builtin.as_texture_function().is_some(),
        ExprKind::Variable(id) => {
            // A computed varying is a global whose initializer is in the prelude.
            let is_varying = |global: &Declarator| {
                global.variable == id
                    && global.init.as_ref().is_some_and(|init| init.span.file == 0)
            };
            matches!(shader[id].storage, Storage::Builtin(_)) || shader.globals().any(is_varying)
        }
        _ => false,
    }
}

fn has_array(shader: &Shader, ty: Type) -> bool {
    ty.array.is_some()
        || matches!(ty.base, Base::Struct(id)
            if shader[id].fields.iter().any(|field| has_array(shader, field.ty)))
}

fn is_variable(expr: &Expr, id: VariableId) -> bool {
    matches!(expr.kind, ExprKind::Variable(found) if found == id)
}

fn is_constant_comparison(condition: &Expr, index: VariableId) -> bool {
    use BinaryOp::{Equal, Greater, GreaterEqual, Less, LessEqual, NotEqual};
    matches!(&condition.kind,
        ExprKind::Binary(Less | Greater | LessEqual | GreaterEqual | Equal | NotEqual, left, right)
            if is_variable(left, index) && right.constant.is_some())
}

fn is_constant_step(step: &Expr, index: VariableId) -> bool {
    match &step.kind {
        ExprKind::Unary(op, target) => op.step().is_some() && is_variable(target, index),
        ExprKind::Assign(Some(BinaryOp::Add | BinaryOp::Subtract), target, amount) => {
            is_variable(target, index) && amount.constant.is_some()
        }
        _ => false,
    }
}

fn is_es300_overload(builtin: Builtin, arguments: &[Expr]) -> bool {
    use Builtin::{Abs, Clamp, Max, Min, Mix, Sign};
    matches!(builtin, Abs | Sign | Min | Max | Clamp | Mix)
        && arguments.iter().any(|argument| argument.ty.scalar() != Some(Scalar::Float))
}

impl TreeChecker<'_> {
    fn check_node(&mut self, node: Node) {
        match node {
            Node::Expr(expr) => {
                self.issues.extend(self.find_issue(expr).map(|issue| (expr.span, issue)));
            }
            Node::Stmt(stmt) => match &stmt.kind {
                StmtKind::While { condition, .. } | StmtKind::DoWhile { condition, .. } => {
                    self.issues.push((condition.span, PortabilityIssue::WhileLoop));
                }
                StmtKind::For { .. } => return self.check_for_loop(stmt),
                _ => {}
            },
        }
        node.children(&mut |child| self.check_node(child));
    }

    fn check_for_loop(&mut self, stmt: &Stmt) {
        let StmtKind::For { init, condition, step, body } = &stmt.kind else { return };
        let declarators = match init.as_deref().map(|init| &init.kind) {
            Some(StmtKind::Declaration(declaration)) => &declaration.variables[..],
            _ => &[],
        };
        let is_valid = matches!((declarators, condition, step), ([index], Some(condition), Some(step))
            if [Type::INT, Type::FLOAT].contains(&self.shader[index.variable].ty)
                && index.init.as_ref().is_some_and(|start| start.constant.is_some())
                && is_constant_comparison(condition, index.variable)
                && is_constant_step(step, index.variable));
        if !is_valid {
            self.issues.push((stmt.span, PortabilityIssue::NonConstantLoop));
        }
        let header = condition.iter().chain(step).map(Node::Expr);
        init.as_deref().map(Node::Stmt).into_iter().chain(header).for_each(|n| self.check_node(n));
        let outer_count = self.loop_indices.len();
        self.loop_indices.extend(declarators.first().map(|index| index.variable));
        self.check_node(Node::Stmt(body));
        self.loop_indices.truncate(outer_count);
    }

    fn find_issue(&self, expr: &Expr) -> Option<PortabilityIssue> {
        let mut targets = self.shader.targets_of(expr).into_iter().filter_map(Expr::root);
        if let Some(id) = targets.find(|id| self.loop_indices.contains(id)) {
            return Some(PortabilityIssue::LoopIndexWritten { name: self.shader[id].name.clone() });
        }
        let is_dynamic = |expr: &Expr| {
            matches!(expr.kind, ExprKind::Variable(id)
                if expr.constant.is_none() && !self.loop_indices.contains(&id))
        };
        match &expr.kind {
            ExprKind::Index(_, index) => {
                contains(index, &is_dynamic).then_some(PortabilityIssue::DynamicIndex)
            }
            ExprKind::Builtin(builtin, arguments) => is_es300_overload(*builtin, arguments)
                .then_some(PortabilityIssue::NonFloatOverload { name: builtin.name() }),
            ExprKind::Call(..) | ExprKind::Variable(_) | ExprKind::Field(..) => None,
            ExprKind::Construct(_) => expr.ty.array.map(|_| PortabilityIssue::ArrayOperation),
            kind => {
                let has_array_operand =
                    kind.operands().iter().any(|part| has_array(self.shader, part.ty));
                has_array_operand.then_some(PortabilityIssue::ArrayOperation)
            }
        }
    }
}
