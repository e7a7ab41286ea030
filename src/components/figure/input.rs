//! Routes a figure's DOM events.

use crate::components::figure::live_figure::LiveFigure;
use crate::components::figure::{controls, keys, pointer};
use crate::components::number_field;
use crate::platform::dom::{self, ElementExt};
use crate::platform::runtime::Emitter;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::Event;

const EVENT_TYPES: [&str; 8] = [
    "click",
    "focusin",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerleave",
    "wheel",
];

pub fn listen(live: &LiveFigure, emitter: &Emitter<Event>) -> Vec<EventListener> {
    let event_types = EVENT_TYPES.into_iter().chain(number_field::EVENT_TYPES);
    event_types.map(|event_type| emitter.listen(&live.element, event_type, |event| event)).collect()
}

pub fn handle_event(live: &mut LiveFigure, event: &Event) {
    let event_type = event.type_();
    if number_field::EVENT_TYPES.contains(&event_type.as_str()) {
        controls::handle_control_event(live, event);
    }
    match event_type.as_str() {
        "click" => {
            pointer::handle_click(live, event.unchecked_ref());
            controls::handle_click(live, event);
        }
        "focusin" => controls::handle_focus(live, event),
        "keydown" => keys::handle_key(live, event.unchecked_ref()),
        "pointerdown" => pointer::handle_press(live, event.unchecked_ref()),
        "pointermove" => pointer::handle_move(live, event.unchecked_ref()),
        "pointerup" => pointer::handle_release(live, event.unchecked_ref()),
        "pointercancel" => pointer::cancel_gesture(live),
        "pointerleave" | "focusout" => pointer::set_hover(live, None),
        "wheel" => pointer::handle_wheel(live, event.unchecked_ref()),
        _ => {}
    }
}

/// The site generator has validated every preset.
pub fn apply_preset(live: &mut LiveFigure, preset: &str) {
    live.update(&|state| *state = state.with_preset(preset).ok().unwrap_throw());
    let panes = live.element.query_required(".panes");
    let bounds = panes.get_bounding_client_rect();
    if !(0.0..dom::get_viewport_height()).contains(&bounds.top().midpoint(bounds.bottom())) {
        panes.scroll_into_view();
    }
}
