//! Initializers for the inputs that a prelude computes.

use super::Checker;
use crate::error::Fallible;
use crate::tree::{Base, Expr, ExprKind, Scalar, Storage, Variable};

/// A function with this prefix and an input's name returns that input's value, as a `vec4`.
pub(crate) const VARYING_FUNCTION_PREFIX: &str = "noisebook_varying";

impl Checker<'_> {
    pub fn create_varying_initializer(&mut self, variable: &Variable) -> Fallible<Option<Expr>> {
        let Variable { name, ty, storage, .. } = variable;
        let is_vector = matches!((ty.base, ty.array), (Base::Vector(Scalar::Float, _), None));
        if *storage != Storage::Input || !is_vector {
            return Ok(None);
        }
        let function_name = format!("{VARYING_FUNCTION_PREFIX}{name}");
        let function = self.overload(&function_name, &[]);
        let Some(id) = function.filter(|&id| self.shader[id].span.file == 0) else {
            return Ok(None);
        };
        let (result, span) = (self.shader[id].result, self.shader[id].span);
        let call = self.node(ExprKind::Call(id, Vec::new()), result, span)?;
        self.node(ExprKind::Construct(vec![call]), *ty, span).map(Some)
    }
}
