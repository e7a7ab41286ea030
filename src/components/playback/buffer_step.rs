//! Draws a frame's buffers, a tile at a time.

use crate::components::playback::frame_textures::{FrameTextures, SlotTexels};
use crate::platform::dom;
use crate::platform::gpu_task::Shader;
use document::setup::PassId;
use document::{TextureId, Uniforms};
use gpu::{Readback, Renderer};
use render::TileBudget;
use std::rc::Rc;

/// Outlives each frame, so that no frame starts until the one before has been drawn.
#[derive(Default)]
pub struct BufferPacer {
    pub budget: TileBudget,
    /// The fence of the tile in flight, with its pixel count and its start time.
    tile: Option<(Readback, u32, f64)>,
}

impl BufferPacer {
    pub fn with_budget(budget: TileBudget) -> BufferPacer {
        BufferPacer { budget, tile: None }
    }

    pub fn is_idle(&mut self, renderer: &mut Renderer) -> bool {
        if let Some((_, pixel_count, started_at)) =
            self.tile.take_if(|(fence, ..)| renderer.is_ready(fence))
        {
            self.budget.record_tile(pixel_count, dom::get_time_ms() - started_at);
        }
        self.tile.is_none()
    }
}

pub struct BufferStep {
    textures: Rc<FrameTextures>,
    /// Under their names on the GPU.
    uniforms: Uniforms,
    pass_index: usize,
    next_row: u32,
}

impl BufferStep {
    pub fn new(textures: Rc<FrameTextures>, uniforms: Uniforms) -> BufferStep {
        BufferStep { textures, uniforms, pass_index: 0, next_row: 0 }
    }

    /// The pass that is being drawn, or that has failed.
    pub fn get_pass(&self) -> PassId {
        self.textures.code.buffers.get(self.pass_index).map_or(PassId::Image, |pass| pass.id)
    }

    /// Queues one tile, if the last has been drawn. Returns whether all are now queued.
    pub fn advance(
        &mut self,
        renderer: &mut Renderer,
        pacer: &mut BufferPacer,
    ) -> Result<bool, gpu::Error> {
        let FrameTextures { code, size: [width, height], .. } = &*self.textures;
        let compiling = code.buffers.iter().filter(|pass| !renderer.prepare(&pass.gpu_shader));
        if compiling.count() > 0 || !pacer.is_idle(renderer) {
            return Ok(false);
        }
        let (max_row_count, mut row_count) = (pacer.budget.get_row_count(*width), 0);
        while let Some(pass) =
            code.buffers.get(self.pass_index).filter(|_| row_count < max_row_count)
        {
            let rows = self.next_row
                ..(self.next_row.saturating_add(max_row_count - row_count)).min(*height);
            let target = self.textures.find_slot(&TextureId::Current(pass.id));
            if let Some(SlotTexels::Gpu(target, _)) = target.map(|slot| &slot.texels) {
                let mut uniforms = self.uniforms.clone();
                uniforms.insert(0, self.textures.get_resolution_uniform(pass));
                let shader = Shader { source: pass.gpu_shader.clone(), uniforms, textures: None };
                self.textures.bind_pass(pass.id, renderer, &shader.source)?;
                shader
                    .with_draw(None, |draw| renderer.draw_to_texture(draw, target, rows.clone()))?;
            }
            row_count += rows.len() as u32;
            (self.pass_index, self.next_row) = match rows.end == *height {
                true => (self.pass_index + 1, 0),
                false => (self.pass_index, rows.end),
            };
        }
        pacer.tile = Some((renderer.begin_readback(None)?, row_count * width, dom::get_time_ms()));
        Ok(self.pass_index == code.buffers.len())
    }
}
