//! What is kept of a Shadertoy file besides what runs, so that saving can write it back.

use crate::setup::PassId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The shader's id on Shadertoy.
    pub id: String,
    pub name: String,
    pub author: String,
    pub description: String,
    pub tags: Vec<String>,
    /// The inputs that were given a stand-in.
    pub media: Vec<MediaReference>,
    /// The passes that are not run, each as the JSON of one render pass.
    pub omitted_passes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MediaReference {
    pub pass: PassId,
    pub channel_index: usize,
    /// Shadertoy's type of input, such as `texture` or `webcam`.
    pub input_type: String,
    pub id: u32,
    pub path: String,
}
