//! The top level: qualifiers, globals and functions.

use super::types::Specifier;
use super::{Context, Parser};
use crate::check::Binding;
use crate::error::{DeclarationError, Fallible, LimitError, SyntaxError, bail, error};
use crate::lex::Token;
use crate::limits;
use crate::source::Version;
use crate::tree::{
    Block, Function, Item, ItemKind, Node, Passing, StmtKind, Storage, Type, VariableId,
};

impl Parser<'_> {
    pub(super) fn items(&mut self) {
        while !self.finished() {
            let (start, first, mut trivia) = (self.checkpoint(), self.token().span, self.leading());
            match self.item() {
                Ok(Some(kind)) => {
                    trivia.trailing = self.comments(true);
                    self.check.shader.items.push(Item {
                        kind,
                        span: first.to(self.previous()),
                        trivia,
                    });
                }
                Ok(None) => {}
                Err(error) => self.recover(error, &start),
            }
        }
    }

    /// Gives `None` for what leaves no mark on the tree.
    fn item(&mut self) -> Fallible<Option<ItemKind>> {
        if self.eat(";") {
            return Ok(None);
        }
        if self.text() == "}" {
            bail!(self.token().span, SyntaxError::UnmatchedBrace);
        }
        if self.eat("precision") {
            return Ok(self
                .default_precision()?
                .map(|(precision, scalar)| ItemKind::Precision(precision, scalar)));
        }
        let storage = self.qualifiers()?;
        if storage == Storage::Uniform && self.samplers()? {
            return Ok(None);
        }
        let specifier = self.specifier()?;
        if storage != Storage::Global || self.text_of(self.ahead(1)) != "(" {
            return Ok(Some(ItemKind::Declaration(self.declaration(storage, &specifier)?)));
        }
        let name = self.name()?;
        let function = self.function(name, &specifier);
        if function.is_err() {
            self.check.scopes.close_to(0);
            self.check.scopes.bind(name.symbol, Binding::Broken);
        }
        function.map(Some)
    }

    fn qualifiers(&mut self) -> Fallible<Storage> {
        let (mut storage, mut location) = (Storage::Global, None);
        while self.reserved[self.token().symbol] {
            match self.text() {
                "const" => storage = Storage::Const,
                "uniform" => storage = Storage::Uniform,
                "in" | "varying" => storage = Storage::Input,
                "out" => storage = Storage::Output(location),
                "invariant" | "flat" | "smooth" | "centroid" => {}
                "layout" => {
                    ["layout", "(", "location", "="]
                        .into_iter()
                        .try_for_each(|word| self.require(word).map(drop))?;
                    location =
                        self.assignment()?.constant_integer().map(|location| location as u32);
                    self.require(")")?;
                    continue;
                }
                "attribute" => bail!(self.token().span, SyntaxError::VertexAttribute),
                _ => break,
            }
            self.advance();
        }
        if storage == Storage::Uniform && self.at_name() && self.text_of(self.ahead(1)) == "{" {
            bail!(self.token().span, SyntaxError::UniformBlock);
        }
        Ok(storage)
    }

    /// Reads a declaration of samplers of an unsupported type, if one follows.
    fn samplers(&mut self) -> Fallible<bool> {
        let start = self.position;
        self.precision();
        if !self.text().trim_start_matches(['i', 'u']).starts_with("sampler")
            || self.named_type().is_some()
        {
            self.position = start;
            return Ok(false);
        }
        self.advance();
        loop {
            let name = self.name()?;
            self.check.bind(name, Binding::Texture)?;
            if self.eat("[") {
                self.assignment()?;
                self.require("]")?;
            }
            if !self.eat(",") {
                return self.semicolon().map(|()| true);
            }
        }
    }

    fn function(&mut self, name: Token, result: &Specifier) -> Fallible<ItemKind> {
        if result.defines.is_some() {
            bail!(name.span, SyntaxError::UnterminatedStruct);
        }
        let outer = self.check.scopes.open();
        let parameters = self.parameters()?;
        self.check.scopes.close_to(outer);
        self.check.bind_function(name)?;
        let (text, span, precision) = (self.text_of(name), name.span, result.precision);
        let function = Function {
            name: text.into(),
            parameters,
            result: result.complete()?,
            precision,
            body: None,
            span,
        };
        let defines = self.text() == "{";
        let id = self.check.declare_function(function, defines)?;
        if !defines {
            if !self.eat(";") {
                bail!(self.previous(), SyntaxError::MissingFunctionBody);
            }
            return Ok(ItemKind::Prototype(id));
        }
        self.check.scopes.open();
        for &parameter in &self.check.shader.functions[id.index()].parameters {
            if let Some(symbol) = self.stream.symbols.find(&self.check.shader[parameter].name) {
                self.check.scopes.bind(symbol, Binding::Variable(parameter));
            }
        }
        // In ES 1.00 the body is a scope of its own, so a local may hide a parameter.
        if self.stream.version == Version::Es100 {
            self.check.scopes.open();
        }
        self.context = Context::function(result.ty);
        let body = self.block()?;
        self.check.scopes.close_to(outer);
        if result.ty != Type::VOID && self.errors.is_empty() && !returns(&body) {
            self.report(error!(
                span,
                DeclarationError::MissingReturn {
                    name: text.into(),
                    type_name: self.check.name_of(result.ty)
                }
            ));
        }
        self.check.shader.functions[id.index()].body = Some(body);
        Ok(ItemKind::Function(id))
    }

    fn parameters(&mut self) -> Fallible<Vec<VariableId>> {
        self.require("(")?;
        if self.text_of(self.ahead(1)) == ")" {
            self.eat("void");
        }
        let mut parameters = Vec::new();
        while (parameters.is_empty() && self.text() != ")") || self.eat(",") {
            let constant = self.eat("const");
            let passing = match ["in", "out", "inout"].into_iter().find(|word| self.eat(word)) {
                Some("out" | "inout") if constant => {
                    bail!(self.previous(), SyntaxError::ConstOutParameter)
                }
                Some("out") => Passing::Out,
                Some("inout") => Passing::InOut,
                _ if constant => Passing::ConstIn,
                _ => Passing::In,
            };
            let specifier = self.specifier()?;
            if specifier.defines.is_some() || parameters.len() == limits::PARAMETERS {
                bail!(specifier.span, LimitError::ParameterCount);
            }
            let name = if let "," | ")" = self.text() { None } else { Some(self.name()?) };
            let specifier = self.brackets(&specifier)?;
            let variable = self.variable(name, Storage::Parameter(passing), specifier)?;
            parameters.push(self.check.declare(name, variable)?);
        }
        self.require(")")?;
        Ok(parameters)
    }
}

fn returns(body: &Block) -> bool {
    let mut found = false;
    for stmt in &body.statements {
        Node::Stmt(stmt).walk(&mut |node| {
            found |= matches!(node, Node::Stmt(s) if matches!(s.kind, StmtKind::Return(_)))
        });
    }
    found
}
