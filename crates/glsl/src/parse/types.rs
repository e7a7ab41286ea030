//! Types as they are written: precision, names, structs and array lengths.

use super::Parser;
use crate::check::Binding;
use crate::error::{DeclarationError, Expected, Fallible, LimitError, SyntaxError, bail};
use crate::lex::Kind;
use crate::limits;
use crate::source::Span;
use crate::tree::{Base, Expr, Field, Precision, Struct, StructId, Type};

/// An array's length is kept as written up to this many tokens, since each name gets a copy.
const LENGTH_TOKENS: usize = 16;

/// A type that may still lack its array length.
#[derive(Clone)]
pub(super) struct Specifier {
    pub ty: Type,
    pub precision: Option<Precision>,
    pub length: Option<Expr>,
    /// It ended in `[]`, and `ty` is the element's.
    pub open_ended: bool,
    pub defines: Option<StructId>,
    pub span: Span,
}

impl Specifier {
    pub fn complete(&self) -> Fallible<Type> {
        if self.open_ended {
            bail!(self.span, SyntaxError::MissingArrayLength);
        }
        Ok(self.ty)
    }
}

impl Parser<'_> {
    pub(super) fn precision(&mut self) -> Option<Precision> {
        Precision::ALL.into_iter().find(|precision| self.eat(precision.name()))
    }

    /// The type that the next token names.
    pub(super) fn named_type(&self) -> Option<Type> {
        match self.check.scopes.get(self.token().symbol) {
            Some(Binding::Struct(id)) => Some(Type::of(Base::Struct(id))),
            Some(_) => None,
            None => Type::from_name(self.text()),
        }
    }

    pub(super) fn specifier(&mut self) -> Fallible<Specifier> {
        let precision = self.precision();
        let (first, named) = (self.token(), self.named_type());
        let (ty, defines) = match named {
            Some(ty) => (ty, None),
            None if self.text() == "struct" => {
                let id = self.structure()?;
                (Type::of(Base::Struct(id)), Some(id))
            }
            None if first.kind == Kind::Word => {
                let declared = self.ahead(1);
                let error = self.check.unknown(first);
                if declared.kind == Kind::Word && !self.reserved[declared.symbol] {
                    self.check.scopes.bind(declared.symbol, Binding::Broken);
                }
                return Err(error);
            }
            None => return Err(self.unexpected(Expected::Type)),
        };
        self.position += usize::from(named.is_some());
        self.brackets(&Specifier {
            ty,
            precision,
            length: None,
            open_ended: false,
            defines,
            span: first.span,
        })
    }

    /// `element`, made an array if `[` follows.
    pub(super) fn brackets(&mut self, element: &Specifier) -> Fallible<Specifier> {
        let mut array = element.clone();
        while self.eat("[") {
            array.span = self.previous();
            if array.open_ended || array.ty.array.is_some() {
                bail!(array.span, SyntaxError::NestedArray);
            }
            array.open_ended = self.eat("]");
            if !array.open_ended {
                let (start, length) = (self.position, self.assignment()?);
                array.ty = self.check.array_of(
                    array.ty,
                    length.constant_integer().unwrap_or(0),
                    length.span,
                )?;
                array.length = Some(length).filter(|_| self.position - start <= LENGTH_TOKENS);
                self.require("]")?;
            }
        }
        Ok(array)
    }

    fn structure(&mut self) -> Fallible<StructId> {
        let span = self.advance().span;
        let name = if self.text() == "{" { None } else { Some(self.name()?) };
        self.require("{")?;
        let mut fields: Vec<Field> = Vec::new();
        while !self.eat("}") {
            self.fields(&mut fields)?;
        }
        let depth_of = |field: &Field| {
            if let Base::Struct(id) = field.ty.base { self.struct_depths[id.index()] } else { 0 }
        };
        let depth = 1 + fields.iter().map(depth_of).max().unwrap_or(0);
        if depth > limits::STRUCT_NESTING {
            bail!(span, LimitError::StructDepth);
        }
        self.struct_depths.resize(self.check.shader.structs.len(), 0);
        self.struct_depths.push(depth);
        self.check.declare_struct(name, Struct { name: String::new(), fields, size: 0, span })
    }

    /// One line of a struct: `vec3 origin, direction;`
    fn fields(&mut self, fields: &mut Vec<Field>) -> Fallible<()> {
        let mut trivia = self.leading();
        if self.text() == "struct" || self.text_of(self.ahead(1)) == "struct" {
            bail!(self.token().span, SyntaxError::NestedStruct);
        }
        let specifier = self.specifier()?;
        loop {
            let token = self.name()?;
            let (name, ty) = (self.text_of(token), self.brackets(&specifier)?.complete()?);
            if ty == Type::VOID || fields.iter().any(|field| field.name == name) {
                bail!(token.span, DeclarationError::InvalidField);
            }
            if fields.len() == limits::PARAMETERS {
                bail!(token.span, LimitError::FieldCount);
            }
            let last = !self.eat(",");
            if last {
                self.semicolon()?;
            }
            trivia.trailing = self.comments(true);
            let precision = specifier.precision;
            fields.push(Field {
                name: name.into(),
                ty,
                precision,
                trivia: std::mem::take(&mut trivia),
            });
            if last {
                return Ok(());
            }
        }
    }
}
