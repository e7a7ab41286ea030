//! Floats that have no precision, and integer hashes that have too little.

use super::{get_position, is_user_code};
use crate::notice::PortabilityIssue;
use crate::preprocess::Stream;
use crate::tree::{
    BinaryOp, Expr, ExprKind, Node, Precision, Scalar, StmtKind, Storage, Type, VariableId,
};
use crate::{Shader, Span, Version};
use texture::TextureKind;

/// The bits that every GPU gives a `mediump` integer.
const MEDIUMP_INT_BITS: u32 = 16;

/// The user's `precision` statements for one type, in order. Their scopes are ignored.
struct DefaultPrecisions<'a> {
    shader: &'a Shader,
    statements: Vec<(Span, Precision)>,
}

impl<'a> DefaultPrecisions<'a> {
    fn new(shader: &'a Shader, stream: &Stream, type_name: &str) -> Self {
        let statements = stream.tokens.windows(3).filter_map(|tokens| {
            let get_text = |index: usize| stream.symbols.text(tokens[index].symbol);
            let is_match = get_text(0) == "precision" && get_text(2) == type_name;
            let precision =
                Precision::ALL.into_iter().find(|p| is_match && p.name() == get_text(1));
            Some((tokens[0].span, precision?)).filter(|(span, _)| is_user_code(*span))
        });
        Self { shader, statements: statements.collect() }
    }

    fn get_default_at(&self, span: Span) -> Option<Precision> {
        let position = get_position(self.shader, span);
        let count = (self.statements)
            .partition_point(|(statement, _)| get_position(self.shader, *statement) <= position);
        self.statements[..count].last().map(|(_, precision)| *precision)
    }

    fn is_high(&self, id: VariableId) -> bool {
        let variable = &self.shader[id];
        variable.precision.or(self.get_default_at(variable.span)) == Some(Precision::High)
    }
}

/// The first declaration of a float that has neither a qualifier nor a default.
pub(super) fn find_missing_float_precision(
    shader: &Shader,
    stream: &Stream,
) -> Option<(Span, PortabilityIssue)> {
    let defaults = DefaultPrecisions::new(shader, stream, "float");
    let variables = (shader.variables.iter())
        .filter(|variable| !matches!(variable.storage, Storage::Builtin(_)))
        .map(|variable| (variable.ty, variable.precision, variable.span));
    let results = shader.functions.iter().map(|f| (f.result, f.precision, f.span));
    let fields = shader.structs.iter().flat_map(|record| {
        record.fields.iter().map(|field| (field.ty, field.precision, record.span))
    });
    let spans = variables.chain(results).chain(fields).filter_map(|(ty, precision, span)| {
        let is_float = Type::of(ty.base).scalar() == Some(Scalar::Float);
        let has_precision = precision.or(defaults.get_default_at(span)).is_some();
        (is_float && !has_precision && is_user_code(span)).then_some(span)
    });
    let span = spans.min_by_key(|&span| get_position(shader, span))?;
    Some((span, PortabilityIssue::MissingFloatPrecision))
}

/// Unlike the other samplers, `sampler3D` has no default precision.
pub(super) fn find_missing_volume_precision(
    shader: &Shader,
    stream: &Stream,
) -> Option<(Span, PortabilityIssue)> {
    let defaults = DefaultPrecisions::new(shader, stream, "sampler3D");
    let variable = shader.variables.iter().find(|variable| {
        shader.version == Version::Es300
            && variable.ty.get_sampler_kind() == Some(TextureKind::Volume)
            && variable.precision.or(defaults.get_default_at(variable.span)).is_none()
    })?;
    Some((variable.span, PortabilityIssue::MissingVolumePrecision))
}

/// Whether `expr` mixes in a constant, or shifts by a count, that needs more than 16 bits.
fn is_hash_operation(expr: &Expr) -> bool {
    let (ExprKind::Binary(op, left, right) | ExprKind::Assign(Some(op), left, right)) = &expr.kind
    else {
        return false;
    };
    let reaches = |operand: &Expr, threshold: u32| {
        let mut words = operand.constant.iter().flat_map(|words| words.iter());
        words.any(|&bits| (bits as i32).unsigned_abs() >= threshold)
    };
    let is_wide = |operand| reaches(operand, 1 << MEDIUMP_INT_BITS);
    expr.constant.is_none()
        && expr.ty.scalar().is_some_and(Scalar::is_integer)
        && match op {
            BinaryOp::Multiply | BinaryOp::BitXor => is_wide(left) || is_wide(right),
            BinaryOp::ShiftLeft | BinaryOp::ShiftRight => reaches(right, MEDIUMP_INT_BITS),
            _ => false,
        }
}

/// The first hash operation whose integer variables, or whose destination, are all below `highp`.
pub(super) fn find_imprecise_hash(
    shader: &Shader,
    stream: &Stream,
) -> Option<(Span, PortabilityIssue)> {
    let defaults = DefaultPrecisions::new(shader, stream, "int");
    let is_integer = |id: VariableId| shader[id].ty.scalar().is_some_and(Scalar::is_integer);
    let mut spans = Vec::new();
    shader.walk(&mut |node| match node {
        Node::Expr(expr) if is_hash_operation(expr) => {
            let mut variables = Vec::new();
            node.walk(&mut |inner| {
                if let Node::Expr(Expr { kind: ExprKind::Variable(id), .. }) = inner {
                    variables.extend(Some(*id).filter(|&id| is_integer(id)));
                }
            });
            if !variables.is_empty() && !variables.into_iter().any(|id| defaults.is_high(id)) {
                spans.push(expr.span);
            }
        }
        Node::Stmt(stmt) if let StmtKind::Declaration(declaration) = &stmt.kind => {
            for declarator in &declaration.variables {
                let id = declarator.variable;
                let init = declarator.init.as_ref();
                // A shift or a mask at the top may have brought the value back into range.
                let keeps_all_bits = |init: &&Expr| match &init.kind {
                    ExprKind::Binary(BinaryOp::Add | BinaryOp::BitXor, left, right) => {
                        is_hash_operation(left) || is_hash_operation(right)
                    }
                    ExprKind::Binary(BinaryOp::Multiply, ..) => is_hash_operation(init),
                    _ => false,
                };
                if is_integer(id) && !defaults.is_high(id) {
                    spans.extend(init.filter(keeps_all_bits).map(|init| init.span));
                }
            }
        }
        _ => {}
    });
    let span = spans.into_iter().min_by_key(|&span| get_position(shader, span))?;
    Some((span, PortabilityIssue::HashWithoutHighp))
}
