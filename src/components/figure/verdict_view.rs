//! A figure's verdict line, its explanation and its `data-verdict`.

use crate::components::notice;
use crate::platform::dom::ElementExt;
use figure::{Verdict, number};
use web_sys::HtmlElement;

pub struct VerdictView {
    figure: HtmlElement,
    shown: Verdict,
    /// The name of the last verdict that was not "pending".
    last_result: Option<&'static str>,
}

impl VerdictView {
    pub fn new(figure: HtmlElement) -> VerdictView {
        VerdictView { figure, shown: Verdict::Pending, last_result: None }
    }

    pub fn update(&mut self, verdict: &Verdict) {
        if self.shown != *verdict {
            self.render(verdict);
        }
    }

    pub fn render(&mut self, verdict: &Verdict) {
        let figure = &self.figure;
        self.shown = verdict.clone();
        figure.write_attribute("data-verdict", verdict.name());
        match verdict {
            Verdict::Compared { comparison, visible, .. } => {
                figure
                    .write_attribute("data-max-error", &number::exponential(comparison.max_error));
                figure.write_attribute("data-visible-difference", visible.get_name());
            }
            _ => {
                figure.set_boolean_attribute("data-max-error", false);
                figure.set_boolean_attribute("data-visible-difference", false);
            }
        }
        let is_sampled = matches!(verdict, Verdict::Compared { is_sampled: true, .. });
        figure.set_boolean_attribute("data-sampled", is_sampled);
        figure.query_required(".verdict b").update_text(verdict.headline());
        figure.query_required(".verdict span").update_text(&verdict.detail());
        // The explanation keeps its height while the next verdict is pending, to avoid a layout shift.
        if *verdict == Verdict::Pending {
            return;
        }
        figure.query_required(".why").update_text(&verdict.why());
        figure.set_boolean_attribute("data-no-gpu", matches!(verdict, Verdict::CpuOnly(_)));
        figure.set_boolean_attribute("data-no-cpu", matches!(verdict, Verdict::GpuOnly(_)));
        // Only a change is worth interrupting a screen reader for, and playback has too many.
        let is_change =
            self.last_result.replace(verdict.name()).is_some_and(|last| last != verdict.name());
        if is_change && !matches!(verdict, Verdict::Compared { playing: true, .. }) {
            notice::announce(&format!("{} {}", verdict.headline(), verdict.why()));
        }
    }
}
