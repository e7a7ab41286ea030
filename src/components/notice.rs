//! Messages about the page as a whole.

use crate::platform::dom::{self, ElementExt};

/// Adds a sentence to the notice, which stays until the reader closes it.
pub fn show(text: &str) {
    show_with_topic("", text);
}

/// Like [`show`], for a sentence that [`clear_topic`] removes once it is no longer true.
pub fn show_with_topic(topic: &str, text: &str) {
    let notice = dom::get_root().query_required("#notice");
    if !notice.query_all("p").iter().any(|shown| shown.read_text() == text) {
        let paragraph = notice.query_required("div").append_element("p");
        paragraph.write_attribute("data-topic", topic);
        paragraph.set_text(text);
    }
    notice.set_hidden(false);
}

pub fn clear_topic(topic: &str) {
    let notice = dom::get_root().query_required("#notice");
    notice
        .query_all(&format!("[data-topic=\"{topic}\"]"))
        .iter()
        .for_each(|sentence| sentence.remove());
    notice.set_hidden(notice.query("p").is_none());
}

pub fn close() {
    let notice = dom::get_root().query_required("#notice");
    notice.set_hidden(true);
    notice.query_required("div").set_text("");
}

/// Tells a screen reader, and shows nothing.
pub fn announce(text: &str) {
    dom::get_root().query_required("#announcer").set_text(text);
}
