//! Declaring functions.

use super::{Binding, Checker};
use crate::error::{DeclarationError, Fallible, LimitError, bail};
use crate::lex::Token;
use crate::limits;
use crate::tree::{Function, FunctionId, Type, Variable};

impl Checker<'_> {
    /// Adds a function, or finds its prototype. A definition's parameters replace the prototype's.
    pub fn declare_function(&mut self, function: Function, defines: bool) -> Fallible<FunctionId> {
        let (name, span) = (&function.name, function.span);
        if name == "main" && (function.result != Type::VOID || !function.parameters.is_empty()) {
            bail!(span, DeclarationError::InvalidMain);
        }
        super::sampler::refuse_sampler(function.result, span)?;
        let types: Vec<_> = function.parameters.iter().map(|&id| self.shader[id].ty).collect();
        let Some(id) = self.overload(name, &types) else {
            if self.shader.functions.len() == limits::FUNCTIONS {
                bail!(span, LimitError::FunctionCount);
            }
            self.shader.functions.push(function);
            return Ok(FunctionId(self.shader.functions.len() as u32 - 1));
        };
        let earlier = &self.shader[id];
        if defines && earlier.body.is_some() {
            bail!(span, DeclarationError::FunctionRedefinition { name: name.clone() });
        }
        let mut pairs = earlier.parameters.iter().zip(&function.parameters);
        // Shadertoy's prelude declares `mainImage`, and must not rule out `inout` or `const in`.
        let is_in_prelude = earlier.span.file == 0 && span.file != 0;
        let differs = |a: &Variable, b: &Variable| match is_in_prelude {
            true => a.passing().writes() != b.passing().writes(),
            false => a.storage != b.storage,
        };
        if earlier.result != function.result
            || pairs.any(|(&a, &b)| differs(&self.shader[a], &self.shader[b]))
        {
            bail!(span, DeclarationError::PrototypeMismatch { name: name.clone() });
        }
        if defines {
            self.shader.functions[id.index()] = function;
        }
        Ok(id)
    }

    /// Overloads share one binding.
    pub fn bind_function(&mut self, name: Token) -> Fallible<()> {
        match self.scopes.get(name.symbol) {
            Some(Binding::Function) => Ok(()),
            _ => self.bind(name, Binding::Function),
        }
    }
}
