//! What each name stands for.

use super::Checker;
use crate::error::{DeclarationError, Fallible, LimitError, NameError, bail};
use crate::lex::{Symbol, Token};
use crate::limits;
use crate::source::{Span, Version};
use crate::tree::{
    BuiltinVariable, Expr, ExprKind, Scalar, Storage, Struct, StructId, Type, Variable, VariableId,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Binding {
    Variable(VariableId),
    Struct(StructId),
    Function,
    /// A sampler of an unsupported type, which may be declared but not used.
    Texture,
    /// Its declaration was in error, so its uses say nothing more.
    Broken,
}

/// A name's binding, if it has one, with the depth at which it was made.
type Bound = Option<(Binding, usize)>;

pub(crate) struct Scopes {
    /// By symbol: the innermost binding.
    bindings: Vec<Bound>,
    /// For each open scope, what its names hid.
    hidden: Vec<Vec<(Symbol, Bound)>>,
}

impl Scopes {
    pub fn new(symbols: usize) -> Self {
        Self { bindings: vec![None; symbols], hidden: Vec::new() }
    }

    /// Opens a scope, and gives the depth to return to.
    pub fn open(&mut self) -> usize {
        self.hidden.push(Vec::new());
        self.depth() - 1
    }

    /// 0 at the top level.
    pub fn depth(&self) -> usize {
        self.hidden.len()
    }

    pub fn close_to(&mut self, depth: usize) {
        for scope in self.hidden.drain(depth..).rev() {
            scope.into_iter().rev().for_each(|(symbol, outer)| self.bindings[symbol] = outer);
        }
    }

    pub fn get(&self, symbol: Symbol) -> Option<Binding> {
        self.bindings[symbol].map(|(binding, _)| binding)
    }

    /// Binds the name unless this scope has done so already.
    pub fn bind(&mut self, symbol: Symbol, binding: Binding) -> bool {
        let (outer, depth) = (self.bindings[symbol], self.depth());
        if outer.is_some_and(|(earlier, at)| at == depth && earlier != Binding::Broken) {
            return false;
        }
        if let Some(scope) = self.hidden.last_mut() {
            scope.push((symbol, outer));
        }
        self.bindings[symbol] = Some((binding, depth));
        true
    }
}

impl Checker<'_> {
    pub fn bind(&mut self, name: Token, binding: Binding) -> Fallible<()> {
        let text = self.symbols.text(name.symbol);
        if text.starts_with("gl_") {
            bail!(name.span, NameError::ReservedPrefix);
        }
        if !self.scopes.bind(name.symbol, binding) {
            bail!(name.span, NameError::Redeclaration { name: text.into() });
        }
        Ok(())
    }

    /// Adds a variable, and binds its name if it has one.
    pub fn declare(&mut self, name: Option<Token>, variable: Variable) -> Fallible<VariableId> {
        if variable.ty == Type::VOID {
            bail!(variable.span, DeclarationError::VoidVariable);
        }
        super::sampler::check_sampler_storage(&variable)?;
        self.stored += self.shader.size_of(variable.ty);
        if self.stored > limits::STORAGE_SCALARS {
            bail!(variable.span, LimitError::StorageScalars);
        }
        let id = VariableId(self.shader.variables.len() as u32);
        self.shader.variables.push(variable);
        name.map_or(Ok(()), |name| self.bind(name, Binding::Variable(id)))?;
        Ok(id)
    }

    pub fn declare_struct(
        &mut self,
        name: Option<Token>,
        mut record: Struct,
    ) -> Fallible<StructId> {
        if record.fields.is_empty() {
            bail!(record.span, DeclarationError::EmptyStruct);
        }
        let refuse_sampler = super::sampler::refuse_sampler;
        record.fields.iter().try_for_each(|field| refuse_sampler(field.ty, record.span))?;
        record.size = record.fields.iter().map(|field| self.shader.size_of(field.ty)).sum();
        self.within_value_limit(record.size, record.span)?;
        let id = StructId(self.shader.structs.len() as u32);
        record.name = name.map_or_else(
            || format!("Unnamed{}_", id.0),
            |name| self.symbols.text(name.symbol).into(),
        );
        self.shader.structs.push(record);
        name.map_or(Ok(()), |name| self.bind(name, Binding::Struct(id)))?;
        Ok(id)
    }

    /// The value that a name stands for.
    pub fn name(&mut self, name: Token) -> Fallible<Expr> {
        let (text, span) = (self.symbols.text(name.symbol), name.span);
        if let Some(limit) = self.device_limit(text, span) {
            return limit;
        }
        let id = match self.scopes.get(name.symbol) {
            Some(Binding::Variable(id)) => id,
            None if text.starts_with("gl_") => self.builtin_variable(name)?,
            Some(Binding::Function) => {
                bail!(span, NameError::UncalledFunction { name: text.into() })
            }
            _ => return Err(self.unknown(name)),
        };
        self.variable(id, span)
    }

    pub fn variable(&mut self, id: VariableId, span: Span) -> Fallible<Expr> {
        self.node(ExprKind::Variable(id), self.shader[id].ty, span)
    }

    /// Built-in variables join the shader when they are first used.
    fn builtin_variable(&mut self, name: Token) -> Fallible<VariableId> {
        let vector = |width| Type::vector(Scalar::Float, width);
        let (text, builtin, ty) = match self.symbols.text(name.symbol) {
            "gl_FragColor" | "gl_FragData"
                if self.shader.version == Version::Es300 && !self.shader.is_desktop =>
            {
                bail!(name.span, NameError::FragColorInEs300)
            }
            "gl_FragColor" | "gl_FragData" => {
                ("gl_FragColor", BuiltinVariable::FragColor, vector(4))
            }
            text @ "gl_FragCoord" => (text, BuiltinVariable::FragCoord, vector(4)),
            text @ "gl_FragDepth" => (text, BuiltinVariable::FragDepth, Type::FLOAT),
            text @ "gl_FrontFacing" => (text, BuiltinVariable::FrontFacing, Type::BOOL),
            text @ "gl_PointCoord" => (text, BuiltinVariable::PointCoord, vector(2)),
            _ => return Err(self.unknown(name)),
        };
        let (storage, span) = (Storage::Builtin(builtin), name.span);
        let known = self.shader.variable_ids().find(|&id| self.shader[id].storage == storage);
        let variable = Variable {
            name: text.into(),
            ty,
            storage,
            precision: None,
            length: None,
            constant: None,
            span,
        };
        let id = known.map_or_else(|| self.declare(None, variable), Ok)?;
        self.scopes.bindings[name.symbol] = Some((Binding::Variable(id), 0));
        Ok(id)
    }
}
