//! The text field beside a slider. It is not `type=number`, which drops `,` and `−` as they are typed.
//!
//! `aria-valuenow` always holds the value in use. While the reader edits the text, `data-typing`
//! holds the value from before the edit.

use crate::components::notice;
use crate::platform::dom::{self, ElementExt};
use figure::number::{self, plain};
use figure::number_input::{FieldCorrection, FieldError, NumberRange};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

/// The events that [`handle_event`] needs.
pub const EVENT_TYPES: [&str; 4] = ["input", "change", "focusout", "keydown"];
const NOTICE_TOPIC: &str = "number";
const MAX_QUOTED_CHARACTERS: usize = 30;

pub fn is_number_field(input: &HtmlInputElement) -> bool {
    input.has_attribute("aria-valuenow")
}

/// Returns the value, always within the field's range, that its owner must now use and show.
pub fn handle_event(field: &HtmlInputElement, event: &Event) -> Option<f32> {
    let is_typing = field.has_attribute("data-typing");
    let value = match event.type_().as_str() {
        "input" => preview_edit(field),
        "change" | "focusout" if is_typing => Some(commit_edit(field)),
        "keydown" => handle_key(field, event.unchecked_ref()),
        _ => None,
    };
    let text = plain(value?);
    field.write_attribute("aria-valuenow", &text);
    value
}

/// For a field or its slider. An edit in progress stays, unless something else has changed the value.
pub fn show_value(field: &HtmlInputElement, text: &str) {
    if !is_number_field(field) {
        return field.set_value(text);
    }
    if field.read_attribute("aria-valuenow") != text {
        field.write_attribute("aria-valuenow", text);
        field.set_boolean_attribute("data-typing", false);
    }
    if !field.has_attribute("data-typing") && field.value() != text {
        field.set_value(text);
    }
}

/// For a `pointerdown`. A touch on a button does not move the focus on every phone.
pub fn commit_unless_target(event: &Event) {
    if dom::find_target(event, "[data-typing]").is_none() {
        dom::get_root().query("[data-typing]").iter().for_each(|field| _ = field.blur());
    }
}

fn get_number(field: &HtmlInputElement, attribute: &str) -> f32 {
    number::parse(&field.read_attribute(attribute)).unwrap_or_default()
}

fn get_range(field: &HtmlInputElement) -> NumberRange {
    NumberRange {
        min: get_number(field, "aria-valuemin"),
        max: get_number(field, "aria-valuemax"),
        is_integer: field.has_attribute("data-integer"),
    }
}

/// Text that is not yet a valid value changes nothing.
fn preview_edit(field: &HtmlInputElement) -> Option<f32> {
    if !field.has_attribute("data-typing") {
        field.write_attribute("data-typing", &field.read_attribute("aria-valuenow"));
        notice::clear_topic(NOTICE_TOPIC);
    }
    let range = get_range(field);
    range.parse(&field.value()).ok().filter(|value| range.contains(*value))
}

/// Returns the value from before the edit.
fn end_edit(field: &HtmlInputElement) -> f32 {
    let previous = get_number(field, "data-typing");
    field.set_boolean_attribute("data-typing", false);
    previous
}

fn commit_edit(field: &HtmlInputElement) -> f32 {
    let (previous, range, text) = (end_edit(field), get_range(field), field.value());
    let (value, error) = match range.parse(&text) {
        Ok(value) if range.contains(value) => return value,
        Err(_) if text.trim().is_empty() => return previous,
        Ok(value) => (range.clamp(value), FieldError::OutOfRange(range)),
        Err(error) => (previous, FieldError::Parse(error)),
    };
    let label = field.read_attribute("data-label");
    let quoted: String = text.chars().take(MAX_QUOTED_CHARACTERS).collect();
    let correction = FieldCorrection { label: &label, text: &quoted, error, value };
    notice::show_with_topic(NOTICE_TOPIC, &correction.to_string());
    value
}

fn handle_key(field: &HtmlInputElement, event: &KeyboardEvent) -> Option<f32> {
    let is_typing = field.has_attribute("data-typing");
    let direction = match event.key().as_str() {
        _ if event.is_composing() => return None,
        "Enter" if is_typing => return Some(commit_edit(field)),
        "Escape" if is_typing => return Some(end_edit(field)),
        "ArrowUp" => 1.0,
        "ArrowDown" => -1.0,
        _ => return None,
    };
    event.prevent_default();
    let value = if is_typing { commit_edit(field) } else { get_number(field, "aria-valuenow") };
    let (range, step) = (get_range(field), get_number(field, "data-step"));
    Some(figure::param::slider("", range.min, range.max, step).snap(value + direction * step))
}
