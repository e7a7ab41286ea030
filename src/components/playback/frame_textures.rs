//! The textures of one frame: bound for the GPU's passes, and copied for the evaluator.

use crate::platform::gpu_context::GpuContext;
use document::setup::PassId;
use document::{CompiledCode, CompiledPass, ShaderDocument, TextureId};
use gpu::{GpuTexture, Readback, Renderer, TextureBinder};
use js_sys::{Array, Float32Array, Uint8Array};
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::Poll;
use texture::{Texels, Texture};
use wasm_bindgen::JsValue;
use web_sys::Blob;
use workbench::{AttachedTexture, channel_textures};

pub enum SlotTexels {
    Cpu(Rc<Texture>),
    /// With the generation of the context that holds it.
    Gpu(GpuTexture, u32),
}

enum Transfer {
    NotStarted,
    Reading(Readback),
    /// `None` if the GPU has lost the texture.
    Finished(Option<Blob>),
}

/// Texels that never change once a frame has been published with them.
pub struct TextureSlot {
    pub texels: SlotTexels,
    serial: u32,
    transfer: RefCell<Transfer>,
}

fn create_blob(parts: &[JsValue]) -> Option<Blob> {
    Blob::new_with_buffer_source_sequence(&Array::from_iter(parts)).ok()
}

impl TextureSlot {
    pub fn new(texels: SlotTexels) -> Rc<TextureSlot> {
        static NEXT_SERIAL: AtomicU32 = AtomicU32::new(0);
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        Rc::new(TextureSlot { texels, serial, transfer: Transfer::NotStarted.into() })
    }

    fn get_size(&self) -> [u32; 2] {
        match &self.texels {
            SlotTexels::Cpu(texture) => [0, 1].map(|axis| texture.get_size()[axis]),
            SlotTexels::Gpu(texture, _) => texture.get_size(),
        }
    }

    fn is_float(&self) -> bool {
        !matches!(&self.texels, SlotTexels::Cpu(cpu) if matches!(cpu.get_texels(), Texels::Bytes(_)))
    }

    /// A blob is sent to a worker by reference, so each request can carry it at no cost.
    fn poll_blob(&self, gpu: &mut GpuContext) -> Poll<Option<Blob>> {
        let copy_floats = |texels: &[[f32; 4]]| Float32Array::from(texels.as_flattened()).into();
        let transfer = match (self.transfer.replace(Transfer::NotStarted), &self.texels) {
            (finished @ Transfer::Finished(_), _) => finished,
            (_, SlotTexels::Cpu(texture)) => {
                Transfer::Finished(create_blob(&[match texture.get_texels() {
                    Texels::Bytes(texels) => Uint8Array::from(texels.as_flattened()).into(),
                    Texels::Floats(texels) => copy_floats(texels),
                }]))
            }
            (transfer, SlotTexels::Gpu(texture, generation)) => {
                let is_alive = *generation == gpu.get_generation();
                let advanced = gpu.use_renderer(|renderer| {
                    Ok(Some(match transfer {
                        _ if !is_alive => Transfer::Finished(None),
                        Transfer::Reading(readback) if renderer.is_ready(&readback) => {
                            Transfer::Finished(create_blob(&[copy_floats(
                                &renderer.finish(readback)?,
                            )]))
                        }
                        Transfer::Reading(readback) => Transfer::Reading(readback),
                        _ => Transfer::Reading(renderer.begin_texture_readback(texture)?),
                    }))
                });
                advanced.ok().flatten().unwrap_or(Transfer::Finished(None))
            }
        };
        let blob = match &transfer {
            Transfer::Finished(blob) => Poll::Ready(blob.clone()),
            _ => Poll::Pending,
        };
        self.transfer.replace(transfer);
        blob
    }
}

pub struct FrameTextures {
    pub code: Rc<CompiledCode>,
    pub size: [u32; 2],
    /// A sampler whose texture is not here stays unbound.
    pub slots: Vec<(TextureId, Rc<TextureSlot>)>,
}

/// The textures that the evaluator cannot make itself, and their bytes.
pub type Attachment = (Vec<AttachedTexture>, Option<Blob>);

impl FrameTextures {
    pub fn find_in(document: &ShaderDocument) -> Option<Rc<FrameTextures>> {
        let binder: &dyn Any = document.frame.as_ref()?.textures.as_deref()?;
        Some(binder.downcast_ref::<PassTextures>()?.textures.clone())
    }

    pub fn find_slot(&self, id: &TextureId) -> Option<&Rc<TextureSlot>> {
        self.slots.iter().find(|(other, _)| other == id).map(|(_, slot)| slot)
    }

    pub fn get_resolution_uniform(&self, pass: &CompiledPass) -> (String, Vec<f64>) {
        let get_image_size = |id: &TextureId| Some(self.find_slot(id)?.get_size());
        channel_textures::get_resolution_uniform(&pass.channel_textures, self.size, &get_image_size)
    }

    pub fn bind_pass(
        &self,
        id: PassId,
        renderer: &mut Renderer,
        source: &str,
    ) -> Result<(), gpu::Error> {
        let pass = self.code.list_passes().find(|pass| pass.id == id).unwrap_or(&self.code.image);
        let mut bindings = Vec::new();
        for input in &pass.inputs {
            let texture = match self.find_slot(&input.texture).map(|slot| &slot.texels) {
                Some(SlotTexels::Cpu(texture)) => renderer.upload_texture(texture)?,
                Some(SlotTexels::Gpu(texture, _)) => texture.clone(),
                None => continue,
            };
            bindings.push((&input.gpu_name[..], texture, input.sampler));
        }
        let bindings: Vec<_> =
            bindings.iter().map(|(name, texture, sampler)| (*name, texture, *sampler)).collect();
        renderer.bind_textures(source, &bindings)
    }

    /// Reads the buffers back. Call it once a frame until it is ready.
    pub fn poll_attachment(&self, gpu: &mut GpuContext) -> Poll<Attachment> {
        let slots = self.slots.iter().filter(|(id, _)| !matches!(id, TextureId::BuiltIn { .. }));
        let polled: Vec<_> = slots.map(|(id, slot)| (id, slot, slot.poll_blob(gpu))).collect();
        let (mut headers, mut parts, mut offset) = (Vec::new(), Vec::new(), 0);
        for (id, slot, blob) in polled {
            let Poll::Ready(blob) = blob else { return Poll::Pending };
            let Some(blob) = blob else { continue };
            let byte_range = offset..offset + blob.size() as u32;
            offset = byte_range.end;
            let (serial, size, is_float) = (slot.serial, slot.get_size(), slot.is_float());
            headers.push(AttachedTexture { id: id.clone(), serial, size, is_float, byte_range });
            parts.push(blob.into());
        }
        Poll::Ready((headers, (!parts.is_empty()).then(|| create_blob(&parts)).flatten()))
    }
}

/// Binds what `pass` reads.
pub struct PassTextures {
    pub textures: Rc<FrameTextures>,
    pub pass: PassId,
}

impl TextureBinder for PassTextures {
    fn bind(&self, renderer: &mut Renderer, source: &str) -> Result<(), gpu::Error> {
        self.textures.bind_pass(self.pass, renderer, source)
    }
}
