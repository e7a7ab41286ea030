//! The page's one WebGL2 context, which may be missing, lost or restored at any time.

use crate::platform::canvas;
use crate::platform::dom::{self, ElementExt};
use crate::platform::gpu_task::{GpuTask, Shader, TaskStatus};
use crate::platform::runtime::Emitter;
use gloo_events::EventListener;
use gpu::{Renderer, Surface, glow};
use render::TileBudget;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes};

#[derive(Clone, Copy, PartialEq)]
pub enum GpuUnavailable {
    NotConnected,
    Unsupported,
    ContextLost,
}

pub struct GpuContext {
    renderer: Result<Renderer, GpuUnavailable>,
    driver: String,
    generation: u32,
    canvas: HtmlCanvasElement,
    _listeners: [EventListener; 2],
}

impl GpuContext {
    /// `emitter`'s events must come back to [`handle`](Self::handle).
    pub fn new(emitter: &Emitter<Event>) -> GpuContext {
        let canvas: HtmlCanvasElement =
            dom::get_root().query_required("#gpu-context").unchecked_into();
        GpuContext {
            renderer: Err(GpuUnavailable::NotConnected),
            driver: String::new(),
            generation: 0,
            _listeners: ["webglcontextlost", "webglcontextrestored"]
                .map(|event_type| emitter.listen(&canvas, event_type, |event| event)),
            canvas,
        }
    }

    pub fn handle(&mut self, event: &Event) {
        if event.type_() == "webglcontextlost" {
            // Without this the browser never restores the context.
            event.prevent_default();
            self.renderer = Err(GpuUnavailable::ContextLost);
            self.generation += 1;
        } else {
            self.connect();
        }
    }

    pub fn get_unavailability(&self) -> Option<GpuUnavailable> {
        self.renderer.as_ref().err().copied()
    }

    /// Changes when the context is lost, and when it is restored.
    pub fn get_generation(&self) -> u32 {
        self.generation
    }

    pub fn get_driver(&self) -> &str {
        &self.driver
    }

    pub fn connect_once(&mut self) {
        if self.get_unavailability() == Some(GpuUnavailable::NotConnected) {
            self.connect();
        }
    }

    fn connect(&mut self) {
        let options = WebGlContextAttributes::new();
        options.set_antialias(false);
        options.set_depth(false);
        options.set_alpha(false);
        let context =
            self.canvas.get_context_with_context_options("webgl2", &options).ok().flatten();
        self.renderer = match context.map(JsCast::unchecked_into::<WebGl2RenderingContext>) {
            None => Err(GpuUnavailable::Unsupported),
            Some(context) if context.is_context_lost() => Err(GpuUnavailable::ContextLost),
            Some(context) => Renderer::new(glow::Context::from_webgl2_context(context))
                .map_err(|_| GpuUnavailable::ContextLost),
        };
        self.driver = self.renderer.as_ref().map(Renderer::driver).unwrap_or_default();
        self.generation += 1;
    }

    /// Never waits. Call it once a frame while the task is running, which includes a lost context.
    pub fn poll(&mut self, task: &mut GpuTask, budget: &mut TileBudget) -> TaskStatus {
        let generation = self.generation;
        match self.use_renderer(|renderer| task.advance(renderer, generation, budget).map(Some)) {
            Ok(status) => status.unwrap_or(TaskStatus::Running),
            Err(error) => TaskStatus::Failed(error),
        }
    }

    /// Queues a complete image in one draw. `None` while its shader is compiling.
    pub fn draw_now(
        &mut self,
        shader: &Shader,
        size: [u32; 2],
    ) -> Result<Option<Surface>, gpu::Error> {
        self.use_renderer(|renderer| {
            if !renderer.prepare(&shader.source) {
                return Ok(None);
            }
            let surface = renderer.create_surface(size)?;
            shader.draw_rows(renderer, &surface, 0..size[1])?;
            renderer.flush();
            Ok(Some(surface))
        })
    }

    /// Runs `shader` over `surface`. Copy the returned canvas before the next call.
    pub fn present(
        &mut self,
        surface: &Surface,
        shader: &Shader,
        size: [u32; 2],
    ) -> Result<Option<&HtmlCanvasElement>, gpu::Error> {
        canvas::resize(&self.canvas, size);
        let drawn = self.use_renderer(|renderer| {
            shader.with_draw(Some(surface), |draw| renderer.draw_to_canvas(draw, size)).map(Some)
        })?;
        Ok(drawn.map(|()| &self.canvas))
    }

    /// A lost context gives `None`, since its own event reports it.
    pub fn use_renderer<T>(
        &mut self,
        action: impl FnOnce(&mut Renderer) -> Result<Option<T>, gpu::Error>,
    ) -> Result<Option<T>, gpu::Error> {
        match self.renderer.as_mut().map(action) {
            Err(_) | Ok(Err(gpu::Error::ContextLost)) => Ok(None),
            Ok(result) => result,
        }
    }
}
