//! The messages of [`LimitError`].

use crate::error::LimitError;
use crate::limits;
use std::fmt::{self, Display, Formatter};

impl Display for LimitError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::SourceBytes => write!(
                f,
                "the shader is longer than the limit of {max} bytes",
                max = limits::SOURCE_BYTES
            ),
            Self::TokenLength => write!(
                f,
                "this is longer than the limit of {max} characters",
                max = limits::WORD_BYTES
            ),
            Self::TokenCount => {
                write!(f, "the shader grows past the limit of {max} tokens", max = limits::TOKENS)
            }
            Self::IncludeDepth => write!(
                f,
                "includes nest deeper than the limit of {max}",
                max = limits::PREPROCESSOR_NESTING
            ),
            Self::ConditionDepth => write!(
                f,
                "this nests deeper than the limit of {max}",
                max = limits::PREPROCESSOR_NESTING
            ),
            Self::MacroCallDepth => write!(
                f,
                "macro calls nest deeper than the limit of {max}",
                max = limits::PREPROCESSOR_NESTING
            ),
            Self::MacroExpansion => {
                write!(f, "macros expand past the limit of {max} tokens", max = limits::MACRO_WORK)
            }
            Self::MacroParameterCount => write!(f, "this macro has too many parameters"),
            Self::NestingDepth => {
                write!(f, "code nests deeper than the limit of {max}", max = limits::NESTING)
            }
            Self::ExpressionDepth => write!(
                f,
                "this expression is deeper than the limit of {max}: split it",
                max = limits::EXPRESSION_DEPTH
            ),
            Self::StructDepth => write!(
                f,
                "structs nest deeper than the limit of {max}",
                max = limits::STRUCT_NESTING
            ),
            Self::FieldCount => write!(
                f,
                "this struct has more fields than the limit of {max}",
                max = limits::PARAMETERS
            ),
            Self::ParameterCount => write!(
                f,
                "a function takes at most {max} parameters, of types defined above it",
                max = limits::PARAMETERS
            ),
            Self::FunctionCount => write!(
                f,
                "there are more functions than the limit of {max}",
                max = limits::FUNCTIONS
            ),
            Self::InlinedDepth => write!(
                f,
                "code and calls nest deeper than the limit of {max}",
                max = limits::INLINED_DEPTH
            ),
            Self::InlinedSize => write!(
                f,
                "with its calls written out, this passes the limit of {max} steps",
                max = limits::INLINED_SIZE
            ),
            Self::ConstantScalars => write!(
                f,
                "constants come to more than the limit of {max} numbers",
                max = limits::CONSTANT_SCALARS
            ),
            Self::ValueScalars => write!(
                f,
                "this holds more than the limit of {max} numbers",
                max = limits::VALUE_SCALARS
            ),
            Self::StorageScalars => write!(
                f,
                "variables hold more than the limit of {max} numbers",
                max = limits::STORAGE_SCALARS
            ),
            Self::RegisterCount => write!(
                f,
                "this holds more than the limit of {max} numbers at once",
                max = limits::REGISTERS
            ),
            Self::InstructionCount => write!(
                f,
                "with its calls and arrays written out, the shader is past the limit of size"
            ),
            Self::SampleCount => write!(
                f,
                "this is more than the limit of {max} samples at once",
                max = limits::SAMPLES
            ),
            Self::WatchedScalars => {
                write!(f, "this value is too big to be shown over the whole picture")
            }
            Self::CpuLoopBudget { max_steps } => write!(
                f,
                "this loop does not end, or takes more than the limit of {max_steps} steps a \
                 pixel"
            ),
            Self::GpuLoopBudget => write!(
                f,
                "this loop does not end, or is past the limit for one pixel: {max} passes of a \
                 short loop",
                max = limits::LOOP_PASSES
            ),
        }
    }
}
