//! The playground's two figures, which have no code but the reader's, and its examples.

pub mod keyboard;
pub mod picture;
pub mod plot;

pub use plot::CURVES;

use document::DocumentEdits;
use document::setup::{BufferPass, Channel, ChannelSource, PassId};
use figure::Spec;
use texture::{Filter, Sampler, Wrap};

/// In seconds: more than a day. Much beyond it, a float is too coarse for one frame's time.
pub const MAX_TIME: f32 = 100_000.0;

pub static SPECS: [&Spec; 2] = [&picture::SPEC, &plot::SPEC];

#[derive(Clone, Copy)]
pub struct Example {
    /// The stem of its file, and its button's `data-example`.
    pub key: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// The text of Buffer A, which both passes then read as `iChannel0`.
    buffer_text: Option<&'static str>,
}

impl Example {
    pub fn get_edits(&self) -> DocumentEdits {
        let mut edits = DocumentEdits::new(self.text);
        if let Some(text) = self.buffer_text {
            edits.setup.image_channels[0] = Channel {
                source: ChannelSource::Pass(PassId::Buffer(0)),
                sampler: Sampler { filter: Filter::Linear, wrap: Wrap::Clamp },
                ..Channel::default()
            };
            let channels = edits.setup.image_channels.clone();
            edits.setup.buffers[0] = Some(BufferPass { text: text.into(), channels });
        }
        edits
    }
}

/// The playground begins with the first.
pub fn get_examples(spec: &Spec) -> &'static [Example] {
    macro_rules! examples {
        (@buffer $key:literal) => { None };
        (@buffer $key:literal with_buffer) => {
            Some(include_str!(concat!("examples/", $key, ".buffer-a.frag")))
        };
        ($($title:literal $key:literal $($has_buffer:ident)?),*) => {
            &[$(Example {
                key: $key,
                title: $title,
                text: include_str!(concat!("examples/", $key, ".frag")),
                buffer_text: examples!(@buffer $key $($has_buffer)?),
            }),*]
        };
    }
    match spec.frame.is_plot {
        true => examples!["Octaves" "octaves", "Fades" "fades", "Shaping" "shaping"],
        false => examples![
            "Clouds" "clouds",
            "A first shader" "first",
            "Stained glass" "glass",
            "Planet" "planet",
            "The sine hash" "sine-hash",
            "Reaction–diffusion" "reaction-diffusion" with_buffer,
            "Erosion" "erosion" with_buffer
        ],
    }
}
