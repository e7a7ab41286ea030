//! The name of the exported files and function. It is in the URL, but not in a recipe.

use crate::components::url_state::UrlState;
use crate::platform::dom::{self, ElementExt};
use export::NameError;
use web_sys::HtmlInputElement;

const URL_KEY: &str = "name";

pub struct NameField {
    pub input: HtmlInputElement,
    pub is_typed: bool,
}

impl NameField {
    pub fn new(url: &UrlState) -> NameField {
        let (input, linked) =
            (dom::get_root().query_input("#name"), url.get_initial_setting(URL_KEY));
        linked.iter().for_each(|name| input.set_value(name));
        NameField { input, is_typed: linked.is_some() }
    }

    /// Until the reader types a name, it is `preset_name` or the field's default.
    pub fn render(&self, preset_name: Option<String>, url: &mut UrlState) {
        let name = preset_name.unwrap_or_else(|| self.input.default_value());
        if !self.is_typed && self.input.value() != name {
            self.input.set_value(&name);
        }
        url.set_page_setting(URL_KEY, self.is_typed.then(|| self.input.value()));
    }

    pub fn show_error(&self, error: Option<&NameError>) {
        let message = error.map(ToString::to_string).unwrap_or_default();
        dom::get_root().query_required("#name-problem").update_text(&message);
        self.input.write_attribute("aria-invalid", &error.is_some().to_string());
    }
}
