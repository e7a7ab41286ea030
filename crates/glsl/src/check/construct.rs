//! Constructors.

use super::Checker;
use crate::error::{Fallible, TypeContext, TypeError, bail};
use crate::source::Span;
use crate::tree::{Base, Expr, ExprKind, Type};

impl Checker<'_> {
    pub fn construct(&mut self, ty: Type, arguments: Vec<Expr>, span: Span) -> Fallible<Expr> {
        let name = self.name_of(ty);
        let parts = match (ty.base, ty.array) {
            (base, Some(length)) => vec![Type::of(base); length as usize],
            (Base::Struct(id), _) => self.shader[id].fields.iter().map(|field| field.ty).collect(),
            (Base::Void, _) => bail!(span, TypeError::VoidConstructor),
            _ => {
                self.components(ty, &name, &arguments, span)?;
                return self.node(ExprKind::Construct(arguments), ty, span);
            }
        };
        if parts.len() != arguments.len() {
            bail!(
                span,
                TypeError::ConstructorArgumentCount {
                    type_name: name,
                    expected: parts.len(),
                    actual: arguments.len()
                }
            );
        }
        let mut converted = Vec::new();
        for (argument, part) in arguments.into_iter().zip(parts) {
            let argument = self.convert_value(argument, part)?;
            self.expect(&argument, part, TypeContext::ConstructorArgument)?;
            converted.push(argument);
        }
        self.node(ExprKind::Construct(converted), ty, span)
    }

    /// A scalar, vector or matrix takes components from its arguments in order.
    fn components(&self, ty: Type, name: &str, arguments: &[Expr], span: Span) -> Fallible<()> {
        let (needed, mut given) = (self.shader.size_of(ty), 0);
        for argument in arguments {
            let resizes = ty.dimensions().and(argument.ty.dimensions()).is_some();
            if argument.ty.scalar().is_none() || (resizes && arguments.len() > 1) {
                bail!(
                    argument.span,
                    TypeError::InvalidConstructorArgument {
                        type_name: name.into(),
                        argument_type: self.name_of(argument.ty)
                    }
                );
            }
            if given >= needed {
                bail!(
                    argument.span,
                    TypeError::TooManyComponents { type_name: name.into(), expected: needed }
                );
            }
            given += if resizes { needed } else { self.shader.size_of(argument.ty) };
        }
        if given != 1 && given < needed {
            bail!(
                span,
                TypeError::TooFewComponents {
                    type_name: name.into(),
                    expected: needed,
                    actual: given
                }
            );
        }
        Ok(())
    }
}
