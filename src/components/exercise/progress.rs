//! Solved exercises in the browser's storage, and the front page's buttons that save and load progress.

use crate::components::exercise::messages::{ProgressCounts, ProgressMessage};
use crate::platform::dom::{self, ElementExt};
use crate::platform::files::{self, ReadError};
use crate::platform::storage::{self, Local};
use document::DocumentEdits;
use document::draft::{Draft, Refused};
use document::progress::{self, Progress};
use document::progress_file::{self, MAX_BYTES, Unreadable};
use wasm_bindgen::prelude::*;
use web_sys::Event;

pub fn get_passed_text(id: &str) -> Option<String> {
    Some(Draft::new(&Local, &progress::passed_key(id)).peek()?.text)
}

pub fn record_pass(id: &str, text: &str) -> Result<(), Refused> {
    let mut draft = Draft::new(&Local, &progress::passed_key(id));
    draft.load();
    draft.save(Some(&DocumentEdits::new(text)), storage::get_unix_time())?;
    notify_loader();
    Ok(())
}

/// The loader marks solved exercises on this event, which the browser sends only to other tabs.
fn notify_loader() {
    _ = dom::get_window().dispatch_event(&Event::new("storage").unwrap_throw());
}

fn show_status(messages: &[ProgressMessage]) {
    let sentences: Vec<_> = messages.iter().map(ToString::to_string).collect();
    dom::get_root().query_required("#progress [role=status]").set_text(&sentences.join(" "));
}

fn count_contents(progress: &Progress) -> ProgressCounts {
    ProgressCounts { exercises: progress.exercises.len(), shaders: progress.shaders.len() }
}

fn list_image_messages(progress: &Progress) -> impl Iterator<Item = ProgressMessage<'_>> {
    progress
        .list_image_names()
        .into_iter()
        .map(|file_name| ProgressMessage::ImageNotInFile { file_name })
}

pub fn save_progress() {
    let progress = Progress::collect(&Local);
    if progress == Progress::default() {
        show_status(&[ProgressMessage::NothingToSave]);
    } else {
        files::save_text("noisebook-progress.json", &progress_file::serialize(&progress));
        let mut messages = vec![ProgressMessage::Saved(count_contents(&progress))];
        messages.extend(list_image_messages(&progress));
        show_status(&messages);
    }
}

pub struct ProgressFile {
    name: String,
    text: Result<String, ReadError>,
}

/// Starts reading the file, if `event` is the choice of one.
pub fn handle_change(event: &Event, on_read: impl FnOnce(ProgressFile) + 'static) {
    let input = dom::find_target_input(event, "#progress input");
    let Some(file) = input.and_then(|input| files::take_chosen_file(&input)) else { return };
    let name = file.name();
    if file.size() > MAX_BYTES as f64 {
        refuse_file(&name, &Unreadable::TooLarge);
        return;
    }
    files::read_text(&file, |text| on_read(ProgressFile { name, text }));
}

pub fn load_file(ProgressFile { name, text }: ProgressFile) {
    match text.as_deref().map(progress_file::parse) {
        Err(error) => refuse_file(&name, error),
        Ok(Err(error)) => refuse_file(&name, &error),
        Ok(Ok(progress)) => show_status(&load_progress(&progress)),
    }
}

fn refuse_file(name: &str, reason: &dyn std::fmt::Display) {
    show_status(&[ProgressMessage::FileRefused { name, reason }]);
}

/// Returns the messages for the reader.
fn load_progress(progress: &Progress) -> Vec<ProgressMessage<'_>> {
    if *progress == Progress::default() {
        return vec![ProgressMessage::FileEmpty];
    }
    let (report, total) = (progress.merge_into(&Local), count_contents(progress));
    notify_loader();
    if report.is_incomplete {
        let count = report.merged_count;
        return vec![ProgressMessage::PartlyLoaded { count, total }, ProgressMessage::StorageFull];
    }
    let mut messages = vec![ProgressMessage::Loaded(total)];
    if report.archived_count > 0 {
        messages.push(ProgressMessage::DraftsArchived { count: report.archived_count });
    }
    if report.truncated_count > 0 {
        messages.push(ProgressMessage::DraftsTruncated { count: report.truncated_count });
    }
    messages.extend(list_image_messages(progress));
    messages
}
