//! The checked shader: every name resolved, every expression typed, constants known.
//!
//! The tree also keeps what a printer needs to write the code back as its author would: names,
//! the spelling of literals, unfolded constant expressions, precision, comments and blank lines.
//! Macros are expanded. Index a [`Shader`] with an id to get what the id stands for.

mod builtin;
mod expr;
mod stmt;
mod texture_function;
mod types;
mod walk;

pub use builtin::Builtin;
pub use expr::{BinaryOp, Expr, ExprId, ExprKind, UnaryOp};
pub use stmt::{Block, Case, Comment, Declaration, Declarator, Stmt, StmtId, StmtKind, Trivia};
pub(crate) use texture_function::TextureFunction;
pub use types::{Base, Precision, Scalar, TRUE, Type};
pub use walk::Node;

use crate::source::{File, Span, Version};
use std::sync::Arc;

/// A value's scalars, as bits: matrices by column, arrays and structs flattened in order.
pub type Bits = Arc<[u32]>;

#[derive(Clone, Debug, Default)]
pub struct Shader {
    pub version: Version,
    /// Its `#version` is desktop GLSL's, and `version` is the nearest GLSL ES.
    pub is_desktop: bool,
    /// The pieces, then the included files.
    pub files: Vec<File>,
    /// Everything at the top level, in order.
    pub items: Vec<Item>,
    /// Every variable: built-in, global, parameter and local.
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    pub structs: Vec<Struct>,
}

macro_rules! ids {
    ($($id:ident: $list:ident of $item:ident),*) => {$(
        #[doc = concat!("An index into [`Shader::", stringify!($list), "`].")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

        impl $id {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::ops::Index<$id> for Shader {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }
    )*};
}

ids!(VariableId: variables of Variable, FunctionId: functions of Function, StructId: structs of Struct);

#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub span: Span,
    pub trivia: Trivia,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    /// `precision highp float;`
    Precision(Precision, Scalar),
    Declaration(Declaration),
    Prototype(FunctionId),
    Function(FunctionId),
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for a parameter without a name.
    pub name: String,
    pub ty: Type,
    pub storage: Storage,
    /// As written on the declaration.
    pub precision: Option<Precision>,
    /// The length of an array as written, if it was and is short.
    pub length: Option<Expr>,
    /// The value of a `const` that is not a parameter.
    pub constant: Option<Bits>,
    /// Its name in its declaration.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Local,
    /// In ES 1.00 its initialiser need not be constant.
    Global,
    /// A `const`, global or local.
    Const,
    Uniform,
    /// A global `in` or `varying`.
    Input,
    /// A global `out`, with its `layout(location = ...)`.
    Output(Option<u32>),
    Parameter(Passing),
    /// Never declared by an item.
    Builtin(BuiltinVariable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    In,
    ConstIn,
    Out,
    InOut,
}

impl Passing {
    /// Whether the caller's argument is written to.
    pub fn writes(self) -> bool {
        matches!(self, Passing::Out | Passing::InOut)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltinVariable {
    FragCoord,
    /// `gl_FragColor`, and `gl_FragData[0]` too. ES 1.00 only.
    FragColor,
    FragDepth,
    FrontFacing,
    PointCoord,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<VariableId>,
    pub result: Type,
    pub precision: Option<Precision>,
    /// `None` only for a prototype that is never called.
    pub body: Option<Block>,
    /// Its name in its definition.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Struct {
    /// A struct written without a name is given one.
    pub name: String,
    pub fields: Vec<Field>,
    /// Scalars in one value.
    pub size: usize,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub precision: Option<Precision>,
    pub trivia: Trivia,
}

impl Variable {
    /// How a parameter is passed; `In` for any other variable.
    pub fn passing(&self) -> Passing {
        if let Storage::Parameter(passing) = self.storage { passing } else { Passing::In }
    }
}

impl Shader {
    /// Each defined function of that name.
    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = FunctionId> {
        let ids = (0..self.functions.len() as u32).map(FunctionId);
        ids.filter(move |&id| self[id].name == name && self[id].body.is_some())
    }

    pub fn main(&self) -> Option<FunctionId> {
        self.functions_named("main").next()
    }

    pub fn variable_ids(&self) -> impl Iterator<Item = VariableId> + use<> {
        (0..self.variables.len() as u32).map(VariableId)
    }

    /// The variable that holds the pixel's colour: the `out` at location 0, or `gl_FragColor`.
    pub fn output(&self) -> Option<VariableId> {
        use Storage::{Builtin, Output};
        self.variable_ids().find(|&id| {
            matches!(self[id].storage, Output(None | Some(0)) | Builtin(BuiltinVariable::FragColor))
        })
    }

    /// Each global variable with its initialiser, in order.
    pub fn globals(&self) -> impl Iterator<Item = &Declarator> {
        self.items.iter().flat_map(|item| match &item.kind {
            ItemKind::Declaration(declaration) => &declaration.variables[..],
            _ => &[],
        })
    }
}
