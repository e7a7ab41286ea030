//! Declarations of variables, local and global.

use super::Parser;
use super::types::Specifier;
use crate::check::Binding;
use crate::error::{DeclarationError, Expected, Fallible, SyntaxError, TypeContext, bail};
use crate::lex::{Kind, Token};
use crate::source::Version;
use crate::tree::{Declaration, Declarator, Expr, Precision, Scalar, Storage, Type, Variable};

impl Parser<'_> {
    /// Tells `vec2 p` and `float[2] a` from `vec2(1.0)` and `float[2](a, b)`.
    pub(super) fn at_declaration(&self) -> bool {
        if let "const" | "struct" | "lowp" | "mediump" | "highp" = self.text() {
            return true;
        }
        if self.named_type().is_none() {
            // Two names in a row can only be a declaration with a mistaken type.
            let unknown = self.token().kind == Kind::Word
                && self.check.scopes.get(self.token().symbol).is_none();
            return unknown && self.ahead(1).kind == Kind::Word && !self.ahead(1).starts_line;
        }
        let (mut distance, mut level) = (1, 0);
        loop {
            match self.text_of(self.ahead(distance)) {
                "[" => level += 1,
                "]" => level -= 1,
                "" | ";" => return true,
                text if level <= 0 => return text != "(",
                _ => {}
            }
            distance += 1;
        }
    }

    /// `precision highp float;`, after its first word. Gives `None` for a sampler's.
    pub(super) fn default_precision(&mut self) -> Fallible<Option<(Precision, Scalar)>> {
        let precision = self.precision().ok_or_else(|| self.unexpected(Expected::Precision))?;
        let scalar =
            [Scalar::Float, Scalar::Int].into_iter().find(|scalar| scalar.name() == self.text());
        if scalar.is_none() && !self.text().contains("sampler") {
            return Err(self.unexpected(Expected::PrecisionType));
        }
        self.advance();
        self.semicolon()?;
        Ok(scalar.map(|scalar| (precision, scalar)))
    }

    pub(super) fn local_declaration(&mut self) -> Fallible<Declaration> {
        let storage = if self.eat("const") { Storage::Const } else { Storage::Local };
        let specifier = self.specifier()?;
        self.declaration(storage, &specifier)
    }

    /// The names after a type, up to the semicolon.
    pub(super) fn declaration(
        &mut self,
        storage: Storage,
        specifier: &Specifier,
    ) -> Fallible<Declaration> {
        let mut variables = Vec::new();
        let bare = self.text() == ";" || (specifier.defines.is_some() && !self.at_name());
        while !bare && (variables.is_empty() || self.eat(",")) {
            variables.push(self.declarator(storage, specifier)?);
        }
        self.semicolon()?;
        Ok(Declaration { defines: specifier.defines, variables })
    }

    pub(super) fn declarator(
        &mut self,
        storage: Storage,
        specifier: &Specifier,
    ) -> Fallible<Declarator> {
        let name = self.name()?;
        let declarator = self.named_declarator(name, storage, specifier);
        if declarator.is_err() {
            self.check.scopes.bind(name.symbol, Binding::Broken);
        }
        declarator
    }

    fn named_declarator(
        &mut self,
        name: Token,
        storage: Storage,
        specifier: &Specifier,
    ) -> Fallible<Declarator> {
        if self.text() == "(" {
            bail!(name.span, SyntaxError::NestedFunction);
        }
        let mut specifier = self.brackets(specifier)?;
        let init = if self.eat("=") { Some(self.assignment()?) } else { None };
        if let Some(length) =
            init.as_ref().and_then(|init| init.ty.array).filter(|_| specifier.open_ended)
        {
            specifier.ty = self.check.array_of(specifier.ty, length.into(), name.span)?;
            specifier.open_ended = false;
        }
        let mut variable = self.variable(Some(name), storage, specifier)?;
        let init = init.map(|init| self.check.convert_value(init, variable.ty)).transpose()?;
        self.initialiser(&variable, init.as_ref())?;
        let init = self.check.create_varying_initializer(&variable)?.or(init);
        if storage == Storage::Const {
            variable.constant = init.as_ref().and_then(|init| init.constant.clone());
        }
        Ok(Declarator { variable: self.check.declare(Some(name), variable)?, init })
    }

    pub(super) fn variable(
        &self,
        name: Option<Token>,
        storage: Storage,
        specifier: Specifier,
    ) -> Fallible<Variable> {
        Ok(Variable {
            name: name.map_or("", |name| self.text_of(name)).into(),
            ty: specifier.complete()?,
            storage,
            precision: specifier.precision,
            length: specifier.length,
            constant: None,
            span: name.map_or(specifier.span, |name| name.span),
        })
    }

    fn initialiser(&self, variable: &Variable, init: Option<&Expr>) -> Fallible<()> {
        let Variable { name, ty, storage, span, .. } = variable;
        let Some(init) = init else {
            let is_colour =
                Type::of(ty.base).width().is_some() && ty.scalar() != Some(Scalar::Bool);
            match storage {
                Storage::Const => {
                    bail!(*span, DeclarationError::UninitializedConstant { name: name.clone() })
                }
                Storage::Output(_) if !is_colour => {
                    bail!(*span, DeclarationError::InvalidOutputType)
                }
                _ => return Ok(()),
            }
        };
        self.check.expect(init, *ty, TypeContext::Initializer { name: name.clone() })?;
        match storage {
            Storage::Uniform | Storage::Input | Storage::Output(_) => {
                bail!(init.span, DeclarationError::InitializedInterfaceVariable)
            }
            _ if init.constant.is_some() => Ok(()),
            Storage::Const => {
                bail!(init.span, DeclarationError::NonConstantInitializer { name: name.clone() })
            }
            Storage::Global if self.stream.version == Version::Es300 && !self.stream.is_desktop => {
                bail!(init.span, DeclarationError::NonConstantGlobal { name: name.clone() })
            }
            _ => Ok(()),
        }
    }
}
