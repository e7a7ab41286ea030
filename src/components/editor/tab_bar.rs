//! The tabs, and the buttons that add and remove them.

use crate::components::messages::EditorMessage;
use crate::platform::dom::ElementExt;
use document::{DocumentEdits, EditorTab};
use web_sys::HtmlElement;

pub struct TabBar {
    element: HtmlElement,
}

impl TabBar {
    pub fn new(element: HtmlElement) -> TabBar {
        for (tab, key) in EditorTab::ALL {
            let label = element.query_required(".tabs").append_element("label");
            label.write_attribute("data-tab", key);
            let input = label.append_element("input");
            for (name, value) in [("type", "radio"), ("name", "tab"), ("value", key)] {
                input.write_attribute(name, value);
            }
            label.append_element("span").set_text(&tab.to_string());
            let button = element.query_required(".new-tabs").append_element("button");
            for (name, value) in [("type", "button"), ("data-setup", "add-tab"), ("value", key)] {
                button.write_attribute(name, value);
            }
            button.set_text(&tab.to_string());
        }
        TabBar { element }
    }

    pub fn render(&self, code: &DocumentEdits, active_tab: EditorTab, error_tabs: &[EditorTab]) {
        for (tab, key) in EditorTab::ALL {
            let (exists, has_errors) = (code.get_text(tab).is_some(), error_tabs.contains(&tab));
            let label = self.element.query_required(&format!("[data-tab={key}]"));
            label.set_hidden(!exists);
            label.set_boolean_attribute("data-has-errors", has_errors);
            let input = label.query_input("input");
            input.set_checked(tab == active_tab);
            input.set_title(if has_errors { "This tab has errors" } else { "" });
            self.element.query_required(&format!("button[value={key}]")).set_hidden(exists);
        }
        let remove_button = self.element.query_required("[data-setup=remove-tab]");
        let label = EditorMessage::RemoveTabLabel { tab: active_tab }.to_string();
        remove_button.write_attribute("aria-label", &label);
        remove_button.set_title(&label);
        remove_button.set_hidden(active_tab == EditorTab::IMAGE);
        let is_full = code.list_tabs().count() == EditorTab::ALL.len();
        self.element.query_required("[data-setup=list-tabs]").set_hidden(is_full);
        if is_full {
            self.set_menu_open(false);
        }
    }

    pub fn is_menu_open(&self) -> bool {
        !self.element.query_required(".new-tabs").hidden()
    }

    pub fn set_menu_open(&self, is_open: bool) {
        self.element.query_required(".new-tabs").set_hidden(!is_open);
        let button = self.element.query_required("[data-setup=list-tabs]");
        button.write_attribute("aria-expanded", if is_open { "true" } else { "false" });
    }

    pub fn focus_active_tab(&self) {
        _ = self.element.query_required("[name=tab]:checked").focus();
    }
}
