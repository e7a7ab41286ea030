//! All that a reader has written, collected from the browser's storage or merged into it.

use crate::draft::{MAX_EARLIER_DRAFTS, Refused, Store, deduplicate, read_records};
use crate::record::{ARCHIVE_SUFFIX, Record, serialize};
use std::collections::BTreeMap;

const ANSWER_PREFIX: &str = "noisebook.answer.";
const PASSED_PREFIX: &str = "noisebook.passed.";
const SHADER_PREFIX: &str = "noisebook.draft.";

/// The storage key of the answer to an exercise.
pub fn answer_key(id: &str) -> String {
    format!("{ANSWER_PREFIX}{id}")
}

/// The storage key of the last text that passed. The exercise is solved if this key exists.
pub fn passed_key(id: &str) -> String {
    format!("{PASSED_PREFIX}{id}")
}

/// What is stored for one editor.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EditorRecords {
    /// The code in the editor, unless that is its original text.
    pub current: Option<Record>,
    /// The last answer that passed. Only exercises have one.
    pub passed: Option<Record>,
    pub earlier: Vec<Record>,
}

/// Editors that this release does not have are kept too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// By id, such as `noise-1d/three-octaves`.
    pub exercises: BTreeMap<String, EditorRecords>,
    /// Lesson edits and playground shaders, by page and figure, such as `wood.plank`.
    pub shaders: BTreeMap<String, EditorRecords>,
}

/// Each count is of editors.
#[derive(Debug, Default, PartialEq)]
pub struct MergeReport {
    pub merged_count: usize,
    /// Their code was different, and is now an earlier draft.
    pub archived_count: usize,
    /// Their oldest earlier drafts exceeded the limit.
    pub truncated_count: usize,
    /// Whether storage refused a write, which ended the merge.
    pub is_incomplete: bool,
}

impl EditorRecords {
    fn read(store: &dyn Store, key: &str, passed_key: Option<&str>) -> EditorRecords {
        EditorRecords {
            current: read_records(store, key).into_iter().next(),
            passed: passed_key.and_then(|key| read_records(store, key).into_iter().next()),
            earlier: read_records(store, &[key, ARCHIVE_SUFFIX].concat()),
        }
    }

    /// The archive is written first, so that a refused write loses nothing.
    fn write(&self, store: &dyn Store, key: &str, passed_key: Option<&str>) -> Result<(), Refused> {
        let write = |key: &str, records: &[Record]| match records {
            [] => Ok(()),
            _ => store.set(key, Some(&serialize(records))),
        };
        write(&[key, ARCHIVE_SUFFIX].concat(), &self.earlier)?;
        write(key, self.current.as_slice())?;
        passed_key.map_or(Ok(()), |key| write(key, self.passed.as_slice()))
    }

    /// Loses no code of either side. Returns whether the current code has become an earlier draft.
    fn merge(&mut self, loaded: &EditorRecords) -> bool {
        let replace = |old: &mut Option<Record>, new: &Option<Record>| {
            let new = new.as_ref()?;
            old.replace(new.clone()).filter(|replaced| replaced.code != new.code)
        };
        let replaced_current = replace(&mut self.current, &loaded.current);
        let replaced_passed = replace(&mut self.passed, &loaded.passed);
        // One past the limit shows that it is exceeded, and bounds the work of deduplicating.
        let loaded_earlier = loaded.earlier.iter().take(MAX_EARLIER_DRAFTS + 1);
        let earlier = replaced_current.iter().chain(&replaced_passed).chain(&self.earlier);
        self.earlier = deduplicate(earlier.chain(loaded_earlier).cloned().collect());
        replaced_current.is_some()
    }
}

impl Progress {
    pub fn collect(store: &dyn Store) -> Progress {
        let mut progress = Progress::default();
        for key in store.list_keys() {
            let key = key.trim_end_matches(ARCHIVE_SUFFIX);
            if let Some(id) = key.strip_prefix(SHADER_PREFIX) {
                progress.shaders.insert(id.into(), EditorRecords::read(store, key, None));
            } else if let Some(id) =
                key.strip_prefix(ANSWER_PREFIX).or(key.strip_prefix(PASSED_PREFIX))
            {
                let records = EditorRecords::read(store, &answer_key(id), Some(&passed_key(id)));
                progress.exercises.insert(id.into(), records);
            }
        }
        progress
    }

    /// The file names of the images that shaders name, each once. A progress file holds no image.
    pub fn list_image_names(&self) -> Vec<&str> {
        let records = self.shaders.values().flat_map(|all| all.current.iter().chain(&all.earlier));
        let mut names: Vec<&str> = Vec::new();
        for image in records.flat_map(|record| record.code.list_images()) {
            if !names.contains(&image.file_name.as_str()) {
                names.push(&image.file_name);
            }
        }
        names
    }

    pub fn merge_into(&self, store: &dyn Store) -> MergeReport {
        let exercises = self
            .exercises
            .iter()
            .map(|(id, loaded)| (answer_key(id), Some(passed_key(id)), loaded));
        let shaders =
            self.shaders.iter().map(|(id, loaded)| (format!("{SHADER_PREFIX}{id}"), None, loaded));
        let mut report = MergeReport::default();
        for (key, passed_key, loaded) in exercises.chain(shaders) {
            let mut records = EditorRecords::read(store, &key, passed_key.as_deref());
            report.archived_count += usize::from(records.merge(loaded));
            report.truncated_count += usize::from(records.earlier.len() > MAX_EARLIER_DRAFTS);
            records.earlier.truncate(MAX_EARLIER_DRAFTS);
            if records.write(store, &key, passed_key.as_deref()).is_err() {
                return MergeReport { is_incomplete: true, ..report };
            }
            report.merged_count += 1;
        }
        report
    }
}
