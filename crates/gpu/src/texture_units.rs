//! Binds textures to a program's sampler uniforms. Unit 0 is left to `Draw::input`.

use glow::HasContext;
use texture::{Filter, Sampler, Wrap};

use crate::Error;
use crate::gpu_texture::GpuTexture;

/// The uniform at index `i` of a program's list reads unit `i + 1`.
pub(crate) struct SamplerUniform {
    name: String,
    bind_target: u32,
}

/// Gives each float sampler of the current `program` its own unit, so that no two types share one.
pub(crate) fn assign_units(gl: &glow::Context, program: glow::Program) -> Vec<SamplerUniform> {
    let mut uniforms = Vec::new();
    for index in 0..unsafe { gl.get_active_uniforms(program) } {
        let Some(active) = (unsafe { gl.get_active_uniform(program, index) }) else { continue };
        let bind_target = match active.utype {
            glow::SAMPLER_2D => glow::TEXTURE_2D,
            glow::SAMPLER_3D => glow::TEXTURE_3D,
            glow::SAMPLER_CUBE => glow::TEXTURE_CUBE_MAP,
            _ => continue,
        };
        for element in 0..active.size {
            let name = match active.name.strip_suffix("[0]") {
                Some(array_name) => format!("{array_name}[{element}]"),
                None => active.name.clone(),
            };
            let location = unsafe { gl.get_uniform_location(program, &name) };
            uniforms.push(SamplerUniform { name, bind_target });
            unsafe { gl.uniform_1_i32(location.as_ref(), uniforms.len() as i32) };
        }
    }
    uniforms
}

#[derive(Default)]
pub(crate) struct TextureUnits {
    sampler_objects: Vec<(Sampler, glow::Sampler)>,
    /// Each binding's unit, target and texture.
    bindings: Vec<(u32, u32, glow::Texture)>,
}

impl TextureUnits {
    /// Replaces every earlier binding.
    pub(crate) fn bind(
        &mut self,
        gl: &glow::Context,
        uniforms: &[SamplerUniform],
        textures: &[(&str, &GpuTexture, Sampler)],
    ) -> Result<(), Error> {
        self.unbind_matching(gl, |_| true);
        for (unit, uniform) in (1..).zip(uniforms) {
            let Some(&(_, GpuTexture(storage), sampler)) =
                textures.iter().find(|(name, texture, _)| {
                    *name == uniform.name && texture.0.bind_target == uniform.bind_target
                })
            else {
                continue;
            };
            let sampler_object = self.get_sampler_object(gl, sampler)?;
            self.bindings.push((unit, storage.bind_target, storage.handle));
            unsafe {
                gl.active_texture(glow::TEXTURE0 + unit);
                gl.bind_texture(storage.bind_target, Some(storage.handle));
                gl.bind_sampler(unit, Some(sampler_object));
                if sampler.filter == Filter::Mipmap && storage.has_stale_mipmaps.replace(false) {
                    gl.generate_mipmap(storage.bind_target);
                }
                gl.active_texture(glow::TEXTURE0);
            }
        }
        Ok(())
    }

    pub(crate) fn unbind_matching(
        &mut self,
        gl: &glow::Context,
        matches: impl Fn(glow::Texture) -> bool,
    ) {
        for (unit, bind_target, _) in self.bindings.extract_if(.., |binding| matches(binding.2)) {
            unsafe {
                gl.active_texture(glow::TEXTURE0 + unit);
                gl.bind_texture(bind_target, None);
                gl.active_texture(glow::TEXTURE0);
            }
        }
    }

    fn get_sampler_object(
        &mut self,
        gl: &glow::Context,
        sampler: Sampler,
    ) -> Result<glow::Sampler, Error> {
        if let Some(&(_, object)) = self.sampler_objects.iter().find(|(key, _)| *key == sampler) {
            return Ok(object);
        }
        let (min_filter, mag_filter) = match sampler.filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST),
            Filter::Linear => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmap => (glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR),
        };
        let wrap = match sampler.wrap {
            Wrap::Clamp => glow::CLAMP_TO_EDGE,
            Wrap::Repeat => glow::REPEAT,
            Wrap::Mirror => glow::MIRRORED_REPEAT,
        };
        let object = unsafe { gl.create_sampler() }.map_err(Error::from_create_failure)?;
        for (parameter, value) in [
            (glow::TEXTURE_MIN_FILTER, min_filter),
            (glow::TEXTURE_MAG_FILTER, mag_filter),
            (glow::TEXTURE_WRAP_S, wrap),
            (glow::TEXTURE_WRAP_T, wrap),
            (glow::TEXTURE_WRAP_R, wrap),
        ] {
            unsafe { gl.sampler_parameter_i32(object, parameter, value as i32) };
        }
        self.sampler_objects.push((sampler, object));
        Ok(object)
    }

    pub(crate) fn delete(&mut self, gl: &glow::Context) {
        self.sampler_objects.drain(..).for_each(|(_, object)| unsafe { gl.delete_sampler(object) });
    }
}
