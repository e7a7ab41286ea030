//! Which channel or buffer each sampler uniform reads.

use super::UserShader;
use crate::error::RunError;
use crate::rewrite::GpuShader;
use crate::tree::{Variable, VariableId};
use crate::{Diagnostic, Severity};
use serde::{Deserialize, Serialize};
use texture::TextureKind;

pub(super) const CHANNEL_NAMES: [&str; 4] = ["iChannel0", "iChannel1", "iChannel2", "iChannel3"];

pub(super) const TEXTURE_KINDS: [TextureKind; 3] =
    [TextureKind::Image, TextureKind::Volume, TextureKind::Cube];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SamplerSlot {
    Channel(usize),
    /// The pass's own previous frame.
    Backbuffer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SamplerInput {
    pub name: String,
    /// Its name in a [`GpuShader`].
    pub gpu_name: String,
    pub slot: SamplerSlot,
}

pub(super) fn get_sampler_type_name(kind: TextureKind) -> &'static str {
    match kind {
        TextureKind::Image => "sampler2D",
        TextureKind::Volume => "sampler3D",
        TextureKind::Cube => "samplerCube",
    }
}

/// The slot that a sampler's name alone determines.
fn find_named_slot(name: &str) -> Option<SamplerSlot> {
    if let Some(index) = CHANNEL_NAMES.iter().position(|channel| *channel == name) {
        return Some(SamplerSlot::Channel(index));
    }
    let normalized = name.replace('_', "").to_ascii_lowercase();
    let stem = normalized.strip_prefix('u').unwrap_or(&normalized);
    matches!(stem, "backbuffer" | "bb" | "prevframe" | "previousframe" | "lastframe")
        .then_some(SamplerSlot::Backbuffer)
}

impl UserShader {
    /// Each sampler that the code uses, with its slot unless the channels have run out.
    fn assign_slots(&self) -> Vec<(&Variable, Option<SamplerSlot>)> {
        let shader = &self.shader;
        let is_used = |id: &VariableId| self.used[id.index()];
        let (mut named, mut unnamed) = (Vec::new(), Vec::new());
        for id in shader.get_sampler_uniforms() {
            match find_named_slot(&shader[id].name) {
                None => unnamed.push(id),
                slot if is_used(&id) => named.push((id, slot)),
                _ => {}
            }
        }
        let channels = (0..CHANNEL_NAMES.len()).map(|index| Some(SamplerSlot::Channel(index)));
        let free_channels: Vec<_> =
            channels.filter(|channel| named.iter().all(|(_, slot)| slot != channel)).collect();
        // An unused sampler keeps its channel if it can, so that an edit does not move the others.
        if unnamed.len() > free_channels.len() {
            unnamed.retain(is_used);
        }
        let slots = free_channels.into_iter().chain(std::iter::repeat(None));
        let assigned = named.into_iter().chain(unnamed.into_iter().zip(slots));
        assigned.filter(|(id, _)| is_used(id)).map(|(id, slot)| (&shader[id], slot)).collect()
    }

    /// The samplers that the code uses. Those that are not named for a channel or the backbuffer
    /// take the free channels, in order of declaration.
    pub fn list_samplers(&self) -> Vec<SamplerInput> {
        let create_input = |(variable, slot): (&Variable, Option<SamplerSlot>)| {
            let name = variable.name.clone();
            Some(SamplerInput { gpu_name: GpuShader::get_uniform_name(&name), name, slot: slot? })
        };
        self.assign_slots().into_iter().filter_map(create_input).collect()
    }

    /// The first sampler that has no slot, or whose slot holds a texture of another kind.
    pub(super) fn find_sampler_error(&self, channel_kinds: [TextureKind; 4]) -> Option<Diagnostic> {
        self.assign_slots().into_iter().find_map(|(variable, slot)| {
            let (name, kind) = (variable.name.clone(), variable.ty.get_sampler_kind());
            let error = match (kind, slot) {
                (None, _) => RunError::SamplerArray { name },
                (_, None) => RunError::NoFreeChannel { name },
                (Some(kind), Some(SamplerSlot::Channel(channel)))
                    if channel_kinds[channel] != kind =>
                {
                    RunError::ChannelKindMismatch { name, channel, accepted_kinds: vec![kind] }
                }
                (Some(kind), Some(SamplerSlot::Backbuffer)) if kind != TextureKind::Image => {
                    RunError::BackbufferType { name }
                }
                _ => return None,
            };
            Some(Diagnostic::new(&self.shader.files, variable.span, Severity::Error, error))
        })
    }
}
