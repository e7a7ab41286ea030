//! The URL and the state of the current history entry.

use crate::platform::dom;
use wasm_bindgen::prelude::*;

pub struct UrlParts {
    /// Up to the end of the path.
    pub base: String,
    /// Empty, or from the `?` on.
    pub query: String,
    /// Empty, or from the `#` on.
    pub fragment: String,
}

impl UrlParts {
    pub fn parse(url: &str) -> UrlParts {
        let (rest, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
        let (base, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        UrlParts { base: base.into(), query: query.into(), fragment: fragment.into() }
    }

    pub fn join(&self) -> String {
        [&self.base[..], &self.query, &self.fragment].concat()
    }
}

fn get_href() -> String {
    dom::get_window().location().href().unwrap_throw()
}

pub fn get_url() -> UrlParts {
    UrlParts::parse(&get_href())
}

/// Adds no history entry. Returns false if the browser's rate limit refused the change.
pub fn replace_url(url: &UrlParts) -> bool {
    let url = url.join();
    if get_href() != url {
        let history = dom::get_window().history().unwrap_throw();
        _ = history.replace_state_with_url(&history.state().unwrap_throw(), "", Some(&url));
    }
    get_href() == url
}

pub fn get_entry_state() -> Option<f64> {
    dom::get_window().history().ok()?.state().ok()?.as_f64()
}

pub fn set_entry_state(state: f64) {
    if get_entry_state() != Some(state) {
        _ = dom::get_window().history().unwrap_throw().replace_state(&state.into(), "");
    }
}
