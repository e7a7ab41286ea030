//! The text of the exercises and of saved progress.
//!
//! Each format string is one entry of a translation catalog: a whole message whose arguments are
//! named, with one entry for each plural form.

use std::fmt::{self, Display, Formatter};

pub enum ExerciseMessage<'a> {
    Checking,
    Passed,
    PassNotStored,
    AnswerRestored,
    ChecksUnavailable,
    Error(&'a exercise::Diagnostic),
    /// For screen readers, after a check's label.
    CheckStatus {
        has_passed: bool,
    },
}

impl Display for ExerciseMessage<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Checking => f.write_str("Checking…"),
            Self::Passed => f.write_str("That’s it. Every check passes."),
            Self::PassNotStored => f.write_str(
                "This browser’s storage is full or switched off, so it will not remember that you \
                 solved this.",
            ),
            Self::AnswerRestored => f.write_str("This is your answer that passed."),
            Self::ChecksUnavailable => f.write_str(
                "The checks did not load, or have stopped. Your code is kept. Press Check to try \
                 again.",
            ),
            Self::Error(exercise::Diagnostic { line, message, .. }) => {
                write!(f, "Line {line}: {message}.")
            }
            Self::CheckStatus { has_passed: true } => f.write_str(": passed"),
            Self::CheckStatus { has_passed: false } => f.write_str(": failed"),
        }
    }
}

/// What a progress file holds. At least one count is above zero.
#[derive(Clone, Copy)]
pub struct ProgressCounts {
    pub exercises: usize,
    pub shaders: usize,
}

pub enum ProgressMessage<'a> {
    NothingToSave,
    Saved(ProgressCounts),
    /// `reason` is a whole message.
    FileRefused {
        name: &'a str,
        reason: &'a dyn Display,
    },
    FileEmpty,
    Loaded(ProgressCounts),
    PartlyLoaded {
        count: usize,
        total: ProgressCounts,
    },
    StorageFull,
    DraftsArchived {
        count: usize,
    },
    DraftsTruncated {
        count: usize,
    },
    ImageNotInFile {
        file_name: &'a str,
    },
}

impl Display for ProgressMessage<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::NothingToSave => f.write_str(
                "There is nothing to save yet: this browser holds no answers or drafts.",
            ),
            Self::Saved(counts) => write_saved(f, counts),
            Self::FileRefused { name, reason } => {
                write!(f, "“{name}” was not loaded. {reason} Nothing here has changed.")
            }
            Self::FileEmpty => f.write_str("That file holds no answers or drafts."),
            Self::Loaded(counts) => write_loaded(f, counts),
            Self::PartlyLoaded { count, total } => write_partly_loaded(f, count, total),
            Self::StorageFull => {
                f.write_str("This browser’s storage is full or switched off. Keep the file.")
            }
            Self::DraftsArchived { count } => write!(
                f,
                "This browser had different code for {count} of them; look under “Earlier drafts” \
                 in the editor."
            ),
            Self::DraftsTruncated { count } => {
                write!(f, "For {count} of them, the oldest earlier drafts did not fit.")
            }
            Self::ImageNotInFile { file_name } => write!(
                f,
                "A shader reads the image “{file_name}”, which a progress file does not hold. In \
                 another browser, open it again in the playground."
            ),
        }
    }
}

fn write_saved(f: &mut Formatter, counts: ProgressCounts) -> fmt::Result {
    let ProgressCounts { exercises, shaders } = counts;
    match (exercises, shaders) {
        (1, 0) => write!(f, "Saved your work on 1 exercise."),
        (_, 0) => write!(f, "Saved your work on {exercises} exercises."),
        (0, 1) => write!(f, "Saved your work on 1 shader."),
        (0, _) => write!(f, "Saved your work on {shaders} shaders."),
        (1, 1) => write!(f, "Saved your work on 1 exercise and 1 shader."),
        (1, _) => write!(f, "Saved your work on 1 exercise and {shaders} shaders."),
        (_, 1) => write!(f, "Saved your work on {exercises} exercises and 1 shader."),
        _ => write!(f, "Saved your work on {exercises} exercises and {shaders} shaders."),
    }
}

fn write_loaded(f: &mut Formatter, counts: ProgressCounts) -> fmt::Result {
    let ProgressCounts { exercises, shaders } = counts;
    match (exercises, shaders) {
        (1, 0) => write!(f, "Loaded your work on 1 exercise."),
        (_, 0) => write!(f, "Loaded your work on {exercises} exercises."),
        (0, 1) => write!(f, "Loaded your work on 1 shader."),
        (0, _) => write!(f, "Loaded your work on {shaders} shaders."),
        (1, 1) => write!(f, "Loaded your work on 1 exercise and 1 shader."),
        (1, _) => write!(f, "Loaded your work on 1 exercise and {shaders} shaders."),
        (_, 1) => write!(f, "Loaded your work on {exercises} exercises and 1 shader."),
        _ => write!(f, "Loaded your work on {exercises} exercises and {shaders} shaders."),
    }
}

fn write_partly_loaded(f: &mut Formatter, count: usize, total: ProgressCounts) -> fmt::Result {
    let ProgressCounts { exercises, shaders } = total;
    match (exercises, shaders) {
        (1, 0) => write!(f, "Only {count} of 1 exercise could be loaded."),
        (_, 0) => write!(f, "Only {count} of {exercises} exercises could be loaded."),
        (0, 1) => write!(f, "Only {count} of 1 shader could be loaded."),
        (0, _) => write!(f, "Only {count} of {shaders} shaders could be loaded."),
        (1, 1) => write!(f, "Only {count} of 1 exercise and 1 shader could be loaded."),
        (1, _) => write!(f, "Only {count} of 1 exercise and {shaders} shaders could be loaded."),
        (_, 1) => write!(f, "Only {count} of {exercises} exercises and 1 shader could be loaded."),
        _ => write!(
            f,
            "Only {count} of {exercises} exercises and {shaders} shaders could be loaded."
        ),
    }
}
