//! Keeps the code that was last edited or opened in the URL's fragment.
//!
//! Each history entry's state is the id of the link that it descends from. Back to an entry with the
//! current id therefore keeps the edits made since, and Back to another link's entry opens its code.

use crate::components::editor::editor_view::{EditorEvent, EditorView};
use crate::components::messages::EditorMessage;
use crate::components::notice;
use crate::platform::history::{self, UrlParts};
use crate::platform::{clipboard, dom};
use document::{DocumentEdits, link};

const NOTICE_TOPIC: &str = "link";
const UNKNOWN_FIGURE: &str = "The code in this link is for a figure that is not on this page.";

pub struct CodeLink {
    id: f64,
    /// The name of the editor whose code belongs in the fragment, or nothing.
    pub owner: String,
    is_write_pending: bool,
}

impl CodeLink {
    pub fn new() -> CodeLink {
        CodeLink { id: js_sys::Math::random(), owner: String::new(), is_write_pending: false }
    }

    /// Whether the fragment holds code that this page did not put there.
    pub fn is_foreign(&self) -> bool {
        link::holds_code(&history::get_url().fragment)
            && history::get_entry_state() != Some(self.id)
    }

    /// The editor's name and its code. An unreadable link is reported.
    pub fn read(&self) -> Option<(String, DocumentEdits)> {
        notice::clear_topic(NOTICE_TOPIC);
        let result = link::read(&history::get_url().fragment);
        result.inspect_err(|error| notice::show_with_topic(NOTICE_TOPIC, &error.to_string())).ok()
    }

    /// Shows what [`read`](Self::read) gave in the editor that it names.
    pub fn open(&mut self, editor: Option<&mut EditorView>, code: DocumentEdits) {
        let Some(editor) = editor else {
            return notice::show_with_topic(NOTICE_TOPIC, UNKNOWN_FIGURE);
        };
        let entry_id = history::get_entry_state();
        self.id = entry_id.unwrap_or_else(js_sys::Math::random);
        (self.owner, self.is_write_pending) = (editor.options.name.clone(), false);
        history::set_entry_state(self.id);
        editor.show_linked_code(code);
        let container = editor.element.closest("[data-figure], [data-exercise]").ok().flatten();
        let target = container.as_ref().unwrap_or(&editor.element);
        let upper_third = 0.0..dom::get_viewport_height() / 3.0;
        // The browser restores the scroll position of an entry that has been visited before.
        if entry_id.is_none() && !upper_third.contains(&target.get_bounding_client_rect().top()) {
            target.scroll_into_view();
        }
    }

    /// After a navigation to an entry whose fragment is not foreign.
    pub fn restore(&mut self, owner: Option<&EditorView>) {
        let fragment = history::get_url().fragment;
        let holds_code = link::holds_code(&fragment);
        match owner {
            // A step's anchor stays in the URL if a reload would restore the code from its draft.
            Some(editor) if holds_code || fragment.is_empty() || !editor.is_stored() => {
                self.write(editor)
            }
            None if holds_code => _ = self.set_fragment("", String::new()),
            _ => {}
        }
    }

    /// Until the new link is written, a reload must not bring back the old one.
    pub fn handle_edit(&mut self, editor: &EditorView) {
        self.set_fragment(&editor.options.name, String::new());
        self.is_write_pending = true;
    }

    pub fn handle_idle(&mut self, editor: &EditorView) {
        if self.is_write_pending && self.owner == editor.options.name {
            self.write(editor);
        }
    }

    /// Code that is too long for a link leaves the fragment empty, so that a reload opens the draft.
    pub fn write(&mut self, editor: &EditorView) {
        // Even the original text needs a link while a different draft is stored.
        let is_needed = editor.get_modified_code().is_some() || !editor.is_stored();
        let fragment = is_needed.then(|| link::write(&editor.options.name, &editor.code).ok());
        self.set_fragment(&editor.options.name, fragment.flatten().unwrap_or_default());
    }

    /// Even the original text goes in, or the link would open the recipient's own draft.
    pub fn copy(&mut self, editor: &mut EditorView) {
        let Ok(fragment) = link::write(&editor.options.name, &editor.code) else {
            return editor.message_bar.show(&EditorMessage::CodeTooLongForLink.to_string(), None);
        };
        let url = self.set_fragment(&editor.options.name, fragment);
        clipboard::copy_text(&url.join(), editor.emitter.bind(EditorEvent::LinkCopied));
    }

    /// Takes a closed editor's code out of the URL.
    pub fn remove(&mut self, editor: &EditorView) {
        if self.owner == editor.options.name {
            (self.owner, self.is_write_pending) = (String::new(), false);
            self.restore(None);
        }
    }

    fn set_fragment(&mut self, owner: &str, fragment: String) -> UrlParts {
        (self.owner, self.is_write_pending) = (owner.into(), false);
        history::set_entry_state(self.id);
        let url = UrlParts { fragment, ..history::get_url() };
        history::replace_url(&url);
        url
    }
}
