//! The textures that a program's samplers read.

use super::Program;
use crate::lower::Lowered;
use crate::tree::Type;
use texture::{BoundTexture, TextureBindings};
use vm::ReadMode;

impl Program {
    /// Binds by the names of the sampler uniforms; an array's elements are `name[0]` and so on.
    /// Unknown names are ignored. A sampler that is given no texture of its kind reads (0, 0, 0, 1).
    pub fn set_textures(&mut self, bindings: &TextureBindings) {
        self.vm.textures.clear();
        for variable in self.shader.get_sampler_uniforms().map(|id| &self.shader[id]) {
            let kind = Type::of(variable.ty.base).get_sampler_kind();
            for index in 0..variable.ty.array.unwrap_or(1) {
                let name = match variable.ty.array {
                    Some(_) => format!("{}[{index}]", variable.name),
                    None => variable.name.clone(),
                };
                let binding = bindings.iter().find(|(bound_name, bound)| {
                    *bound_name == name && Some(bound.texture.get_kind()) == kind
                });
                self.vm.textures.push(binding.map(|(_, bound)| bound.clone()));
            }
        }
    }

    pub(crate) fn get_texture(&self, slot: usize) -> Option<&BoundTexture> {
        self.vm.textures.get(slot)?.as_ref()
    }

    /// Whether a pixel's result depends on the other pixels of its quad.
    pub(super) fn needs_quads(&self, lowered: &Lowered) -> bool {
        let mut reads = lowered.code.texture_reads.iter();
        lowered.derivatives
            || reads.any(|read| {
                read.mode == ReadMode::ImplicitLod
                    && self.get_texture(read.slot).is_some_and(BoundTexture::uses_mipmaps)
            })
    }
}
