//! The output size: a text field, and a menu of presets.

use crate::components::messages::EditorMessage;
use crate::platform::dom::ElementExt;
use document::size::{self, SizeError};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

const PRESETS: [[u32; 2]; 8] = [
    [512, 384],
    [640, 360],
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
    [512, 512],
    [1024, 1024],
    [1080, 1920],
];

pub struct SizeField {
    input: HtmlInputElement,
    presets: HtmlSelectElement,
    error_element: HtmlElement,
    shown_size: Option<[u32; 2]>,
}

impl SizeField {
    pub fn new(container: &HtmlElement) -> SizeField {
        let presets = container.query_required("[name=size-preset]");
        for preset in PRESETS {
            let option = presets.append_element("option");
            option.write_attribute("value", &size::format(preset));
            option.set_text(&EditorMessage::Size(preset).to_string());
        }
        SizeField {
            input: container.query_input("[name=size]"),
            presets: presets.unchecked_into(),
            error_element: container.query_required("#size-error"),
            shown_size: None,
        }
    }

    /// An unchanged size leaves alone what the reader is typing.
    pub fn render(&mut self, size: Option<[u32; 2]>) {
        if size != self.shown_size {
            self.show_size(size);
        }
    }

    pub fn show_size(&mut self, size: Option<[u32; 2]>) {
        self.shown_size = size;
        self.input
            .set_value(&size.map_or(String::new(), |size| EditorMessage::Size(size).to_string()));
        self.presets.set_value(&size.map_or(String::new(), size::format));
        self.input.write_attribute("aria-invalid", "false");
        self.error_element.set_text("");
    }

    pub fn show_error(&self, error: SizeError) {
        self.input.write_attribute("aria-invalid", "true");
        self.error_element.set_text(&error.to_string());
    }
}
