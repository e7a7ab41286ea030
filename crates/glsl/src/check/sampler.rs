//! Where a sampler may appear. These rules make each sampler known when the shader is lowered.

use super::Checker;
use crate::error::{Fallible, SamplerError, bail};
use crate::source::Span;
use crate::tree::{Expr, ExprKind, Passing, Storage, Type, Variable};

/// The range that every GPU supports.
const TEXEL_OFFSETS: std::ops::RangeInclusive<i32> = -8..=7;

/// For the type of a field or of a function's result.
pub(super) fn refuse_sampler(ty: Type, span: Span) -> Fallible<()> {
    if ty.is_opaque() {
        bail!(span, SamplerError::InvalidDeclaration);
    }
    Ok(())
}

pub(super) fn check_sampler_storage(variable: &Variable) -> Fallible<()> {
    match variable.storage {
        Storage::Uniform | Storage::Parameter(Passing::In | Passing::ConstIn) => Ok(()),
        _ => refuse_sampler(variable.ty, variable.span),
    }
}

pub(super) fn check_sampler_use(kind: &ExprKind, ty: Type, span: Span) -> Fallible<()> {
    match kind {
        ExprKind::Builtin(builtin, arguments) => {
            let offset = builtin.as_texture_function().and_then(|f| f.get_offset(arguments));
            offset.map_or(Ok(()), check_offset)
        }
        ExprKind::Index(_, index) if ty.is_opaque() && index.constant.is_none() => {
            bail!(index.span, SamplerError::NonConstantIndex)
        }
        ExprKind::Variable(_) | ExprKind::Index(..) | ExprKind::Length(_) | ExprKind::Call(..) => {
            Ok(())
        }
        _ if ty.is_opaque() || kind.operands().iter().any(|operand| operand.ty.is_opaque()) => {
            bail!(span, SamplerError::InvalidOperand)
        }
        _ => Ok(()),
    }
}

fn check_offset(offset: &Expr) -> Fallible<()> {
    let is_in_range = |&bits: &u32| TEXEL_OFFSETS.contains(&(bits as i32));
    if !offset.constant.as_ref().is_some_and(|words| words.iter().all(is_in_range)) {
        let (min, max) = TEXEL_OFFSETS.into_inner();
        bail!(offset.span, SamplerError::InvalidOffset { min, max });
    }
    Ok(())
}

impl Checker<'_> {
    /// Whether `texture2D` and its like are built in.
    pub(super) fn has_es100_texture_names(&self) -> bool {
        self.shader.version == crate::Version::Es100 || self.shader.is_desktop
    }
}
