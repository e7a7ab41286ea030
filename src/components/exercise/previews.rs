//! An exercise's images: the CPU's, and the GPU's where the task is about how they differ.

use crate::platform::canvas::Canvas;
use crate::platform::dom::{self, ElementExt};
use crate::platform::gpu_context::GpuContext;
use crate::platform::gpu_task::{GpuTask, Shader, TaskStatus};
use crate::workers::checker::Viewport;
use exercise::{ImageSpec, Rubric};
use figure::prelude::Vec2;
use figure::{Field, Sample};
use render::TileBudget;
use web_sys::HtmlElement;

/// More samples in a row than this would lag behind the typing.
const MAX_SAMPLE_WIDTH: f32 = 600.0;

struct Image {
    spec: ImageSpec,
    field: Field,
    failure_position: Option<Vec2>,
}

struct Preview {
    screen: HtmlElement,
    canvas: Canvas,
    image: Option<Image>,
}

pub struct Previews {
    pub needs_redraw: bool,
    cpu: Preview,
    gpu: Option<Preview>,
    /// What the GPU is drawing, and what it draws next. Their fields are still empty.
    running: Option<(Image, GpuTask)>,
    waiting: Option<(Image, GpuTask)>,
    budget: TileBudget,
}

impl Previews {
    pub fn new(exercise: &HtmlElement) -> Previews {
        let find_preview = |side: &str| {
            let screen = exercise.query(&format!(".screen:has([data-view={side}])"))?;
            Some(Preview {
                canvas: Canvas::new(screen.query_required("canvas")),
                screen,
                image: None,
            })
        };
        let cpu = find_preview("cpu").expect("every exercise has a CPU preview");
        Previews {
            needs_redraw: false,
            cpu,
            gpu: find_preview("gpu"),
            running: None,
            waiting: None,
            budget: TileBudget::default(),
        }
    }

    pub fn has_gpu_preview(&self) -> bool {
        self.gpu.is_some()
    }

    pub fn get_sample_width(&self) -> u32 {
        let pixel_width =
            self.cpu.canvas.get_size().x * dom::get_window().device_pixel_ratio() as f32;
        pixel_width.clamp(64.0, MAX_SAMPLE_WIDTH) as u32
    }

    pub fn set_image(
        &mut self,
        rubric: &Rubric,
        viewport: Viewport,
        samples: Vec<Sample>,
        gpu_shader: Option<String>,
    ) {
        let ((spec, grid), failure_position) =
            (viewport.resolve(rubric), viewport.failure_position.map(Vec2::from));
        let create_image =
            |samples| Image { spec, field: Field::new(grid, samples), failure_position };
        self.waiting = gpu_shader.map(|shader| {
            let uniforms =
                exercise::get_uniforms(grid).map(|(name, values)| (name.into(), values.into()));
            (
                create_image(Vec::new()),
                GpuTask::new(
                    Shader { source: shader.into(), uniforms: uniforms.into(), textures: None },
                    [grid.width, grid.height],
                    true,
                ),
            )
        });
        (self.cpu.image, self.needs_redraw) = (Some(create_image(samples)), true);
    }

    /// Returns whether it is waiting for the GPU, and so needs another frame.
    pub fn update(&mut self, gpu: &mut GpuContext, is_dark: bool) -> bool {
        let is_waiting = self.poll_gpu(gpu);
        if std::mem::take(&mut self.needs_redraw) {
            self.gpu.iter_mut().chain([&mut self.cpu]).for_each(|preview| preview.draw(is_dark));
        }
        is_waiting
    }

    fn poll_gpu(&mut self, gpu: &mut GpuContext) -> bool {
        let Some(preview) = &mut self.gpu else { return false };
        let is_available = gpu.get_unavailability().is_none();
        preview.screen.set_boolean_attribute("data-missing", !is_available);
        if let Some((mut image, mut task)) = self.running.take().or_else(|| self.waiting.take()) {
            task.is_cancelled = self.waiting.is_some();
            match gpu.poll(&mut task, &mut self.budget) {
                TaskStatus::Running => self.running = Some((image, task)),
                TaskStatus::Cancelled => {}
                // The attribute covers the image, which is of earlier code.
                TaskStatus::Failed(_) => preview.screen.set_boolean_attribute("data-refused", true),
                TaskStatus::Finished(_, samples) => {
                    preview.screen.set_boolean_attribute("data-refused", false);
                    image.field.samples = samples;
                    (preview.image, self.needs_redraw) = (Some(image), true);
                }
            }
        }
        is_available && (self.running.is_some() || self.waiting.is_some())
    }
}

impl Preview {
    fn draw(&mut self, is_dark: bool) {
        if let Some(Image { spec, field, failure_position }) = &self.image {
            let size = self.canvas.get_size().max(Vec2::ONE);
            self.canvas.clear(size);
            self.canvas.draw(&exercise::draw_image(spec, field, *failure_position, size), is_dark);
            self.screen.set_boolean_attribute("data-drawn", true);
        }
    }
}
