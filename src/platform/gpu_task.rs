//! The one GPU poller: compiles a shader, draws it a tile at a time, and reads it back if need be.

use crate::platform::dom;
use document::ShaderDocument;
use figure::{Grid, Sample};
use gpu::{Draw, Readback, Renderer, Surface, TextureBinder};
use render::TileBudget;
use std::ops::Range;
use std::rc::Rc;

pub struct Shader {
    pub source: Rc<str>,
    pub uniforms: Vec<(String, Vec<f64>)>,
    pub textures: Option<Rc<dyn TextureBinder>>,
}

impl Shader {
    /// `source` with the inputs of `document`'s image on `grid`.
    pub fn new(source: Rc<str>, document: &ShaderDocument, grid: &Grid) -> Shader {
        let textures = document.frame.as_ref().and_then(|frame| frame.textures.clone());
        Shader { source, uniforms: document.get_gpu_uniforms(grid), textures }
    }

    pub(super) fn draw_rows(
        &self,
        renderer: &mut Renderer,
        target: &Surface,
        rows: Range<u32>,
    ) -> Result<(), gpu::Error> {
        if let Some(textures) = &self.textures {
            textures.bind(renderer, &self.source)?;
        }
        self.with_draw(None, |draw| renderer.draw_rows(draw, target, rows))
    }

    pub fn with_draw<T>(&self, input: Option<&Surface>, action: impl FnOnce(&Draw) -> T) -> T {
        let uniforms: Vec<_> =
            self.uniforms.iter().map(|(name, values)| (&name[..], &values[..])).collect();
        action(&Draw { source: &self.source, uniforms: &uniforms, input })
    }
}

pub enum TaskStatus {
    Running,
    Cancelled,
    /// The samples are empty unless the task reads back.
    Finished(Surface, Vec<Sample>),
    Failed(gpu::Error),
}

struct Tile {
    readback: Readback,
    pixel_count: u32,
    started_at: f64,
    /// True also of a tile that is queued behind another task's first.
    may_include_compile: bool,
}

/// The part of a task that belongs to one GL context.
struct Progress {
    generation: u32,
    surface: Surface,
    next_row: u32,
    tile: Tile,
}

pub struct GpuTask {
    /// Stops the task before its next tile. The tile in flight is awaited, so that none pile up.
    pub is_cancelled: bool,
    pub created_at: f64,
    shader: Shader,
    size: [u32; 2],
    reads_back: bool,
    progress: Option<Progress>,
}

impl GpuTask {
    pub fn new(shader: Shader, size: [u32; 2], reads_back: bool) -> GpuTask {
        GpuTask {
            is_cancelled: false,
            created_at: dom::get_time_ms(),
            shader,
            size,
            reads_back,
            progress: None,
        }
    }

    pub fn get_completed_fraction(&self) -> f32 {
        let [width, height] = self.size;
        let row_count = self
            .progress
            .as_ref()
            .map_or(0, |progress| progress.next_row - progress.tile.pixel_count / width);
        row_count as f32 / height as f32
    }

    /// `generation` identifies the context. The task starts again on a restored one.
    pub(super) fn advance(
        &mut self,
        renderer: &mut Renderer,
        generation: u32,
        budget: &mut TileBudget,
    ) -> Result<TaskStatus, gpu::Error> {
        let [width, height] = self.size;
        let (surface, first_row) =
            match self.progress.take().filter(|progress| progress.generation == generation) {
                Some(progress) if !renderer.is_ready(&progress.tile.readback) => {
                    self.progress = Some(progress);
                    return Ok(TaskStatus::Running);
                }
                Some(Progress { surface, next_row, tile, .. }) => {
                    if tile.may_include_compile {
                        budget.mark_new_program();
                    }
                    budget.record_tile(tile.pixel_count, dom::get_time_ms() - tile.started_at);
                    let samples = renderer.finish(tile.readback)?;
                    if next_row == height {
                        return Ok(TaskStatus::Finished(surface, samples));
                    }
                    (surface, next_row)
                }
                None if self.is_cancelled => return Ok(TaskStatus::Cancelled),
                None if renderer.prepare(&self.shader.source) => {
                    (renderer.create_surface(self.size)?, 0)
                }
                None => return Ok(TaskStatus::Running),
            };
        if self.is_cancelled {
            return Ok(TaskStatus::Cancelled);
        }
        let next_row = height.min(first_row.saturating_add(budget.get_row_count(width)));
        self.shader.draw_rows(renderer, &surface, first_row..next_row)?;
        let readback = renderer
            .begin_readback(Some(&surface).filter(|_| self.reads_back && next_row == height))?;
        let tile = Tile {
            readback,
            pixel_count: width * (next_row - first_row),
            started_at: dom::get_time_ms(),
            may_include_compile: budget.is_new_program(),
        };
        self.progress = Some(Progress { generation, surface, next_row, tile });
        Ok(TaskStatus::Running)
    }
}
