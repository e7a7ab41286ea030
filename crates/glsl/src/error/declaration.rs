//! Errors in declarations of variables, structs, functions and `case` labels.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeclarationError {
    VoidVariable,
    UninitializedConstant {
        name: String,
    },
    NonConstantInitializer {
        name: String,
    },
    NonConstantGlobal {
        name: String,
    },
    /// A uniform, input or output with an initializer.
    InitializedInterfaceVariable,
    InvalidOutputType,
    EmptyStruct,
    /// A duplicate name, or the type `void`.
    InvalidField,
    InvalidElementType {
        type_name: String,
    },
    InvalidArrayLength,
    InvalidMain,
    FunctionRedefinition {
        name: String,
    },
    PrototypeMismatch {
        name: String,
    },
    MissingDefinition {
        name: String,
    },
    Recursion {
        name: String,
    },
    MissingReturn {
        name: String,
        type_name: String,
    },
    NonConstantLabel,
    DuplicateLabel,
}
