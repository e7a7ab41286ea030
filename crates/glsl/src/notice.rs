//! Messages about a shader that are not errors, as data.

use crate::lower::Undefined;
use crate::tree::Precision;

/// `Display` gives the message, with code between backticks.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A `mediump` or `lowp` that is in force.
    LowPrecision(Precision),
    /// `operand` holds the formatted components of the operand that causes it, if there is one.
    UndefinedResult {
        kind: Undefined,
        pixel: [u32; 2],
        variable: Option<String>,
        operand: Vec<String>,
    },
    /// Another message, moved from an included file to the `#include` in the user's text.
    InIncludedFile { file: String, line: u32, message: String },
}

/// Code that runs here but fails elsewhere. `Display` gives the message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PortabilityIssue {
    DesktopVersion,
    MissingVersion,
    TextBeforeVersion,
    MissingFloatPrecision,
    MissingVolumePrecision,
    HashWithoutHighp,
    InvisibleCharacter { character: char },
    EmptyDeclaration,
    VaryingInEs300,
    DynamicOutputIndex,
    NonConstantGlobalWithLibrary,
    // The rest are in GLSL ES 1.00 only.
    NeedsEs300 { code: String },
    NonFloatOverload { name: &'static str },
    ArrayOperation,
    MissingExtension { name: String, extension: &'static str },
    VertexOnlyFunction { name: String },
    InvalidGlobalInitializer,
    WhileLoop,
    NonConstantLoop,
    LoopIndexWritten { name: String },
    DynamicIndex,
}
