//! Input from a figure's sliders, number fields, switches and buttons.

use crate::components::figure::live_figure::LiveFigure;
use crate::components::{notice, number_field};
use crate::platform::clipboard;
use crate::platform::dom::{self, ElementExt};
use figure::prelude::Vec2;
use figure::{Instrument, State, number};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlElement};

pub const ZOOM_STEP: f32 = 1.5;
const COPY_REFUSED: &str = "The browser would not copy. Select the readings and copy them by hand.";

pub fn handle_control_event(live: &mut LiveFigure, event: &Event) {
    let Some(input) = dom::find_target_input(event, ".controls [data-key]") else { return };
    let (key, is_checked) = (input.read_attribute("data-key"), input.checked());
    let text = if number_field::is_number_field(&input) {
        number_field::handle_event(&input, event).map(number::plain)
    } else if event.type_() != "input" {
        None
    } else if key == "show" {
        let mut offered = Instrument::offered(live.document.state.spec).iter();
        let instrument = offered.find(|offered| offered.name() == input.value()).unwrap_throw();
        return live.update(&|state| state.show(*instrument, is_checked));
    } else if input.type_() == "checkbox" {
        Some(u8::from(is_checked).to_string())
    } else {
        Some(input.value())
    };
    if let Some(text) = text {
        live.update(&|state| _ = state.set(&key, &text));
    }
}

/// A playing clock would overwrite its field between two key presses.
pub fn handle_focus(live: &mut LiveFigure, event: &Event) {
    if dom::find_target(event, ".number:has(+ [data-action=play])").is_some() {
        live.set_playing(false);
    }
}

pub fn handle_click(live: &mut LiveFigure, event: &Event) {
    let Some(button) = dom::find_target(event, "[data-action]") else { return };
    match button.read_attribute("data-action").as_str() {
        "reset" => {
            live.set_playing(false);
            live.set_cursor(None);
            live.update(&|state| *state = State::new(state.spec, state.classic));
        }
        "play" => live.set_playing(!live.scheduler.is_playing()),
        "zoom-in" => live.zoom(ZOOM_STEP, Vec2::splat(0.5)),
        "zoom-out" => live.zoom(1.0 / ZOOM_STEP, Vec2::splat(0.5)),
        "copy-readings" => copy_readings(&live.element),
        "unpin" => live.set_cursor(None),
        _ => {}
    }
}

fn copy_readings(figure: &HtmlElement) {
    let format_row = |row: HtmlElement| {
        let [name, value] = ["dt", "dd"].map(|tag| row.query_required(tag).read_text());
        format!("{name}: {value}\n")
    };
    let text: String = figure.query_all(".readings > div").into_iter().map(format_row).collect();
    clipboard::copy_text(&text, |is_copied| {
        notice::show(if is_copied { "Copied." } else { COPY_REFUSED })
    });
}
