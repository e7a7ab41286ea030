//! What a figure does in each animation frame.

use crate::components::figure::display::DrawContext;
use crate::components::figure::gpu_side::{GpuSide, GpuTarget};
use crate::components::figure::live_figure::LiveFigure;
use crate::components::figure::pane_status;
use crate::platform::dom;
use crate::platform::gpu_context::GpuContext;
use figure::cause;
use render::FrameTask;

/// The resolution of a clock.
const MIN_TICK_SECONDS: f32 = 0.001;
/// Playback advances by at most this much after a stall.
const MAX_TICK_SECONDS: f32 = 0.25;

pub fn needs_frame(live: &LiveFigure) -> bool {
    let LiveFigure { scheduler, document, .. } = live;
    live.is_renderable()
        && (live.needs_redraw
            || scheduler.is_dirty()
            || scheduler.is_playing()
            || scheduler.is_cpu_delayed(document)
            || live.status.expects_gpu() && live.gpu_side.has_work(document, scheduler)
            || pane_status::has_pending_change(live))
}

pub fn run_frame(live: &mut LiveFigure, gpu: &mut GpuContext, is_dark: bool) {
    live.scheduler.begin_frame();
    if live.scheduler.is_playing() {
        // A complete shader gets its time with each frame.
        if !live.document.has_fixed_size() {
            advance_time(live);
        }
        // These come first: a read-back waits for whatever has been queued before it.
        for task in
            [FrameTask::PaintCpuField, FrameTask::AdvanceComparison, FrameTask::PaintGpuField]
        {
            run_task(live, task, gpu, is_dark);
        }
    } else {
        // A late poll would make its tile seem slow.
        if live.gpu_side.is_comparison_drawing() {
            run_task(live, FrameTask::AdvanceComparison, gpu, is_dark);
        }
        let mut budget = live.frame_budget;
        budget.run_frame_tasks(|task| run_task(live, task, gpu, is_dark));
        live.frame_budget = budget;
    }
    advance_gpu(live, gpu, GpuSide::advance_pane);

    // A verdict waits for a field that has not been painted.
    let has_unpainted_field = live.scheduler.is_dirty();
    let (has_new_field, needs_redraw) =
        (live.has_uncompared_field, std::mem::take(&mut live.needs_redraw));
    live.has_uncompared_field &= has_unpainted_field;
    if needs_redraw
        || has_new_field
        || live.display.as_ref().is_some_and(|display| display.is_dirty())
    {
        let is_settled = !has_unpainted_field && update_verdict(live, has_new_field);
        let (cursor, has_program, driver) =
            (live.cursor, live.document.is_edited(), gpu.get_driver());
        let context = DrawContext {
            cursor,
            needs_redraw,
            has_new_field,
            is_settled,
            is_dark,
            has_program,
            driver,
        };
        if let Some(display) = &mut live.display {
            display.draw(&live.document.state, &live.scheduler, context);
        }
    }
    pane_status::update_statuses(live);
}

fn run_task(live: &mut LiveFigure, task: FrameTask, gpu: &mut GpuContext, is_dark: bool) {
    let (Some(display), state) = (&mut live.display, &live.document.state) else { return };
    match task {
        FrameTask::PaintCpuField => {
            if let Some(rendering) = live.scheduler.cpu.take_unpainted() {
                display.cpu.paint_field(rendering);
                live.has_uncompared_field = true;
            }
        }
        FrameTask::PaintGpuField => {
            if let Some(rendering) = live.scheduler.gpu.take_unpainted() {
                // The GPU presents pictures itself.
                if state.spec.frame.is_plot {
                    display.gpu.paint_field(rendering);
                }
                live.has_uncompared_field = true;
            }
        }
        FrameTask::AdvanceComparison => advance_gpu(live, gpu, GpuSide::advance_comparison),
        FrameTask::UpdateInstrument(instrument) => {
            display.instruments.set_theme(is_dark);
            display.instruments.show_cpu_side(instrument, state, &live.scheduler);
        }
    }
}

fn advance_gpu(
    live: &mut LiveFigure,
    context: &mut GpuContext,
    advance: fn(&mut GpuSide, &mut GpuTarget) -> Result<(), gpu::Error>,
) {
    let is_available = live.status.expects_gpu() && context.get_unavailability().is_none();
    let Some(display) = live.display.as_mut().filter(|_| is_available) else { return };
    let mut target = GpuTarget {
        document: &live.document,
        scheduler: &mut live.scheduler,
        pane: &mut display.gpu,
        context,
    };
    if let Err(error) = advance(&mut live.gpu_side, &mut target) {
        live.set_gpu_error(Some(error));
    }
}

/// Returns whether every side that can arrive has arrived.
fn update_verdict(live: &mut LiveFigure, has_new_field: bool) -> bool {
    let get_cause =
        || if live.document.is_edited() { cause::OWN_CODE } else { live.document.state.cause() };
    let is_settled = live.status.update_status(&live.scheduler, has_new_field, &get_cause);
    if is_settled && has_new_field {
        live.verdict_view.render(live.status.get_verdict());
    } else {
        live.verdict_view.update(live.status.get_verdict());
    }
    is_settled
}

/// Returns the seconds that it has added.
pub fn advance_time(live: &mut LiveFigure) -> f32 {
    let now = dom::get_time_ms();
    let elapsed = (now - std::mem::replace(&mut live.last_tick_ms, now)) as f32 / 1000.0;
    let seconds = elapsed.clamp(MIN_TICK_SECONDS, MAX_TICK_SECONDS);
    // Playback alone is no reason to rewrite the URL.
    let has_link_change = live.has_link_change;
    live.update(&|state| state.advance(seconds));
    live.has_link_change = has_link_change;
    seconds
}
