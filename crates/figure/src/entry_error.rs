//! Why a `key=value` entry of a link, a preset or a recipe is rejected.

use serde::{Deserialize, Serialize};

const MAX_QUOTED_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntryErrorKind {
    UnknownVersion,
    UnknownFigure,
    UnknownKey,
    ExpectedOption { keys: Vec<String> },
    ExpectedInteger { min: f32, max: f32 },
    ExpectedNumber { min: f32, max: f32 },
    ExpectedNumbers { count: usize, min: f32, max: f32 },
    ExpectedView,
    ExpectedInstruments,
    ExpectedFormulas,
    ExpectedLayout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryError {
    /// `key=value`, truncated for display.
    pub entry: String,
    pub kind: EntryErrorKind,
}

impl EntryError {
    pub fn new(key: &str, value: &str, kind: EntryErrorKind) -> EntryError {
        let entry = format!("{key}={value}").chars().take(MAX_QUOTED_CHARACTERS).collect();
        EntryError { entry, kind }
    }
}
