//! Runs the pane's scheduler against a simulated GPU with a fixed cost for each pixel.

use document::ShaderDocument;
use figure::State;
use noisebook_render::{PaneJob, PaneScheduler, PresentedImage, TileBudget};

mod flat {
    use figure::prelude::*;

    figure! {
        picture(Frame::picture(0.0, 4.0, 0.0, 3.0), &[output("value", Ink::Result)]);
        gain: f32 = 0.0, slider("Gain", 0.0, 1.0, 0.1);
    }

    fn figure(_: Vec2, u: &Uniforms) -> f32 {
        u.gain
    }

    impl Figure for Uniforms {}
}

const PANE_WIDTH: u32 = 1024;
const FRAME_MS: f64 = 16.7;

struct Run {
    jobs: Vec<PaneJob>,
    longest_draw_ms: f64,
}

/// Draws until the pane has `revision` at full resolution.
fn draw_revision(scheduler: &mut PaneScheduler, revision: u32, pixel_ms: f64) -> Run {
    let document = ShaderDocument::new(State::new(&flat::SPEC, false));
    let mut run = Run { jobs: Vec::new(), longest_draw_ms: 0.0 };
    while let Some(job) = scheduler.get_next_job(&document, revision, PANE_WIDTH, true) {
        let (PaneJob::Direct(grid) | PaneJob::Tiled(grid)) = job;
        let is_tiled = job == PaneJob::Tiled(grid);
        let mut remaining_rows = grid.height;
        while remaining_rows > 0 {
            let limit =
                if is_tiled { scheduler.budget.get_row_count(grid.width) } else { u32::MAX };
            let row_count = remaining_rows.min(limit);
            let draw_ms = f64::from(row_count * grid.width) * pixel_ms;
            let elapsed_ms = (draw_ms / FRAME_MS).ceil() * FRAME_MS;
            if is_tiled {
                scheduler.budget.record_tile(row_count * grid.width, elapsed_ms);
            } else {
                scheduler.budget.record_direct_draw(row_count * grid.width, elapsed_ms);
            }
            run.longest_draw_ms = run.longest_draw_ms.max(draw_ms);
            remaining_rows -= row_count;
        }
        scheduler.presented = Some(PresentedImage { revision, width: grid.width });
        run.jobs.push(job);
    }
    run
}

#[test]
fn a_fast_shader_is_drawn_whole_in_each_frame_once_it_has_been_timed() {
    let mut scheduler = PaneScheduler::default();
    draw_revision(&mut scheduler, 1, 1e-6);
    let jobs = draw_revision(&mut scheduler, 2, 1e-6).jobs;
    assert!(matches!(jobs[..], [PaneJob::Direct(grid)] if grid.width == PANE_WIDTH), "{jobs:?}");
}

#[test]
fn a_slow_shader_shows_a_draft_first_and_no_draw_nears_two_seconds() {
    // From under a second to over two minutes for the pane.
    for pixel_ms in [1e-3, 1e-2, 0.05, 0.2] {
        let mut scheduler = PaneScheduler { budget: TileBudget::cautious(), presented: None };
        for revision in 1..4 {
            let Run { jobs, longest_draw_ms } = draw_revision(&mut scheduler, revision, pixel_ms);
            assert!(longest_draw_ms < 500.0, "{longest_draw_ms} ms at {pixel_ms} ms a pixel");
            let [PaneJob::Tiled(draft), PaneJob::Tiled(full)] = jobs[..] else {
                panic!("{jobs:?}")
            };
            assert!(draft.width < PANE_WIDTH && full.width == PANE_WIDTH);
        }
    }
}

#[test]
fn a_shader_that_becomes_slow_during_playback_stalls_only_once() {
    let mut scheduler = PaneScheduler::default();
    draw_revision(&mut scheduler, 1, 1e-6);
    assert!(draw_revision(&mut scheduler, 2, 0.01).longest_draw_ms > 2000.0);
    assert!(draw_revision(&mut scheduler, 3, 0.01).longest_draw_ms < 500.0);
}

#[test]
fn a_slow_first_draw_counts_as_compile_time() {
    let mut budget = TileBudget::default();
    let pixel_count = budget.get_max_pixel_count();
    budget.record_tile(pixel_count, 1500.0);
    assert_eq!(budget.get_max_pixel_count(), pixel_count);
    budget.record_tile(pixel_count, 1500.0);
    assert!(budget.get_max_pixel_count() < pixel_count / 10);
}
