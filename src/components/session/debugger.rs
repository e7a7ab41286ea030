//! The values at the pinned pixel, and one variable over the complete image.

use crate::components::editor::editor_view::EditorView;
use crate::components::figure::live_figure::LiveFigure;
use crate::components::messages::SessionMessage;
use crate::components::session::event::SessionEvent;
use crate::components::session::program::{CurrentImage, ImageId};
use crate::components::session::requester::Requester;
use crate::platform::canvas::Canvas;
use crate::platform::dom::{self, ElementExt};
use crate::platform::worker_client::Reply;
use document::setup::PassId;
use figure::{Sample, State};
use web_sys::{Event, HtmlElement};
use workbench::inspection::{Inspection, Question, Scope, Watch};
use workbench::protocol::{Inspect, Outcome};
use workbench::watch;

const SCOPE_HTML: &str =
    r#"<label><span></span><input type="range" min="0"></label><output></output>"#;

#[derive(Default)]
pub struct Debugger {
    /// The Common text is inspected as the pass whose tab was open last runs it.
    pass: PassId,
    /// For each scope's key, the call or iteration that the reader has selected.
    selections: Vec<(u32, u32)>,
    /// The last picked name that was a variable.
    watched_variable: Option<(u32, String)>,
    /// With whether the theme was dark.
    last_request: Option<(ImageId, Question, bool)>,
}

impl Debugger {
    pub fn handle_event(&mut self, editor: &mut EditorView, event: &Event) {
        if let Some(input) = dom::find_target_input(event, "[data-scope]") {
            let key = input.read_attribute("data-scope").parse().unwrap_or_default();
            self.selections.retain(|(other, _)| *other != key);
            self.selections.push((key, input.value_as_number() as u32));
        } else if dom::find_target(event, "[data-debug=unwatch]").is_some() {
            (editor.picked_name, self.watched_variable) = (None, None);
        }
    }

    /// Sends nothing if the last request was the same.
    pub fn request_inspection(
        &mut self,
        image: CurrentImage,
        editor: &EditorView,
        live: &LiveFigure,
        requester: &Requester,
        is_dark: bool,
    ) -> Option<()> {
        self.pass = editor.active_tab.get_pass().unwrap_or(self.pass);
        let question = Question {
            pass: self.pass,
            is_in_common: editor.active_tab.get_pass().is_none(),
            pixel: live.get_pinned_pixel(&image.grid).map(|sample| image.get_pixel(sample)),
            choices: self.selections.clone(),
            variable: editor.picked_name.clone(),
        };
        let is_empty = question.pixel.is_none() && question.variable.is_none();
        let request =
            Some((if is_empty { ImageId::default() } else { image.id }, question.clone(), is_dark));
        if self.last_request == request {
            return None;
        }
        self.last_request = request;
        let editor_revision = editor.revision;
        let sent_question = question.clone();
        requester.send(
            image.create_scene(),
            |scene| Inspect(scene, sent_question),
            move |result| SessionEvent::Inspected { editor_revision, question, result },
        )
    }

    /// Without a reply, the request will be sent again.
    pub fn show_inspection(
        &mut self,
        question: Question,
        reply: Option<Reply<Outcome<Inspection>>>,
        editor: &mut EditorView,
        live: &LiveFigure,
        is_dark: bool,
    ) {
        let Some(Reply { value, samples, .. }) = reply else {
            self.last_request = None;
            return;
        };
        let inspection = value.unwrap_or_default();
        // A click on a name that is not a variable only moves the caret.
        if inspection.watch.is_none()
            && question.variable.is_some()
            && question.variable != self.watched_variable
        {
            return editor.picked_name.clone_from(&self.watched_variable);
        }
        self.watched_variable = question.variable;
        editor.text_area.show_notes(&inspection.notes);
        let panel = live.element.query_required(".debugger");
        panel.query_required("[data-hint=pixel]").set_hidden(question.pixel.is_some());
        panel
            .query_required("[data-hint=cut]")
            .set_hidden(!inspection.is_cut || question.pixel.is_none());
        panel.query_required("[data-hint=variable]").set_hidden(inspection.watch.is_some());
        panel.query_required(".watch").set_hidden(inspection.watch.is_none());
        render_scopes(&panel.query_required(".scopes"), &inspection.scopes);
        if let Some(watch) = &inspection.watch {
            render_watch(
                &panel.query_required(".watch"),
                watch,
                &samples,
                &live.document.state,
                is_dark,
            );
        }
    }
}

/// Rows are reused, since the reader may be dragging one of them.
fn render_scopes(list: &HtmlElement, scopes: &[Scope]) {
    let mut rows = list.query_all(".slider").into_iter();
    for Scope { key, name, count, chosen, caption } in scopes {
        let row = rows.next().unwrap_or_else(|| {
            let row = list.append_element("div");
            row.set_class_name("slider");
            row.set_inner_html(SCOPE_HTML);
            row
        });
        row.query_required("span").set_text(name);
        row.query_required("output").set_text(caption);
        let input = row.query_input("input");
        input.write_attribute("name", &format!("scope-{key}"));
        input.write_attribute("data-scope", &key.to_string());
        input.write_attribute("max", &(count - 1).to_string());
        input.write_attribute("aria-valuetext", caption);
        input.set_value_as_number((*chosen).into());
    }
    rows.for_each(|row| row.remove());
}

fn render_watch(
    panel: &HtmlElement,
    watch: &Watch,
    samples: &[Sample],
    state: &State,
    is_dark: bool,
) {
    let (element, Watch { name, line, .. }) = (panel.query_required("canvas"), watch);
    element.write_attribute("aria-label", &SessionMessage::WatchImageLabel { name }.to_string());
    let mut canvas = Canvas::new(element);
    let size = canvas.get_size();
    let drawing = watch::draw(watch, samples, state, size);
    canvas.clear(size);
    canvas.draw(&drawing.sketch, is_dark);
    let heading = SessionMessage::WatchHeading { name, line: *line };
    panel.query_required(".watch-heading").set_text_with_code(&heading.to_string());
    panel.query_required(".hint").set_text(&drawing.legend.to_string());
    let scale = panel.query_required(".watch-scale");
    scale.write_attribute("data-ramp", drawing.ramp);
    for (label, end) in scale.query_all("span").iter().zip(drawing.ends) {
        label.set_text(&watch::decimal(end));
    }
}
