//! Keeps the URL's query equal to the settings on screen.

use crate::components::figure::live_figure::LiveFigure;
use crate::components::notice;
use crate::platform::dom;
use crate::platform::history::{self, UrlParts};
use crate::platform::runtime::Emitter;
use figure::{link, url_repair};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// Safari refuses more than 100 URL changes in 30 seconds.
const WRITE_DELAY_MS: u32 = 320;
const MAX_ERRORS_SHOWN: usize = 4;

pub enum UrlEvent {
    WriteDue,
    /// It may be the last event before the reader reloads or copies the URL.
    Input(Event),
    HistoryTraversed,
}

pub struct UrlState {
    /// Set while the URL is out of date.
    pending_write: Option<Timeout>,
    /// The query that the page opened with.
    initial_entries: Vec<(String, String)>,
    /// Settings that belong to no figure, such as the studio's file name.
    page_settings: Vec<(&'static str, String)>,
    emitter: Emitter<UrlEvent>,
    _listeners: Vec<EventListener>,
}

impl UrlState {
    pub fn new(emitter: Emitter<UrlEvent>) -> UrlState {
        repair_url();
        let window = dom::get_window();
        let mut listeners = Vec::from(
            ["pointerup", "click", "change", "keydown", "keyup", "blur"]
                .map(|event_type| emitter.listen(&window, event_type, UrlEvent::Input)),
        );
        listeners.push(emitter.listen(&dom::get_root(), "pointerleave", UrlEvent::Input));
        listeners.push(emitter.listen(&window, "popstate", |_| UrlEvent::HistoryTraversed));
        UrlState {
            pending_write: None,
            initial_entries: link::parse_query(&history::get_url().query),
            page_settings: Vec::new(),
            emitter,
            _listeners: listeners,
        }
    }

    /// Applies the initial query, and reports the entries that it had to ignore.
    pub fn apply_query(&self, figures: &mut [LiveFigure]) {
        let mut named: Vec<_> = figures
            .iter_mut()
            .map(|live| (live.link_id.as_str(), &mut live.document.state))
            .collect();
        let errors = link::read(&self.initial_entries, &mut named);
        errors.iter().take(MAX_ERRORS_SHOWN).for_each(|error| notice::show(&error.to_string()));
    }

    pub fn get_initial_setting(&self, key: &str) -> Option<&str> {
        let entry = self.initial_entries.iter().find(|(other, _)| other == key);
        entry.map(|(_, value)| value.as_str())
    }

    /// `None` is the default, which the query omits.
    pub fn set_page_setting(&mut self, key: &'static str, value: Option<String>) {
        let current = self.page_settings.iter().find(|(other, _)| *other == key);
        if current.map(|(_, value)| value) != value.as_ref() {
            self.page_settings.retain(|(other, _)| *other != key);
            self.page_settings.extend(value.map(|value| (key, value)));
            self.schedule_write();
        }
    }

    /// Debounced, because a write is slow enough to drop a frame of a drag.
    pub fn schedule_write(&mut self) {
        self.pending_write = Some(self.emitter.emit_after(WRITE_DELAY_MS, UrlEvent::WriteDue));
    }

    pub fn handle(&mut self, event: UrlEvent, figures: &[LiveFigure]) {
        match event {
            UrlEvent::Input(event) if is_auto_repeating(&event) => return,
            // One document's history entries share its settings, so Back moves only the scroll position.
            UrlEvent::HistoryTraversed => {
                repair_url();
                self.schedule_write();
            }
            _ => {}
        }
        self.flush(figures);
    }

    /// Writes now if a write is scheduled, or if a clock has been advancing without scheduling one.
    pub fn flush(&mut self, figures: &[LiveFigure]) {
        if self.pending_write.take().is_none()
            && !figures.iter().any(|live| live.scheduler.is_playing())
        {
            return;
        }
        let is_classic = figures.iter().any(|live| live.document.state.classic);
        let named: Vec<_> =
            figures.iter().map(|live| (live.link_id.as_str(), &live.document.state)).collect();
        let query = link::append_settings(link::write(is_classic, &named), &self.page_settings);
        if !history::replace_url(&UrlParts { query, ..history::get_url() }) {
            self.schedule_write();
        }
    }
}

/// Whether holding a key could fire `event` often enough to exceed the limit on URL changes.
fn is_auto_repeating(event: &Event) -> bool {
    match event.type_().as_str() {
        "change" => dom::find_target(event, "[type=range]").is_some(),
        "keydown" => {
            let event: &KeyboardEvent = event.unchecked_ref();
            event.repeat() || !(event.ctrl_key() || event.meta_key() || event.key() == "F5")
        }
        _ => false,
    }
}

fn repair_url() {
    let UrlParts { base, query, fragment } = history::get_url();
    let suffix = query + &fragment;
    let repaired_suffix = url_repair::repair_link(&suffix);
    if repaired_suffix != suffix {
        let repaired = UrlParts::parse(&(base + &repaired_suffix));
        history::replace_url(&repaired);
        let anchor =
            repaired.fragment.get(1..).and_then(|id| dom::get_document().get_element_by_id(id));
        anchor.iter().for_each(|element| element.scroll_into_view());
    }
}
