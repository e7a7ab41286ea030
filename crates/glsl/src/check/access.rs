//! Swizzles, fields and indices, and whether they may be written to.

use super::Checker;
use crate::error::{Fallible, ReadOnlyStorage, TypeContext, TypeError, bail};
use crate::lex::Token;
use crate::source::Span;
use crate::tree::{Base, BuiltinVariable, Expr, ExprKind, Passing, Storage, Type};

fn picks(letters: &str, width: u8) -> Option<Vec<u8>> {
    ["xyzw", "rgba", "stpq"].iter().find_map(|set| {
        let pick = |letter| set[..width.into()].find(letter).map(|index| index as u8);
        letters.chars().map(pick).collect::<Option<Vec<u8>>>().filter(|picks| picks.len() <= 4)
    })
}

impl Checker<'_> {
    /// `base.name`
    pub fn member(&mut self, base: Expr, name: Token) -> Fallible<Expr> {
        let (text, span) = (self.symbols.text(name.symbol), base.span.to(name.span));
        match (base.ty.base, base.ty.array) {
            (Base::Struct(id), None) => {
                let fields = &self.shader[id].fields;
                if let Some(index) = fields.iter().position(|field| field.name == text) {
                    return self.node(ExprKind::Field(base.into(), index), fields[index].ty, span);
                }
            }
            (Base::Vector(scalar, width), None) => {
                if let Some(picks) = picks(text, width) {
                    let ty = Type::vector(scalar, picks.len() as u8);
                    return self.node(ExprKind::Swizzle(base.into(), picks, text.into()), ty, span);
                }
            }
            _ => {}
        }
        bail!(
            name.span,
            TypeError::UnknownMember { type_name: self.name_of(base.ty), member: text.into() }
        )
    }

    pub fn length(&mut self, array: Expr, end: Span) -> Fallible<Expr> {
        let span = array.span.to(end);
        if array.ty.array.is_none() {
            bail!(span, TypeError::LengthOfNonArray);
        }
        self.node(ExprKind::Length(array.into()), Type::INT, span)
    }

    pub fn index(&mut self, base: Expr, index: Expr, end: Span) -> Fallible<Expr> {
        let span = base.span.to(end);
        let Some((ty, count)) = base.ty.elements() else {
            bail!(span, TypeError::NotIndexable { type_name: self.name_of(base.ty) });
        };
        if index.ty != Type::UINT {
            self.expect(&index, Type::INT, TypeContext::Index)?;
        }
        if let Some(at) = index.constant_integer().filter(|at| !(0..count.into()).contains(at)) {
            bail!(
                index.span,
                TypeError::IndexOutOfBounds {
                    index: at,
                    type_name: self.name_of(base.ty),
                    max_index: count - 1
                }
            );
        }
        self.node(ExprKind::Index(base.into(), index.into()), ty, span)
    }

    pub(super) fn writable(&self, target: &Expr) -> Fallible<()> {
        use BuiltinVariable::{FragColor, FragDepth};
        let variable = match &target.kind {
            ExprKind::Swizzle(_, picks, letters)
                if (1..picks.len()).any(|i| picks[..i].contains(&picks[i])) =>
            {
                bail!(target.span, TypeError::RepeatedSwizzleTarget { swizzle: letters.clone() })
            }
            ExprKind::Swizzle(base, ..) | ExprKind::Field(base, _) | ExprKind::Index(base, _) => {
                return self.writable(base);
            }
            ExprKind::Variable(id) => &self.shader[*id],
            _ => bail!(target.span, TypeError::InvalidAssignmentTarget),
        };
        let storage = match variable.storage {
            Storage::Const | Storage::Parameter(Passing::ConstIn) => ReadOnlyStorage::Constant,
            Storage::Uniform => ReadOnlyStorage::Uniform,
            Storage::Builtin(FragColor | FragDepth) => return Ok(()),
            Storage::Input | Storage::Builtin(_) => ReadOnlyStorage::Input,
            _ => return Ok(()),
        };
        bail!(target.span, TypeError::ReadOnly { name: variable.name.clone(), storage })
    }
}
