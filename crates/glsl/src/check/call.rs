//! Choosing among a function's overloads. GLSL ES converts nothing, so a match is exact.

use super::{Binding, Checker};
use crate::error::{Error, Fallible, SamplerError, TypeError, bail, error};
use crate::lex::Token;
use crate::source::Span;
use crate::tree::{Builtin, Expr, ExprKind, FunctionId, Scalar, Type};

/// What a letter of [`Builtin::signatures`] stands for.
fn lettered(letter: u8, width: u8) -> Type {
    let scalar = match letter.to_ascii_lowercase() {
        b'i' => Scalar::Int,
        b'u' => Scalar::Uint,
        b'b' => Scalar::Bool,
        _ => Scalar::Float,
    };
    match letter {
        b'2' | b'3' => Type::vector(scalar, letter - b'0'),
        _ => Type::vector(scalar, if letter.is_ascii_uppercase() { width } else { 1 }),
    }
}

fn builtin_result(builtin: Builtin, types: &[Type]) -> Option<Type> {
    if let Some(function) = builtin.as_texture_function() {
        return function.get_result_type(types);
    }
    let float_vector =
        |ty: Type| ty.width().filter(|&width| width > 1 && ty.scalar() == Some(Scalar::Float));
    let square = |ty: Type| ty.dimensions().filter(|(columns, rows)| columns == rows);
    match (builtin, types) {
        (Builtin::MatrixCompMult, &[a, b]) if a == b => a.dimensions().and(Some(a)),
        (Builtin::OuterProduct, &[a, b]) => Some(Type::matrix(float_vector(b)?, float_vector(a)?)),
        (Builtin::Transpose, &[a]) => {
            a.dimensions().map(|(columns, rows)| Type::matrix(rows, columns))
        }
        (Builtin::Determinant, &[a]) => square(a).and(Some(Type::FLOAT)),
        (Builtin::Inverse, &[a]) => square(a).and(Some(a)),
        _ => builtin.signatures().split(' ').find_map(|signature| {
            let letters = signature.trim_start_matches('+');
            let narrowest = if signature.starts_with('+') { 2 } else { 1 };
            let (&result, parameters) = letters.as_bytes().split_last()?;
            let fits = |&width: &u8| {
                parameters.iter().map(|&p| lettered(p, width)).eq(types.iter().copied())
            };
            (narrowest..=4).find(fits).map(|width| lettered(result, width))
        }),
    }
}

pub(super) enum Callee {
    Written(FunctionId),
    Builtin(Builtin),
}

impl Checker<'_> {
    /// The declared function with this name and these parameter types.
    pub(super) fn overload(&self, name: &str, types: &[Type]) -> Option<FunctionId> {
        let matches = self.shader.functions.iter().position(|function| {
            let parameters = function.parameters.iter().map(|&id| self.shader[id].ty);
            function.name == name && parameters.eq(types.iter().copied())
        });
        matches.map(|index| FunctionId(index as u32))
    }

    /// The reader's own functions come first: ES 1.00 code often defines `round` or `inverse`.
    pub(super) fn resolve(&self, name: &str, types: &[Type]) -> Option<(Callee, Type)> {
        if let Some(id) = self.overload(name, types) {
            return Some((Callee::Written(id), self.shader[id].result));
        }
        let builtin = match Builtin::from_es100_texture_name(name) {
            Some((builtin, kind)) if self.has_es100_texture_names() => {
                (types.first()?.get_sampler_kind()? == kind).then_some(builtin)?
            }
            _ => Builtin::from_name(name)?,
        };
        Some((Callee::Builtin(builtin), builtin_result(builtin, types)?))
    }

    /// Refuses a name that is no function, before its arguments are looked at.
    pub fn callable(&self, name: Token) -> Fallible<()> {
        let text = self.symbols.text(name.symbol);
        match self.scopes.get(name.symbol) {
            Some(Binding::Function) => Ok(()),
            None if Builtin::from_name(text).is_some() => Ok(()),
            None if let Some((builtin, _)) = Builtin::from_es100_texture_name(text) => {
                if !self.has_es100_texture_names() {
                    let replacement = builtin.name();
                    bail!(
                        name.span,
                        SamplerError::RemovedFunction { name: text.into(), replacement }
                    );
                }
                Ok(())
            }
            _ => Err(self.unknown(name)),
        }
    }

    pub fn call(&mut self, name: Token, arguments: Vec<Expr>, end: Span) -> Fallible<Expr> {
        let (text, span) = (self.symbols.text(name.symbol), name.span.to(end));
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty).collect();
        let (kind, ty) = match self.resolve(text, &types) {
            Some((Callee::Written(id), ty)) => (ExprKind::Call(id, arguments), ty),
            Some((Callee::Builtin(builtin), ty)) => (ExprKind::Builtin(builtin, arguments), ty),
            None => return Err(self.no_overload(text, &arguments, &types, span)),
        };
        let call = self.node(kind, ty, span)?;
        self.shader.targets_of(&call).into_iter().try_for_each(|target| self.writable(target))?;
        Ok(call)
    }

    fn no_overload(
        &self,
        name: &str,
        arguments: &[Expr],
        types: &[Type],
        span: Span,
    ) -> Box<Error> {
        // Would it work with one `int`, or every one, as another kind of number?
        let ints: Vec<_> =
            (0..types.len()).filter(|&i| types[i].scalar() == Some(Scalar::Int)).take(8).collect();
        for wanted in [Scalar::Float, Scalar::Uint] {
            for changed in ints.chunks(1).chain(ints.chunks(8)) {
                let mut tried = types.to_vec();
                changed
                    .iter()
                    .for_each(|&i| tried[i] = Type::vector(wanted, types[i].width().unwrap_or(1)));
                if let Some(advice) = self
                    .resolve(name, &tried)
                    .and_then(|_| self.retype(&arguments[changed[0]], wanted))
                {
                    return advice;
                }
            }
        }
        let list = |types: &mut dyn Iterator<Item = Type>| {
            types.map(|ty| self.name_of(ty)).collect::<Vec<_>>().join(", ")
        };
        let given = list(&mut types.iter().copied());
        let own = self.shader.functions.iter().filter(|function| function.name == name).take(4);
        let own: Vec<_> =
            own.map(|f| list(&mut f.parameters.iter().map(|&id| self.shader[id].ty))).collect();
        error!(
            span,
            TypeError::NoMatchingOverload { name: name.into(), arguments: given, candidates: own }
        )
    }
}
