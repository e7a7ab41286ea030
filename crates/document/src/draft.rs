//! Code stored in the browser as it is typed, and the archive of earlier drafts beside it.
//!
//! A tab overwrites only what it has loaded or saved itself. Anything else is archived first:
//! another tab's work, a draft that a link has opened over, or a value that does not parse.

use crate::edits::DocumentEdits;
use crate::record::{ARCHIVE_SUFFIX, Record, deserialize, serialize};

pub const MAX_EARLIER_DRAFTS: usize = 50;

/// Storage is full, or the browser gives the page none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

pub trait Store {
    fn list_keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// `None` removes the key.
    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Refused>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Overwrote,
    /// What was stored is now the first of the earlier drafts.
    ArchivedOtherDraft,
}

pub struct Draft<'a> {
    store: &'a dyn Store,
    key: String,
    /// The stored value as this tab last loaded or saved it.
    known_value: Option<String>,
    /// What this tab last saved, while its next save will be an edit of that code.
    last_saved: Option<DocumentEdits>,
    /// When the code in the editor last changed.
    saved_at: Option<u32>,
    /// Records that the archive has refused. No save overwrites the draft until they are stored.
    unstored_records: Vec<Record>,
}

impl<'a> Draft<'a> {
    pub fn new(store: &'a dyn Store, key: &str) -> Self {
        Draft {
            store,
            key: key.into(),
            known_value: None,
            last_saved: None,
            saved_at: None,
            unstored_records: Vec::new(),
        }
    }

    pub fn get_archive_key(&self) -> String {
        [&self.key, ARCHIVE_SUFFIX].concat()
    }

    /// What is stored.
    pub fn peek(&self) -> Option<DocumentEdits> {
        Some(read_records(self.store, &self.key).into_iter().next()?.code)
    }

    /// What is stored, which the next [`save`](Self::save) will overwrite.
    pub fn load(&mut self) -> Option<DocumentEdits> {
        self.known_value = self.store.get(&self.key);
        let record = deserialize(&self.key, self.known_value.as_ref()?).into_iter().next()?;
        self.saved_at = record.saved_at;
        Some(record.code)
    }

    /// What is stored, which the next [`save`](Self::save) will archive.
    pub fn detach(&mut self) -> Option<DocumentEdits> {
        (self.known_value, self.last_saved) = (None, None);
        self.peek()
    }

    /// `None` leaves no draft. `now` is in seconds since the Unix epoch.
    pub fn save(&mut self, code: Option<&DocumentEdits>, now: u32) -> Result<Saved, Refused> {
        self.saved_at = Some(now);
        let stored =
            self.store.get(&self.key).filter(|value| Some(value) != self.known_value.as_ref());
        let mut foreign_records = stored.map_or(Vec::new(), |value| deserialize(&self.key, &value));
        foreign_records.retain(|record| Some(&record.code) != code);
        self.unstored_records.retain(|record| Some(&record.code) != code);
        let value =
            code.map(|code| serialize(&[Record { code: code.clone(), saved_at: Some(now) }]));
        let has_foreign_records = !foreign_records.is_empty();
        if has_foreign_records || self.has_unstored_records() {
            self.archive_and_write(foreign_records, value.as_deref())?;
        } else {
            self.store.set(&self.key, value.as_deref())?;
        }
        (self.known_value, self.last_saved) = (value, code.cloned());
        Ok(if has_foreign_records { Saved::ArchivedOtherDraft } else { Saved::Overwrote })
    }

    /// Another tab has archived this tab's last save, which `value` now supersedes. Removing it keeps
    /// two tabs that take turns from filling the archive with their keystrokes.
    fn archive_and_write(
        &mut self,
        records: Vec<Record>,
        value: Option<&str>,
    ) -> Result<(), Refused> {
        let (superseded, mut archive): (Vec<_>, Vec<_>) =
            deduplicate([records, self.list_earlier()].concat())
                .into_iter()
                .partition(|record| Some(&record.code) == self.last_saved.as_ref());
        archive.truncate(MAX_EARLIER_DRAFTS);
        // In this order, a refused write loses nothing.
        self.write_archive(&[&archive[..], &superseded].concat())?;
        self.store.set(&self.key, value)?;
        self.write_archive(&archive)
    }

    /// The most recently archived comes first.
    pub fn list_earlier(&self) -> Vec<Record> {
        let stored = read_records(self.store, &self.get_archive_key());
        deduplicate([self.unstored_records.clone(), stored].concat())
    }

    /// Makes `code` the first earlier draft. If storage refuses, it is kept in memory.
    pub fn archive(&mut self, code: &DocumentEdits) {
        let existing = self.list_earlier().into_iter().find(|record| record.code == *code);
        let record = existing.unwrap_or(Record { code: code.clone(), saved_at: self.saved_at });
        self.unstored_records.insert(0, record);
        self.last_saved = None;
        let mut archive = self.list_earlier();
        archive.truncate(MAX_EARLIER_DRAFTS);
        _ = self.write_archive(&archive);
    }

    /// Whether the stored draft or an earlier one names that image. It searches the stored text, so
    /// that a value that does not parse keeps its images too.
    pub fn names_image(&self, image_key: &str) -> bool {
        let mut values =
            [self.store.get(&self.key), self.store.get(&self.get_archive_key())].into_iter();
        values.any(|value| value.is_some_and(|value| value.contains(image_key)))
    }

    pub fn has_unstored_records(&self) -> bool {
        !self.unstored_records.is_empty()
    }

    fn write_archive(&mut self, records: &[Record]) -> Result<(), Refused> {
        self.store.set(&self.get_archive_key(), Some(&serialize(records)))?;
        self.unstored_records.clear();
        Ok(())
    }
}

pub(crate) fn read_records(store: &dyn Store, key: &str) -> Vec<Record> {
    store.get(key).map_or(Vec::new(), |value| deserialize(key, &value))
}

/// Keeps the first record of each code.
pub(crate) fn deduplicate(records: Vec<Record>) -> Vec<Record> {
    let mut unique: Vec<Record> = Vec::new();
    for record in records {
        if !unique.iter().any(|other| other.code == record.code) {
            unique.push(record);
        }
    }
    unique
}
