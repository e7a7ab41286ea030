//! Credits a Shadertoy file's author, and lists its stand-ins and omitted passes.

use crate::components::messages::EditorMessage;
use crate::platform::dom::ElementExt;
use document::DocumentEdits;
use web_sys::HtmlElement;

pub struct OriginView {
    element: HtmlElement,
    shown_notes: Vec<shadertoy::Note>,
}

impl OriginView {
    pub fn new(element: HtmlElement) -> OriginView {
        element.set_class_name("origin");
        element.set_inner_html("<p></p><details><summary></summary><ul tabindex=0></ul></details>");
        OriginView { element, shown_notes: Vec::new() }
    }

    pub fn render(&mut self, code: &DocumentEdits) {
        self.element.set_hidden(code.origin.is_none());
        let Some(origin) = &code.origin else { return };
        let credit = EditorMessage::Credit { name: &origin.name, author: &origin.author };
        self.element.query_required("p").update_text(&credit.to_string());
        let notes = shadertoy::list_notes(code);
        self.element.query_required("details").set_hidden(notes.is_empty());
        if notes != self.shown_notes {
            let summary = EditorMessage::DifferenceCount { count: notes.len() };
            self.element.query_required("summary").set_text(&summary.to_string());
            let list = self.element.query_required("ul");
            list.set_text("");
            notes.iter().for_each(|note| list.append_element("li").set_text(&note.to_string()));
            self.shown_notes = notes;
        }
    }

    pub fn expand_notes(&self) {
        self.element.query_required("details").set_boolean_attribute("open", true);
    }
}
