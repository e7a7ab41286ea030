//! Errors in the grammar, and constructs that are not supported.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    UnexpectedEnd { expected: Expected },
    UnexpectedToken { expected: Expected, found: String },
    InvalidCharacter { character: String },
    MissingToken { token: &'static str },
    MissingSemicolon,
    ReservedWord { name: String },
    FloatWithoutPoint { digits: String },
    InvalidOctal { literal: String },
    IntegerOverflow { literal: String },
    InvalidNumber { literal: String },
    UnmatchedBrace,
    UnclosedBrace,
    NestedFunction,
    UnterminatedStruct,
    MissingFunctionBody,
    NestedStruct,
    NestedArray,
    MissingArrayLength,
    VertexAttribute,
    UniformBlock,
    LocalStorageQualifier { qualifier: String },
    ConstOutParameter,
    UnmatchedElse,
    SwitchInEs100,
    JumpOutsideLoop { keyword: String },
}

/// What the grammar allows at the position of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// This keyword or punctuation.
    Token(&'static str),
    Name,
    Value,
    Type,
    Precision,
    /// The type in a `precision` statement.
    PrecisionType,
    CaseLabel,
}
