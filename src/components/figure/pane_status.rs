//! Removes a pane's picture once it no longer shows the reader's code.

use crate::components::figure::live_figure::LiveFigure;
use crate::components::figure::pane::PaneStatus;
use crate::platform::dom::ElementExt;
use figure::Verdict;
use render::Side;

/// For the GPU's pane and the CPU's, the status that each has once the grace period is over.
fn get_target_statuses(live: &LiveFigure) -> [PaneStatus; 2] {
    let LiveFigure { scheduler, status, .. } = live;
    let get_revision = |side: &Side| side.latest.as_ref().map(|latest| latest.revision);
    let gpu_revision = match live.document.state.spec.frame.is_plot {
        true => get_revision(&scheduler.gpu),
        false => live.gpu_side.pane_scheduler.presented.map(|image| image.revision),
    };
    let get_status = |revision: Option<u32>, is_available: bool, has_failed: bool| {
        if has_failed || scheduler.is_halted() {
            PaneStatus::Failed
        } else if is_available
            && live.document.is_edited()
            && revision.is_none_or(|revision| scheduler.is_outdated(revision))
        {
            PaneStatus::Computing
        } else {
            PaneStatus::Ready
        }
    };
    [
        get_status(gpu_revision, status.missing_gpu.is_none(), status.shader_error.is_some()),
        get_status(
            get_revision(&scheduler.cpu),
            true,
            matches!(status.forced_verdict, Some(Verdict::Error(_))),
        ),
    ]
}

pub fn has_pending_change(live: &LiveFigure) -> bool {
    live.get_panes().zip(get_target_statuses(live)).any(|(pane, target)| pane.status != target)
}

pub fn update_statuses(live: &mut LiveFigure) {
    let targets = get_target_statuses(live);
    let Some(display) = &mut live.display else { return };
    for (pane, target) in [&mut display.gpu, &mut display.cpu].into_iter().zip(targets) {
        let is_deferred = (pane.status, target) == (PaneStatus::Ready, PaneStatus::Computing)
            && live.scheduler.is_in_grace_period();
        if !is_deferred {
            pane.set_status(target);
        }
    }
    live.element.set_boolean_attribute("data-overdue", live.is_overdue());
}
