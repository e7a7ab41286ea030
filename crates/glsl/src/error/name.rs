//! Errors in resolving and binding names.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    /// A use of a name whose declaration failed. The parser drops it after the first error.
    InvalidDeclaration {
        name: String,
    },
    Undeclared {
        name: String,
    },
    /// `Undeclared`, for code that the user does not see and that has no line to refer to.
    UndeclaredInEpilogue {
        name: String,
    },
    Misspelled {
        name: String,
        suggestion: String,
    },
    UnexpectedVariable {
        name: String,
    },
    UncalledFunction {
        name: String,
    },
    InvalidUse {
        name: String,
    },
    /// A sampler type other than the three float ones, or a uniform of such a type.
    UnsupportedSampler {
        name: String,
    },
    ReservedPrefix,
    Redeclaration {
        name: String,
    },
    FragColorInEs300,
    FragDataIndex,
}
