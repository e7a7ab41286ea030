//! The renderer's methods for textures. A module that calls none of them links none of their code.

use std::any::Any;
use std::ops::Range;
use std::rc::Rc;
use texture::{Sampler, Texture};

use super::{Draw, Extension, Renderer};
use crate::gpu_texture::GpuTexture;
use crate::readback::{Transfer, queue_copy};
use crate::texture_store::TextureStore;
use crate::texture_units::TextureUnits;
use crate::{Error, Readback, driver_limits};

struct Texturing {
    store: TextureStore,
    units: TextureUnits,
}

impl Extension for Texturing {
    fn delete(&mut self, gl: &glow::Context) {
        self.store.delete(gl);
        self.units.delete(gl);
    }
}

fn get_texturing<'a>(
    slot: &'a mut Option<Box<dyn Extension>>,
    gl: &glow::Context,
) -> &'a mut Texturing {
    let create = || Texturing { store: TextureStore::new(gl), units: TextureUnits::default() };
    let extension: &mut dyn Any = slot.get_or_insert_with(|| Box::new(create())).as_mut();
    let texturing: &mut Texturing = extension.downcast_mut().expect("only this file fills `slot`");
    texturing.store.collect_garbage(gl);
    texturing
}

impl Renderer {
    /// Uploads the CPU's own mip levels, once for as long as the `Rc` lives.
    pub fn upload_texture(&mut self, texture: &Rc<Texture>) -> Result<GpuTexture, Error> {
        self.with_context(|Renderer { gl, texturing, .. }| {
            get_texturing(texturing, gl).store.upload(gl, texture)
        })
    }

    /// A render target filled with zeros: RGBA32F, or RGBA16F where that cannot be filtered.
    pub fn create_float_target(&mut self, size: [u32; 2]) -> Result<GpuTexture, Error> {
        self.with_context(|Renderer { gl, texturing, .. }| {
            get_texturing(texturing, gl).store.acquire_target(gl, size)
        })
    }

    /// Binds by the names of `source`'s sampler uniforms, and unbinds everything else. Call it just
    /// before each draw of a shader that has a float sampler, even if `textures` is empty. A
    /// sampler that is given no texture of its kind reads (0, 0, 0, 1).
    pub fn bind_textures(
        &mut self,
        source: &str,
        textures: &[(&str, &GpuTexture, Sampler)],
    ) -> Result<(), Error> {
        self.with_context(|Renderer { gl, texturing, programs, driver, .. }| {
            driver_limits::check_source(driver, source)?;
            let uniforms = programs.get_sampler_uniforms(gl, source)?;
            get_texturing(texturing, gl).units.bind(gl, uniforms, textures)
        })
    }

    /// For a shader whose output is a `vec4`. `rows` count from the bottom. A sampler that is bound
    /// to `target` is unbound first, since a draw cannot read what it writes.
    ///
    /// # Panics
    /// If `target` is not from [`create_float_target`](Self::create_float_target).
    pub fn draw_to_texture(
        &mut self,
        draw: &Draw,
        target: &GpuTexture,
        rows: Range<u32>,
    ) -> Result<(), Error> {
        let framebuffer = get_framebuffer(target);
        self.with_context(|renderer| {
            let units = &mut get_texturing(&mut renderer.texturing, &renderer.gl).units;
            units.unbind_matching(&renderer.gl, |handle| handle == target.0.handle);
            target.0.has_stale_mipmaps.set(true);
            renderer.bind(draw, Some(framebuffer), target.get_size(), rows)?.draw(&renderer.gl)
        })
    }

    /// As [`begin_readback`](Self::begin_readback), for level 0 of a float target.
    ///
    /// # Panics
    /// If `target` is not from [`create_float_target`](Self::create_float_target).
    pub fn begin_texture_readback(&mut self, target: &GpuTexture) -> Result<Readback, Error> {
        let (framebuffer, format) = (get_framebuffer(target), [glow::RGBA, glow::FLOAT]);
        let (transfer, readback) = self.with_context(|Renderer { gl, .. }| {
            Transfer::begin(gl, Some(queue_copy(gl, framebuffer, target.get_size(), format)?))
        })?;
        self.transfers.push(transfer);
        Ok(readback)
    }
}

fn get_framebuffer(target: &GpuTexture) -> glow::Framebuffer {
    target.0.framebuffer.expect("`target` is an uploaded texture, not a float target")
}
