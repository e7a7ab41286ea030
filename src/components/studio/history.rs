//! Undo and redo for the actions that replace several settings at once.

use crate::platform::dom::{self, ElementExt};

type Values = Vec<f32>;

/// Nothing clears either stack, since each entry may be the reader's only copy of some settings.
#[derive(Default)]
pub struct History {
    /// The reader's own values, from before a preset, a file or Reset last replaced them.
    pub own_values: Option<Values>,
    undo_stack: Vec<Values>,
    redo_stack: Vec<Values>,
}

impl History {
    pub fn push(&mut self, current: &Values) {
        if self.undo_stack.last() != Some(current) {
            self.undo_stack.push(current.clone());
        }
    }

    /// Returns the values to apply.
    pub fn undo(&mut self, current: &Values) -> Option<Values> {
        exchange_values(current, &mut self.undo_stack, &mut self.redo_stack)
    }

    pub fn redo(&mut self, current: &Values) -> Option<Values> {
        exchange_values(current, &mut self.redo_stack, &mut self.undo_stack)
    }

    pub fn render(&self, current: &Values) {
        let get_button =
            |action| dom::get_root().query_required(&format!("[data-studio={action}]"));
        for (action, stack) in [("undo", &self.undo_stack), ("redo", &self.redo_stack)] {
            // Unlike `disabled`, this leaves the focus on the button.
            let is_disabled = stack.iter().all(|values| values == current);
            get_button(action).write_attribute("aria-disabled", &is_disabled.to_string());
        }
        get_button("return").set_hidden(self.own_values.as_ref().is_none_or(|own| own == current));
    }
}

fn exchange_values(
    current: &Values,
    source: &mut Vec<Values>,
    target: &mut Vec<Values>,
) -> Option<Values> {
    let values = std::iter::from_fn(|| source.pop()).find(|values| values != current)?;
    target.push(current.clone());
    Some(values)
}
