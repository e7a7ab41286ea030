//! Progress as a JSON file. Version 2 has no setups, and version 1 has no shaders and only texts.

use crate::edits::DocumentEdits;
use crate::progress::{EditorRecords, Progress};
use crate::record::{ARCHIVE_SUFFIX, Record};
use crate::{migration, stored_setup};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FORMAT: &str = "noisebook-progress";
const VERSION: u64 = 3;
/// Far more than a browser will store.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    TooLarge,
    NotProgress,
    NewerVersion { version: u64, max_version: u64 },
    Truncated,
    InvalidJson { line: usize },
    InvalidVersion,
    InvalidExerciseList,
    InvalidShaderList,
    InvalidExercise { id: String },
    InvalidShader { id: String },
}

/// One of the file's two maps of editors.
struct Section {
    key: &'static str,
    /// The key of an editor's current code.
    current_key: &'static str,
    list_error: Unreadable,
    /// Takes the editor's id.
    create_entry_error: fn(String) -> Unreadable,
}

const EXERCISES: Section = Section {
    key: "exercises",
    current_key: "answer",
    list_error: Unreadable::InvalidExerciseList,
    create_entry_error: |id| Unreadable::InvalidExercise { id },
};
const SHADERS: Section = Section {
    key: "shaders",
    current_key: "draft",
    list_error: Unreadable::InvalidShaderList,
    create_entry_error: |id| Unreadable::InvalidShader { id },
};

pub fn parse(text: &str) -> Result<Progress, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let file: Value = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(file) => file,
        Err(_) if !text.contains(FORMAT) => return Err(Unreadable::NotProgress),
        Err(error) if error.is_eof() => return Err(Unreadable::Truncated),
        Err(error) => return Err(Unreadable::InvalidJson { line: error.line() }),
    };
    if file["format"] != FORMAT {
        return Err(Unreadable::NotProgress);
    }
    let shaders = match file["version"].as_u64() {
        Some(1) => BTreeMap::new(),
        Some(2) => migrate_shaders(SHADERS.parse(&file)?),
        Some(VERSION) => SHADERS.parse(&file)?,
        Some(version) if version > VERSION => {
            return Err(Unreadable::NewerVersion { version, max_version: VERSION });
        }
        _ => return Err(Unreadable::InvalidVersion),
    };
    Ok(Progress { exercises: EXERCISES.parse(&file)?, shaders })
}

fn migrate_shaders(
    mut shaders: BTreeMap<String, EditorRecords>,
) -> BTreeMap<String, EditorRecords> {
    if let Some(EditorRecords { current, earlier, .. }) = shaders.get_mut(migration::PICTURE_EDITOR)
    {
        for record in current.iter_mut().chain(earlier) {
            migration::migrate_picture(&mut record.code);
        }
    }
    shaders
}

pub fn serialize(progress: &Progress) -> String {
    let (exercises, shaders) =
        (EXERCISES.serialize(&progress.exercises), SHADERS.serialize(&progress.shaders));
    // The name and version come first, so that a truncated file can still be recognised.
    format!(
        "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  {exercises},\n  {shaders}\n}}\n"
    )
}

impl Section {
    fn parse(&self, file: &Value) -> Result<BTreeMap<String, EditorRecords>, Unreadable> {
        let editors = file[self.key].as_object().ok_or_else(|| self.list_error.clone())?;
        let parse_entry = |(id, value): (&String, &Value)| {
            let is_id =
                id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-/.".contains(&byte));
            let records =
                self.parse_editor(value).filter(|_| is_id && !id.ends_with(ARCHIVE_SUFFIX));
            let error = || (self.create_entry_error)(id.clone());
            Ok((id.clone(), records.ok_or_else(error)?))
        };
        editors.iter().map(parse_entry).collect()
    }

    fn parse_editor(&self, value: &Value) -> Option<EditorRecords> {
        let fields = value.as_object()?;
        let get_field = |name: &str| fields.get(name).filter(|value| !value.is_null());
        let parse_optional =
            |name| get_field(name).map_or(Some(None), |value| parse_record(value).map(Some));
        let earlier = match get_field("earlier") {
            Some(list) => list.as_array()?.iter().map(parse_record).collect::<Option<_>>()?,
            None => Vec::new(),
        };
        let (current, passed) = (parse_optional(self.current_key)?, parse_optional("passed")?);
        Some(EditorRecords { current, passed, earlier })
    }

    fn serialize(&self, editors: &BTreeMap<String, EditorRecords>) -> String {
        let serialize_entry = |(id, records): (&String, &EditorRecords)| {
            let value = json!({
                self.current_key: records.current.as_ref().map(serialize_record),
                "passed": records.passed.as_ref().map(serialize_record),
                "earlier": records.earlier.iter().map(serialize_record).collect::<Value>(),
            });
            (id.clone(), value)
        };
        let editors: Value = editors.iter().map(serialize_entry).collect();
        format!("\"{}\": {editors:#}", self.key).replace('\n', "\n  ")
    }
}

fn parse_record(value: &Value) -> Option<Record> {
    if let Some(text) = value.as_str() {
        return Some(Record::from_text(text));
    }
    let code =
        DocumentEdits::new(value["text"].as_str()?).with_sliders(value["sliders"].as_str()?)?;
    Some(Record {
        code: match &value["setup"] {
            Value::Null => code,
            setup => stored_setup::deserialize(setup, code)?,
        },
        saved_at: value["saved_at"].as_u64().and_then(|time| time.try_into().ok()),
    })
}

fn serialize_record(Record { code, saved_at }: &Record) -> Value {
    let setup = stored_setup::serialize(code);
    if saved_at.is_none() && code.sliders.is_empty() && setup.is_none() {
        return json!(code.text);
    }
    let mut value =
        json!({ "text": code.text, "sliders": code.write_sliders(), "saved_at": saved_at });
    if let Some(setup) = setup {
        value["setup"] = setup;
    }
    value
}
