//! Short forms of DOM calls. The site generator wrote the markup, so a missing element is a bug and
//! panics.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, Event, HtmlElement, HtmlInputElement, Window};

pub fn get_window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn get_document() -> Document {
    get_window().document().unwrap_throw()
}

pub fn get_root() -> Element {
    get_document().document_element().unwrap_throw()
}

pub fn get_viewport_height() -> f64 {
    get_root().client_height().into()
}

pub fn get_time_ms() -> f64 {
    get_window().performance().unwrap_throw().now()
}

pub fn create_element(tag: &str) -> HtmlElement {
    get_document().create_element(tag).unwrap_throw().unchecked_into()
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn find_target(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some(target.closest(selector).ok()??.unchecked_into())
}

pub fn find_target_input(event: &Event, selector: &str) -> Option<HtmlInputElement> {
    find_target(event, selector).map(JsCast::unchecked_into)
}

pub trait ElementExt {
    fn query(&self, selector: &str) -> Option<HtmlElement>;
    fn query_required(&self, selector: &str) -> HtmlElement;
    fn query_input(&self, selector: &str) -> HtmlInputElement;
    fn query_all(&self, selector: &str) -> Vec<HtmlElement>;
    /// Empty if the attribute is absent.
    fn read_attribute(&self, name: &str) -> String;
    fn write_attribute(&self, name: &str, value: &str);
    fn set_boolean_attribute(&self, name: &str, is_present: bool);
    fn read_text(&self) -> String;
    fn set_text(&self, text: &str);
    /// Skips equal text, which would cause a layout and make a screen reader repeat it.
    fn update_text(&self, text: &str);
    /// For text that has code between backticks.
    fn set_text_with_code(&self, text: &str);
    fn append_element(&self, tag: &str) -> HtmlElement;
}

impl ElementExt for Element {
    fn query(&self, selector: &str) -> Option<HtmlElement> {
        self.query_selector(selector).unwrap_throw().map(JsCast::unchecked_into)
    }

    fn query_required(&self, selector: &str) -> HtmlElement {
        self.query(selector).unwrap_or_else(|| panic!("the page lacks {selector}"))
    }

    fn query_input(&self, selector: &str) -> HtmlInputElement {
        self.query_required(selector).unchecked_into()
    }

    fn query_all(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.query_selector_all(selector).unwrap_throw();
        (0..nodes.length())
            .filter_map(|index| nodes.get(index))
            .map(JsCast::unchecked_into)
            .collect()
    }

    fn read_attribute(&self, name: &str) -> String {
        self.get_attribute(name).unwrap_or_default()
    }

    fn write_attribute(&self, name: &str, value: &str) {
        self.set_attribute(name, value).unwrap_throw();
    }

    fn set_boolean_attribute(&self, name: &str, is_present: bool) {
        self.toggle_attribute_with_force(name, is_present).unwrap_throw();
    }

    fn read_text(&self) -> String {
        self.text_content().unwrap_or_default()
    }

    fn set_text(&self, text: &str) {
        self.set_text_content(Some(text));
    }

    fn update_text(&self, text: &str) {
        if self.read_text() != text {
            self.set_text(text);
        }
    }

    fn set_text_with_code(&self, text: &str) {
        self.set_text("");
        for (part, tag) in text.split('`').zip(["span", "code"].into_iter().cycle()) {
            self.append_element(tag).set_text(part);
        }
    }

    fn append_element(&self, tag: &str) -> HtmlElement {
        let child = create_element(tag);
        self.append_child(&child).unwrap_throw();
        child
    }
}
