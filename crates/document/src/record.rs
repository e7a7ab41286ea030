//! The stored form of code: a header, then for each record a line of metadata, the text and a line
//! that holds the setup or is empty.
//!
//! The metadata is the text's length in bytes, the save time or `-`, and the sliders. Version 2 has
//! no line for the setup, and version 1 has no save time either.

use crate::edits::DocumentEdits;
use crate::{migration, stored_setup};

const HEADER_PREFIX: &str = "noisebook draft ";
const VERSION: u32 = 3;
/// Follows a draft's key in the key of its earlier drafts.
pub(crate) const ARCHIVE_SUFFIX: &str = ".earlier";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub code: DocumentEdits,
    /// In seconds since the Unix epoch. Version 1 did not store it.
    pub saved_at: Option<u32>,
}

impl Record {
    pub(crate) fn from_text(text: &str) -> Record {
        Record { code: DocumentEdits::new(text), saved_at: None }
    }
}

pub(crate) fn serialize(records: &[Record]) -> String {
    let mut stored = format!("{HEADER_PREFIX}{VERSION}\n");
    for Record { code, saved_at } in records {
        let time = saved_at.map_or("-".into(), |time| time.to_string());
        let setup = stored_setup::serialize(code).map_or(String::new(), |setup| setup.to_string());
        let (length, sliders) = (code.text.len(), code.write_sliders());
        stored += &format!("{length} {time} {sliders}\n{}\n{setup}\n", code.text);
    }
    stored
}

/// `key` is the storage key. A value that does not parse becomes the text of one record, so that
/// the reader can recover it.
pub(crate) fn deserialize(key: &str, stored: &str) -> Vec<Record> {
    let is_picture = key.trim_end_matches(ARCHIVE_SUFFIX).ends_with(migration::PICTURE_EDITOR);
    parse_records(stored, is_picture).unwrap_or_else(|| vec![Record::from_text(stored)])
}

fn parse_records(stored: &str, is_picture: bool) -> Option<Vec<Record>> {
    let (version, mut rest) = stored.strip_prefix(HEADER_PREFIX)?.split_once('\n')?;
    let version = version.parse().ok().filter(|version| (1..=VERSION).contains(version))?;
    let mut records = Vec::new();
    while !rest.is_empty() {
        let (metadata, body) = rest.split_once('\n')?;
        let (length, metadata) = metadata.split_once(' ')?;
        let (time, sliders) =
            if version >= 2 { metadata.split_once(' ')? } else { ("-", metadata) };
        let (text, after) = body.split_at_checked(length.parse().ok()?)?;
        let mut code = DocumentEdits::new(text).with_sliders(sliders)?;
        rest = after.strip_prefix('\n')?;
        if version >= 3 {
            let setup;
            (setup, rest) = rest.split_once('\n')?;
            if !setup.is_empty() {
                code = stored_setup::deserialize(&serde_json::from_str(setup).ok()?, code)?;
            }
        } else if is_picture {
            migration::migrate_picture(&mut code);
        }
        records.push(Record { code, saved_at: time.parse().ok() });
    }
    Some(records)
}
