//! The buttons that represent draggable points in a pane.

use crate::platform::dom::{self, ElementExt};
use figure::prelude::{Vec2, vec2};
use figure::{Figure, Handle, Ink, Instrument, State, Window, number};
use web_sys::{Event, HtmlElement};

const SECTION_HANDLE_U: f32 = 0.95;

/// The figure's own handles, then the cross-section's.
pub fn list_handles(state: &State, figure: &dyn Figure) -> Vec<Handle> {
    let mut handles = figure.handles();
    if state.shows(Instrument::Section) {
        let position = state.get_handle_window().point(vec2(SECTION_HANDLE_U, state.section));
        handles.push(Handle::new("Cross-section", position, Ink::Result));
    }
    handles
}

pub fn get_uv(state: &State, index: usize) -> Option<Vec2> {
    list_handles(state, &*state.figure())
        .get(index)
        .map(|handle| state.get_handle_window().uv(handle.at))
}

pub fn drag_handle(state: &mut State, index: usize, uv: Vec2) {
    let uv = uv.clamp(Vec2::ZERO, Vec2::ONE);
    if index < state.figure().handles().len() {
        let position = state.get_handle_window().point(uv);
        state.change(|figure| figure.drag(index, position));
    } else {
        state.section = (uv.y * 1000.0).round() / 1000.0;
    }
}

pub fn find_target_index(event: &Event) -> Option<usize> {
    dom::find_target(event, ".handle")?.read_attribute("data-handle").parse().ok()
}

/// Skips the handles that are the same in `rendered`.
pub fn render_handles(
    screen: &HtmlElement,
    handles: &[Handle],
    rendered: &[Handle],
    window: Window,
) {
    let mut buttons = screen.query_all(".handle").into_iter();
    for (index, handle) in handles.iter().enumerate() {
        let button = buttons.next().unwrap_or_else(|| append_button(screen, index));
        if rendered.get(index) == Some(handle) {
            continue;
        }
        let uv = window.uv(handle.at);
        let [left, bottom] =
            [uv.x, uv.y].map(|fraction| number::plain((fraction * 1e4).round() / 100.0));
        let position = [handle.at.x, handle.at.y].map(|value| number::fixed(value, 2)).join(", ");
        button.set_hidden(!(uv.min_element() > -0.001 && uv.max_element() < 1.001));
        button.set_class_name(&format!("handle ink-{}", handle.ink.name()));
        button.write_attribute("style", &format!("left:{left}%;bottom:{bottom}%"));
        button.write_attribute(
            "aria-label",
            &format!("{label}, at {position}. Arrow keys move it.", label = handle.label),
        );
    }
    buttons.for_each(|button| button.remove());
}

fn append_button(screen: &HtmlElement, index: usize) -> HtmlElement {
    let button = screen.append_element("button");
    button.write_attribute("data-handle", &index.to_string());
    // Both panes have the same handles, and the keyboard needs to visit only one set.
    if !screen.has_attribute("tabindex") {
        button.set_tab_index(-1);
    }
    button
}
