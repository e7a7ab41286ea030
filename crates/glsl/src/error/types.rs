//! Errors in the types of expressions. Type names are spelled as in GLSL.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypeError {
    Mismatch {
        context: TypeContext,
        expected: String,
        actual: String,
    },
    IntLiteralAsFloat {
        literal: String,
        value: i64,
    },
    ImplicitConversion {
        type_name: String,
        replacement: String,
    },
    InvalidOperand {
        operator: &'static str,
        type_name: String,
    },
    InvalidOperands {
        operator: &'static str,
        left: String,
        right: String,
    },
    FloatRemainder,
    UnknownMember {
        type_name: String,
        member: String,
    },
    LengthOfNonArray,
    NotIndexable {
        type_name: String,
    },
    IndexOutOfBounds {
        index: i64,
        type_name: String,
        max_index: u32,
    },
    InvalidAssignmentTarget,
    RepeatedSwizzleTarget {
        swizzle: String,
    },
    ReadOnly {
        name: String,
        storage: ReadOnlyStorage,
    },
    VoidConstructor,
    ConstructorArgumentCount {
        type_name: String,
        expected: usize,
        actual: usize,
    },
    InvalidConstructorArgument {
        type_name: String,
        argument_type: String,
    },
    TooManyComponents {
        type_name: String,
        expected: usize,
    },
    TooFewComponents {
        type_name: String,
        expected: usize,
        actual: usize,
    },
    /// `arguments` and each of the user's own `candidates` are comma-separated type names.
    NoMatchingOverload {
        name: String,
        arguments: String,
        candidates: Vec<String>,
    },
    MissingReturnValue {
        type_name: String,
    },
    ReturnValueInVoidFunction,
}

/// The construct that requires a type of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypeContext {
    Index,
    ConstructorArgument,
    Assignment,
    Condition,
    TernaryBranch,
    Initializer { name: String },
    SwitchSelector,
    CaseLabel,
    ReturnValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadOnlyStorage {
    Constant,
    Uniform,
    Input,
}
