//! The message under an editor, and the action that it offers.

use crate::components::notice;
use crate::platform::dom::ElementExt;
use document::DocumentEdits;
use web_sys::HtmlElement;

pub enum MessageAction {
    /// The button's label, and the code that it brings back.
    Restore(&'static str, Box<DocumentEdits>),
    RetryLoad,
}

pub struct MessageBar {
    element: HtmlElement,
    action: Option<MessageAction>,
}

impl MessageBar {
    pub fn new(element: HtmlElement) -> MessageBar {
        MessageBar { element, action: None }
    }

    pub fn show(&mut self, text: &str, action: Option<MessageAction>) {
        self.element.set_hidden(text.is_empty());
        self.element.query_required("p").set_text(text);
        notice::announce(text);
        let button = self.element.query_required("[data-pad=accept]");
        button.set_hidden(action.is_none());
        button.set_text(match &action {
            Some(MessageAction::Restore(label, _)) => label,
            Some(MessageAction::RetryLoad) => "Try again",
            None => "",
        });
        self.action = action;
    }

    /// Returns the action that was on offer.
    pub fn dismiss(&mut self) -> Option<MessageAction> {
        let action = self.action.take();
        self.show("", None);
        action
    }

    pub fn get_restorable_code(&self) -> Option<&DocumentEdits> {
        match &self.action {
            Some(MessageAction::Restore(_, code)) => Some(code),
            _ => None,
        }
    }
}
