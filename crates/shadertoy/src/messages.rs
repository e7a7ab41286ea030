//! This crate's user-facing text. Each format string is a whole message with named arguments.

use crate::error::{Error, MAX_BYTES};
use crate::media::MediaKind;
use crate::notes::Note;
use crate::write::ExportLoss;
use document::{DocumentEdits, EditorTab};
use std::fmt::{self, Display, Formatter};

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "It is over the limit of {max_mb} MB for Shadertoy JSON.",
                max_mb = MAX_BYTES >> 20
            ),
            Self::Truncated => f.write_str("Its JSON is cut short: the end is missing."),
            Self::InvalidJson { line, column } => {
                write!(f, "Its JSON is damaged at line {line}, column {column}.")
            }
            Self::ApiError { message } => {
                write!(f, "It holds no shader, only this error from Shadertoy: “{message}”.")
            }
            Self::NotShadertoy => {
                f.write_str("It is JSON, but not a Shadertoy shader: it has no “renderpass” list.")
            }
            Self::InvalidPass { pass_number } => {
                write!(f, "Its render pass {pass_number} lacks its “code” or its “type”.")
            }
            Self::InvalidInput { pass_number } => write!(
                f,
                "Its render pass {pass_number} has an input without a type, or without a channel \
                 from 0 to 3."
            ),
            Self::ExtraPass { pass_number } => write!(
                f,
                "Its render pass {pass_number} is one too many: a shader has one image, one Common \
                 tab and four buffers at most."
            ),
            Self::NoImagePass => f.write_str("It has no image pass."),
            Self::TabTooLong { tab } => write!(
                f,
                "Its {tab} tab is longer than the limit of {max_kb} KB.",
                max_kb = DocumentEdits::MAX_BYTES >> 10
            ),
        }
    }
}

impl std::error::Error for Error {}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::StandIn { pass, channel_index, kind, stand_in } => {
                let message = StandInMessage { kind: *kind, stand_in };
                write!(f, "{tab}, iChannel{channel_index}: {message}", tab = EditorTab::Pass(*pass))
            }
            Self::SoundPassOmitted => f.write_str("The Sound pass is left out."),
            Self::CubePassOmitted => f.write_str("The Cube A pass is left out."),
            Self::UnknownPassOmitted { pass_type } => {
                write!(f, "A pass of the unknown type “{pass_type}” is left out.")
            }
            Self::FirstShaderOnly { shader_count } => {
                write!(f, "It holds {shader_count} shaders, and this is the first.")
            }
        }
    }
}

struct StandInMessage<'a> {
    kind: MediaKind,
    stand_in: &'a dyn Display,
}

impl Display for StandInMessage<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let stand_in = self.stand_in;
        match self.kind {
            MediaKind::Texture => write!(f, "“{stand_in}” stands in for Shadertoy’s texture."),
            MediaKind::Font => {
                write!(f, "“{stand_in}” stands in for Shadertoy’s font, so text will not show.")
            }
            MediaKind::Volume => write!(f, "“{stand_in}” stands in for Shadertoy’s volume."),
            MediaKind::CubeMap => write!(f, "“{stand_in}” stands in for Shadertoy’s cube map."),
            MediaKind::CubePass => write!(f, "“{stand_in}” stands in for the Cube A pass."),
            MediaKind::Video => write!(f, "a still of “{stand_in}” stands in for the video."),
            MediaKind::Webcam => write!(f, "a still of “{stand_in}” stands in for the webcam."),
            MediaKind::Sound => f.write_str("silence stands in for the sound."),
            MediaKind::Microphone => f.write_str("silence stands in for the microphone."),
            MediaKind::Unknown => f.write_str("black stands in for an input of an unknown type."),
        }
    }
}

impl Display for ExportLoss {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::SuppliedImage { file_name } => write!(
                f,
                "Shadertoy’s JSON cannot hold the image “{file_name}”, so its channel is not \
                 connected there."
            ),
            Self::ImageFeedback => f.write_str(
                "Shadertoy cannot read the image’s previous frame, so that channel is not connected \
                 there.",
            ),
            Self::MirroredWrap => f.write_str("Shadertoy has no mirrored wrap."),
        }
    }
}
