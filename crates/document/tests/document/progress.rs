use crate::support::{MemoryStore, any_code, create_multipass_fixture, seeded};
use noisebook_document::draft::Draft;
use noisebook_document::progress::{EditorRecords, Progress};
use noisebook_document::progress_file::{MAX_BYTES, Unreadable, parse, serialize};
use noisebook_document::{DocumentEdits, Record};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// Every later release must open these.
const VERSION_1: &str = include_str!("fixtures/progress-1.json");
const VERSION_2: &str = include_str!("fixtures/progress-2.json");
const VERSION_3: &str = include_str!("fixtures/progress-3.json");

#[test]
fn the_version_1_file_opens() {
    let exercises = parse(VERSION_1).unwrap().exercises;
    let (hills, stripes) = (&exercises["noise-1d/three-octaves"], &exercises["wood/five-stripes"]);
    let answer = &hills.current.as_ref().unwrap().code.text;
    assert!(answer.starts_with("// 언덕, not finished\nfloat hills"));
    let first_try = Record { code: DocumentEdits::new("// My first try\n"), saved_at: None };
    assert_eq!((&hills.passed, &hills.earlier[..]), (&None, &[first_try][..]));
    assert!(stripes.passed.is_some() && stripes.passed == stripes.current);
}

#[test]
fn the_version_2_file_opens_and_gains_only_the_fixed_size() {
    let store = MemoryStore::default();
    assert_eq!(parse(VERSION_2).unwrap().merge_into(&store).merged_count, 2);
    let shader = Draft::new(&store, "noisebook.draft.playground.shader").peek().unwrap();
    assert_eq!(shader.get_slider("gain"), Some(0.2));
    let parse_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut expected = parse_json(VERSION_2);
    expected["version"] = 3.into();
    expected["shaders"]["playground.shader"]["draft"]["setup"] =
        parse_json(r#"{"size": [512, 384]}"#);
    assert_eq!(parse_json(&serialize(&Progress::collect(&store))), expected);
}

#[test]
fn the_version_3_file_opens_and_is_saved_unchanged() {
    let (store, progress) = (MemoryStore::default(), parse(VERSION_3).unwrap());
    assert_eq!(progress.list_image_names(), ["나무 <i>.png"]);
    progress.merge_into(&store);
    let shader = Draft::new(&store, "noisebook.draft.playground.shader").peek();
    assert_eq!(shader, Some(create_multipass_fixture()));
    assert_eq!(serialize(&Progress::collect(&store)), VERSION_3);
}

#[test]
fn a_file_that_windows_has_saved_reads_the_same() {
    let saved = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n").replace("\\n", "\\r\\n"));
    assert_eq!(parse(&saved), parse(VERSION_1));
}

#[test]
fn each_fault_is_named() {
    let fault = |text: &str| parse(text).unwrap_err().to_string();
    let changed = |from, to| fault(&VERSION_1.replacen(from, to, 1));
    assert_eq!(fault("void main() {}"), "It is not Noisebook progress.");
    assert_eq!(fault("[1]"), "It is not Noisebook progress.");
    assert_eq!(fault(&VERSION_1[..100]), "It is damaged at its end, which is missing.");
    assert_eq!(changed("null,", "null"), "It is damaged at line 8.");
    assert_eq!(changed("null", "7"), "It is damaged in the exercise “noise-1d/three-octaves”.");
    assert_eq!(changed(": 1,", ": 0,"), "It is damaged in its version number.");
    assert_eq!(
        parse(&VERSION_1.replace(": 1,", ": 4,")),
        Err(Unreadable::NewerVersion { version: 4, max_version: 3 })
    );
    assert_eq!(parse(&" ".repeat(MAX_BYTES + 1)), Err(Unreadable::TooLarge));
    assert!(parse(&"[".repeat(100_000)).is_err());
}

#[test]
fn no_file_cut_short_is_taken_for_a_whole_one() {
    let whole = VERSION_1.trim_end();
    assert!(whole.char_indices().all(|(end, _)| parse(&whole[..end]).is_err()));
}

fn any_editor(code: BoxedStrategy<DocumentEdits>) -> impl Strategy<Value = EditorRecords> + Clone {
    let record =
        (code, any::<Option<u32>>()).prop_map(|(code, saved_at)| Record { code, saved_at });
    let optional = prop::option::of(record.clone());
    (optional.clone(), optional, prop::collection::vec(record, 0..3))
        .prop_map(|(current, passed, earlier)| EditorRecords { current, passed, earlier })
}

/// One exercise, with few enough texts that two of these often share some.
fn any_exercise() -> impl Strategy<Value = Progress> {
    any_editor("[a-e]".prop_map(|text| DocumentEdits::new(&text)).boxed()).prop_map(|records| {
        Progress { exercises: [("a/b".into(), records)].into(), ..Progress::default() }
    })
}

fn collect_texts(progress: &Progress) -> BTreeSet<String> {
    let records = progress.exercises.values();
    let records = records.flat_map(|all| all.earlier.iter().chain(&all.current).chain(&all.passed));
    records.map(|record| record.code.text.clone()).collect()
}

fn is_solved(progress: &Progress) -> bool {
    progress.exercises.values().any(|records| records.passed.is_some())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_saved_is_loaded(
        exercises in prop::collection::btree_map("[a-z/-]{1,9}", any_editor(any_code().boxed()), 0..3),
        shaders in prop::collection::btree_map("[a-z.-]{1,7}", any_editor(any_code().boxed()), 0..3),
    ) {
        let progress = Progress { exercises, shaders };
        prop_assert_eq!(parse(&serialize(&progress)), Ok(progress));
    }

    #[test]
    fn merging_loses_nothing_and_is_idempotent(local in any_exercise(), loaded in any_exercise()) {
        let store = MemoryStore::default();
        local.merge_into(&store);
        loaded.merge_into(&store);
        let merged = Progress::collect(&store);
        prop_assert_eq!(collect_texts(&merged), &collect_texts(&local) | &collect_texts(&loaded));
        prop_assert_eq!(is_solved(&merged), is_solved(&local) || is_solved(&loaded));
        prop_assert_eq!(loaded.merge_into(&store).archived_count, 0);
        prop_assert_eq!(Progress::collect(&store), merged);
    }
}
