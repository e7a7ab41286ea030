//! The texts of a shader, each of which has a tab in the editor.

use crate::edits::DocumentEdits;
use crate::setup::{BufferPass, Channel, ChannelSource, Channels, ImageReference, PassId};
use serde::{Deserialize, Serialize};

const NEW_COMMON_TEXT: &str = "// Code here is compiled ahead of every pass.\n";
const NEW_BUFFER_TEXT: &str = "\
// A buffer runs before the image, holds floats, and can read its own previous frame.
void mainImage(out vec4 color, in vec2 position) {
    color = vec4(position / iResolution.xy, 0.0, 1.0);
}
";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EditorTab {
    Common,
    Pass(PassId),
}

impl EditorTab {
    pub const IMAGE: EditorTab = EditorTab::Pass(PassId::Image);

    /// In the order that they are compiled, each with the key that links and drafts store.
    pub const ALL: [(EditorTab, &str); 6] = [
        (Self::Common, "common"),
        (Self::Pass(PassId::Buffer(0)), "buffer-a"),
        (Self::Pass(PassId::Buffer(1)), "buffer-b"),
        (Self::Pass(PassId::Buffer(2)), "buffer-c"),
        (Self::Pass(PassId::Buffer(3)), "buffer-d"),
        (Self::IMAGE, "image"),
    ];

    pub fn get_pass(self) -> Option<PassId> {
        match self {
            Self::Common => None,
            Self::Pass(pass) => Some(pass),
        }
    }
}

impl DocumentEdits {
    /// `None` if the shader does not have `tab`.
    pub fn get_text(&self, tab: EditorTab) -> Option<&str> {
        match tab {
            EditorTab::Common => self.setup.common.as_deref(),
            EditorTab::Pass(PassId::Image) => Some(&self.text),
            EditorTab::Pass(PassId::Buffer(index)) => {
                Some(&self.setup.buffers.get(usize::from(index))?.as_ref()?.text)
            }
        }
    }

    /// Adds `tab` if the shader does not have it.
    pub fn set_text(&mut self, tab: EditorTab, text: String) {
        match tab {
            EditorTab::Common => self.setup.common = Some(text),
            EditorTab::Pass(PassId::Image) => self.text = text,
            EditorTab::Pass(PassId::Buffer(index)) => {
                let buffer = &mut self.setup.buffers[usize::from(index)];
                buffer.get_or_insert_with(BufferPass::default).text = text;
            }
        }
    }

    /// The tabs that the shader has, with their texts.
    pub fn list_tabs(&self) -> impl Iterator<Item = (EditorTab, &str)> {
        EditorTab::ALL.into_iter().filter_map(|(tab, _)| Some((tab, self.get_text(tab)?)))
    }

    pub fn add_tab(&mut self, tab: EditorTab) {
        if self.get_text(tab).is_none() {
            let text = if tab == EditorTab::Common { NEW_COMMON_TEXT } else { NEW_BUFFER_TEXT };
            self.set_text(tab, text.into());
        }
    }

    /// Channels that read a removed buffer become empty. The image pass is never removed.
    pub fn remove_tab(&mut self, tab: EditorTab) {
        match tab {
            EditorTab::Common => self.setup.common = None,
            EditorTab::Pass(PassId::Image) => {}
            EditorTab::Pass(pass @ PassId::Buffer(index)) => {
                self.setup.buffers[usize::from(index)] = None;
                let buffers = self.setup.buffers.iter_mut().flatten();
                buffers
                    .flat_map(|buffer| &mut buffer.channels)
                    .chain(&mut self.setup.image_channels)
                    .filter(|channel| channel.source == ChannelSource::Pass(pass))
                    .for_each(|channel| channel.source = ChannelSource::Empty);
            }
        }
    }

    pub fn get_channels(&self, pass: PassId) -> Option<&Channels> {
        match pass {
            PassId::Image => Some(&self.setup.image_channels),
            PassId::Buffer(index) => {
                Some(&self.setup.buffers.get(usize::from(index))?.as_ref()?.channels)
            }
        }
    }

    pub fn get_channels_mut(&mut self, pass: PassId) -> Option<&mut Channels> {
        match pass {
            PassId::Image => Some(&mut self.setup.image_channels),
            PassId::Buffer(index) => {
                Some(&mut self.setup.buffers.get_mut(usize::from(index))?.as_mut()?.channels)
            }
        }
    }

    /// Every channel of every pass, with its index.
    pub fn list_channels(&self) -> impl Iterator<Item = (PassId, usize, &Channel)> {
        self.list_tabs().filter_map(|(tab, _)| tab.get_pass()).flat_map(|pass| {
            let channels = self.get_channels(pass).into_iter().flatten().enumerate();
            channels.map(move |(index, channel)| (pass, index, channel))
        })
    }

    /// The supplied images that channels name, each once.
    pub fn list_images(&self) -> Vec<&ImageReference> {
        let mut images: Vec<&ImageReference> = Vec::new();
        for (_, _, channel) in self.list_channels() {
            if let ChannelSource::Image(image) = &channel.source
                && images.iter().all(|other| other.key != image.key)
            {
                images.push(image);
            }
        }
        images
    }
}
