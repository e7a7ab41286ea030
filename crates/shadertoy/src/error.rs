//! Why a file is not opened.

use document::EditorTab;

/// Holds six tabs of the maximum length, with JSON's escapes.
pub const MAX_BYTES: usize = 4 << 20;

/// A `pass_number` counts the file's render passes from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge,
    Truncated,
    InvalidJson {
        line: usize,
        column: usize,
    },
    /// The file is the API's answer to a request that failed.
    ApiError {
        message: String,
    },
    NotShadertoy,
    InvalidPass {
        pass_number: usize,
    },
    InvalidInput {
        pass_number: usize,
    },
    /// A second image or Common pass, or a fifth buffer.
    ExtraPass {
        pass_number: usize,
    },
    NoImagePass,
    TabTooLong {
        tab: EditorTab,
    },
}
