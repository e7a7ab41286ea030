//! The list of a lesson's steps: tracks the scroll position, and moves between steps and lessons.

use crate::platform::dom::{self, ElementExt};
use crate::platform::runtime::Emitter;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

/// A step is current once its heading is above this fraction of the viewport's height.
const READING_LINE: f64 = 0.35;
/// These use the arrow keys themselves.
const KEY_CONSUMERS: &str =
    "input, select, textarea, [contenteditable], [tabindex='0'], [data-figure]";

pub fn listen(emitter: &Emitter<Event>) -> Vec<EventListener> {
    let Some(list) = dom::get_root().query("#step-list") else { return Vec::new() };
    update_current_step();
    let window = dom::get_window();
    vec![
        emitter.listen(&list, "click", |event| event),
        emitter.listen(&window, "scroll", |event| event),
        emitter.listen(&window, "keydown", |event| event),
    ]
}

/// Returns the link that a key press asks to follow.
pub fn handle_event(event: &Event) -> Option<HtmlElement> {
    match event.type_().as_str() {
        "keydown" => return find_link_for_key(event.unchecked_ref()),
        "click" => _ = dom::get_root().query_required("#step-list").hide_popover(),
        _ => update_current_step(),
    }
    None
}

pub fn follow_link(link: &HtmlElement) {
    link.click();
    update_current_step();
}

fn update_current_step() {
    let root = dom::get_root();
    let links = root.query_all("#step-list a");
    let reading_line = dom::get_viewport_height() * READING_LINE;
    let is_reached = |link: &HtmlElement| {
        let heading = dom::get_document().get_element_by_id(&link.read_attribute("href")[1..]);
        heading.is_some_and(|heading| heading.get_bounding_client_rect().top() < reading_line)
    };
    let current = links.iter().rposition(is_reached).unwrap_or(0);
    if links[current].has_attribute("aria-current") {
        return;
    }
    links.iter().for_each(|link| link.set_boolean_attribute("aria-current", false));
    links[current].write_attribute("aria-current", "step");
    root.query_required("#current-step").set_text(&links[current].read_text());
    let previous = links[current.saturating_sub(1)].read_attribute("href");
    let next =
        links.get(current + 1).map_or("#other-lessons".into(), |link| link.read_attribute("href"));
    root.query_required("#previous-step").write_attribute("href", &previous);
    root.query_required("#next-step").write_attribute("href", &next);
}

fn find_link_for_key(event: &KeyboardEvent) -> Option<HtmlElement> {
    let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key();
    let is_fullscreen = dom::get_root().query("[data-fullscreen]").is_some();
    if has_modifier || is_fullscreen || dom::find_target(event, KEY_CONSUMERS).is_some() {
        return None;
    }
    let selector = match (event.key().as_str(), event.shift_key()) {
        ("ArrowLeft", false) => "#previous-step",
        ("ArrowRight", false) => "#next-step",
        ("ArrowLeft", true) => "a[rel=prev]",
        ("ArrowRight", true) => "a[rel=next]",
        _ => return None,
    };
    // With text selected, Shift and an arrow key extend the selection.
    let selection = dom::get_window().get_selection().ok().flatten();
    let link = dom::get_root()
        .query(selector)
        .filter(|_| selection.is_none_or(|range| range.is_collapsed()))?;
    event.prevent_default();
    Some(link)
}
