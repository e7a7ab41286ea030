//! This crate's user-facing text. Each format string is a whole message with named arguments.

use crate::edits::DocumentEdits;
use crate::link::LinkError;
use crate::progress_file::{self, Unreadable};
use crate::setup::{ChannelSource, PassId};
use crate::size::{MAX_SIDE, SizeError};
use crate::summary::DraftSummary;
use crate::tab::EditorTab;
use std::fmt::{self, Display, Formatter};

impl Display for LinkError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str(
                "The code in this link is cut short or damaged, so it was not opened. Mail and \
                 chat programs sometimes break long links: ask for it again, or for the file.",
            ),
            Self::NewerVersion => f.write_str(
                "The code in this link is in a format that this release does not know, so it was \
                 not opened. Try it on the site where it was made.",
            ),
            Self::TooLong => write!(
                f,
                "The code in this link is longer than the limit of {max_kb} KB a tab, so it was \
                 not opened.",
                max_kb = DocumentEdits::MAX_BYTES >> 10
            ),
        }
    }
}

impl std::error::Error for LinkError {}

impl Display for Unreadable {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "It is over {max_mb} MB, too large to be progress.",
                max_mb = progress_file::MAX_BYTES >> 20
            ),
            Self::NotProgress => f.write_str("It is not Noisebook progress."),
            Self::NewerVersion { version, max_version } => write!(
                f,
                "It was saved by a newer Noisebook, in format {version}, and this one reads up to \
                 format {max_version}."
            ),
            Self::Truncated => f.write_str("It is damaged at its end, which is missing."),
            Self::InvalidJson { line } => write!(f, "It is damaged at line {line}."),
            Self::InvalidVersion => f.write_str("It is damaged in its version number."),
            Self::InvalidExerciseList => f.write_str("It is damaged in its list of exercises."),
            Self::InvalidShaderList => f.write_str("It is damaged in its list of shaders."),
            Self::InvalidExercise { id } => write!(f, "It is damaged in the exercise “{id}”."),
            Self::InvalidShader { id } => write!(f, "It is damaged in the shader “{id}”."),
        }
    }
}

impl std::error::Error for Unreadable {}

impl Display for SizeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Syntax => {
                f.write_str("A size is a width and a height in pixels, as in 1920x1080.")
            }
            Self::OutOfRange => write!(f, "Each side must be from 1 to {MAX_SIDE} pixels."),
        }
    }
}

impl std::error::Error for SizeError {}

/// The tab's label.
impl Display for EditorTab {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Common => f.write_str("Common"),
            Self::Pass(PassId::Image) => f.write_str("Image"),
            Self::Pass(PassId::Buffer(index)) => {
                write!(f, "Buffer {letter}", letter = char::from(b'A' + index))
            }
        }
    }
}

/// The source's label.
impl Display for ChannelSource {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "None",
            Self::Keyboard => "Keyboard",
            Self::Pass(PassId::Image) => "Image, previous frame",
            Self::Pass(pass) => return EditorTab::Pass(*pass).fmt(f),
            Self::Image(image) => &image.file_name,
            Self::BuiltIn(texture) => return texture.fmt(f),
        })
    }
}

impl Display for DraftSummary {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let DraftSummary { excerpt, line_count, sliders } = self;
        match (line_count, sliders.is_empty()) {
            (1, true) => write!(f, "{excerpt} (1 line)"),
            (_, true) => write!(f, "{excerpt} ({line_count} lines)"),
            (1, false) => write!(f, "{excerpt} (1 line, {sliders})"),
            (_, false) => write!(f, "{excerpt} ({line_count} lines, {sliders})"),
        }
    }
}
