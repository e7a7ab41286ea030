//! The "Earlier drafts" menu.

use crate::components::messages::EditorMessage;
use crate::platform::dom::ElementExt;
use document::{DocumentEdits, Record, summary};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlSelectElement};

pub struct DraftList {
    select: HtmlSelectElement,
    /// As the menu shows them. Another tab may since have changed the stored ones.
    records: Vec<Record>,
}

impl DraftList {
    pub fn new(select: HtmlElement) -> DraftList {
        DraftList { select: select.unchecked_into(), records: Vec::new() }
    }

    pub fn render(&mut self, records: Vec<Record>, original_text: &str) {
        let codes: Vec<_> = records.iter().map(|record| &record.code).collect();
        self.select.set_hidden(records.is_empty());
        self.select.set_text("");
        self.select.append_element("option").set_text("Earlier drafts");
        for (record, summary) in records.iter().zip(summary::summarize(&codes, &[original_text])) {
            self.select.append_element("option").set_text(&match record.saved_at {
                Some(time) => {
                    EditorMessage::DatedDraft { time: &format_time(time), summary }.to_string()
                }
                None => summary.to_string(),
            });
        }
        self.records = records;
    }

    pub fn get_selected(&self) -> Option<DocumentEdits> {
        let index = usize::try_from(self.select.selected_index() - 1).ok()?;
        Some(self.records.get(index)?.code.clone())
    }
}

fn format_time(unix_time: u32) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"medium"}"#);
    let date = Date::new(&(f64::from(unix_time) * 1000.0).into());
    date.to_locale_string("en-GB", &options.unwrap_throw()).into()
}
