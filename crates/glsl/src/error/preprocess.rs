//! Errors in comments, directives and macros.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreprocessError {
    UnterminatedComment,
    UnsupportedVersion,
    MisplacedVersion,
    UnterminatedIf,
    /// An `#elif` or `#else`.
    UnmatchedBranch {
        directive: String,
    },
    UnmatchedEndif,
    /// The shader's own `#error`.
    ErrorDirective {
        text: String,
    },
    UnknownDirective {
        name: String,
    },
    MalformedInclude,
    IncludeNotFound {
        path: String,
    },
    MalformedCondition {
        directive: String,
    },
    MalformedLine,
    DivisionByZero,
    IncompleteExpression,
    UnclosedParenthesis,
    UndefinedMacro {
        name: String,
    },
    NonIntegerOperand {
        token: String,
    },
    MissingMacroName,
    MalformedMacroParameters,
    MacroRedefinition {
        name: String,
    },
    MacroArgumentCount {
        name: String,
        expected: usize,
        actual: usize,
    },
    UnterminatedMacroCall {
        name: String,
    },
}
