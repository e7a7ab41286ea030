use crate::support::{
    MemoryStore, any_code, create_multipass_fixture, fixture, seeded, with_fixed_size,
};
use noisebook_document::draft::{Draft, Refused, Saved, Store};
use noisebook_document::summary::summarize;
use noisebook_document::{DocumentEdits, Record};
use proptest::prelude::*;

fn create_store(stored: &str) -> MemoryStore {
    let store = MemoryStore::default();
    store.set("key", Some(stored)).unwrap();
    store
}

fn list_texts(draft: &Draft) -> Vec<String> {
    draft.list_earlier().into_iter().map(|record| record.code.text).collect()
}

#[test]
fn drafts_of_each_version_open() {
    for (stored, saved_at) in [
        (include_str!("fixtures/version-1.draft"), None),
        (include_str!("fixtures/version-2.draft"), Some(1_800_000_000)),
    ] {
        let store = create_store(stored);
        store.set("key.earlier", Some(stored)).unwrap();
        let mut draft = Draft::new(&store, "key");
        assert_eq!(draft.load(), Some(fixture()));
        draft.archive(&DocumentEdits::new("newer"));
        assert_eq!(draft.list_earlier()[1], Record { code: fixture(), saved_at });
    }
}

#[test]
fn only_the_picture_playground_gets_the_fixed_size() {
    for stored in
        [include_str!("fixtures/version-1.draft"), include_str!("fixtures/version-2.draft")]
    {
        for (key, expected) in [
            ("noisebook.draft.playground.shader", with_fixed_size(fixture())),
            ("noisebook.draft.playground.plot", fixture()),
            ("noisebook.draft.wood.stripes", fixture()),
        ] {
            let store = MemoryStore::default();
            let mut draft = Draft::new(&store, key);
            store.set(key, Some(stored)).unwrap();
            store.set(&draft.get_archive_key(), Some(stored)).unwrap();
            assert_eq!(draft.load().as_ref(), Some(&expected));
            assert_eq!(draft.list_earlier()[0].code, expected);
            draft.save(Some(&fixture()), 0).unwrap();
            assert_eq!(draft.peek(), Some(fixture()), "version 3 is not migrated");
        }
    }
}

#[test]
fn a_draft_of_version_3_opens_and_is_saved_unchanged() {
    let stored = include_str!("fixtures/version-3.draft");
    let store = create_store(stored);
    let mut draft = Draft::new(&store, "key");
    assert_eq!(draft.load(), Some(create_multipass_fixture()));
    draft.save(Some(&create_multipass_fixture()), 1_800_000_000).unwrap();
    assert_eq!(store.get("key").unwrap(), stored);
}

#[test]
fn an_image_is_named_while_the_draft_or_an_earlier_one_has_it() {
    let (store, code) = (MemoryStore::default(), create_multipass_fixture());
    let (mut draft, image_key) = (Draft::new(&store, "key"), &code.list_images()[0].key);
    draft.save(Some(&code), 0).unwrap();
    assert!(draft.names_image(image_key));
    draft.save(None, 1).unwrap();
    assert!(!draft.names_image(image_key));
    draft.archive(&code);
    assert!(draft.names_image(image_key));
}

#[test]
fn two_tabs_that_take_turns_archive_one_draft() {
    let store = MemoryStore::default();
    let (mut first, mut second) = (Draft::new(&store, "key"), Draft::new(&store, "key"));
    first.archive(&DocumentEdits::new("last week"));
    assert_eq!(first.save(Some(&DocumentEdits::new("a")), 0), Ok(Saved::Overwrote));
    for time in 1..100 {
        let saved = second.save(Some(&DocumentEdits::new(&format!("b{time}"))), time);
        assert_eq!(saved, Ok(Saved::ArchivedOtherDraft));
        first.save(Some(&DocumentEdits::new(&format!("a{time}"))), time).unwrap();
    }
    assert_eq!(list_texts(&first), ["b99", "last week"]);
    assert_eq!(first.list_earlier()[0].saved_at, Some(99));
    assert_eq!(second.peek(), Some(DocumentEdits::new("a99")));
}

#[test]
fn a_draft_that_cannot_be_archived_is_not_overwritten() {
    let store = create_store(include_str!("fixtures/version-1.draft"));
    store.capacity_bytes.set(store.get_size_bytes() + 20);
    let mut draft = Draft::new(&store, "key");
    draft.load();
    draft.archive(&fixture());
    assert_eq!(
        [draft.save(None, 0), draft.save(Some(&DocumentEdits::new("x")), 0)],
        [Err(Refused); 2]
    );
    assert_eq!((draft.peek(), list_texts(&draft)), (Some(fixture()), vec![fixture().text]));

    store.capacity_bytes.set(usize::MAX);
    assert_eq!(draft.save(None, 0), Ok(Saved::Overwrote));
    assert_eq!(list_texts(&Draft::new(&store, "key")), [fixture().text]);
}

#[test]
fn similar_drafts_are_described_by_what_differs() {
    let create =
        |line: &str| DocumentEdits::new(&format!("// Clouds\nvoid main() {{\n  {line}\n}}"));
    let (original, first, mut second) = (create("a = 1;"), create("a = 2;"), create("a = 3;"));
    second.set_slider("gain", 0.5);
    let summaries = summarize(&[&first, &second, &DocumentEdits::new("a = 4;")], &[&original.text]);
    assert_eq!(
        summaries.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["a = 2; (4 lines)", "a = 3; (4 lines, gain 0.5)", "a = 4; (1 line)"]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_code_comes_back(code in any_code(), other in any_code()) {
        let store = MemoryStore::default();
        let mut draft = Draft::new(&store, "key");
        draft.save(Some(&code), 7).unwrap();
        draft.archive(&code);
        draft.archive(&other);
        let mut reopened = Draft::new(&store, "key");
        prop_assert_eq!(reopened.load(), Some(code.clone()));
        let mut earlier = reopened.list_earlier();
        prop_assert_eq!(&earlier[0].code, &other);
        prop_assert_eq!(earlier.pop(), Some(Record { code, saved_at: Some(7) }));
    }

    #[test]
    fn a_damaged_draft_is_given_as_text(start in "(noisebook draft [123]\n[0-9]{3} )?", rest in "\\PC{1,20}") {
        let stored = start + &rest;
        prop_assert_eq!(Draft::new(&create_store(&stored), "key").load(), Some(DocumentEdits::new(&stored)));
    }

    /// Each action is a tab, and whether it resets its code or types.
    #[test]
    fn what_a_tab_last_saved_stays_in_storage(
        actions in prop::collection::vec((0..3usize, prop::bool::weighted(0.2)), 1..40),
        capacity_bytes in 60..600usize,
    ) {
        let store = MemoryStore::default();
        store.capacity_bytes.set(capacity_bytes);
        let mut tabs = [(); 3].map(|()| (Draft::new(&store, "key"), None::<DocumentEdits>, None::<DocumentEdits>));
        let mut replaced = Vec::new();
        for (time, (index, is_reset)) in actions.into_iter().enumerate() {
            let (draft, shown, saved) = &mut tabs[index];
            if is_reset {
                shown.take().iter().for_each(|code| draft.archive(code));
                replaced.extend(saved.take());
            } else {
                *shown = Some(DocumentEdits::new(&format!("tab {index} at {time}")));
            }
            if draft.save(shown.as_ref(), time as u32).is_ok() {
                saved.clone_from(shown);
            }
            let reopened = Draft::new(&store, "key");
            let stored: Vec<_> = reopened.peek().map(|code| code.text).into_iter().chain(list_texts(&reopened)).collect();
            let get_time = |text: &str| text[9..].parse::<u32>().unwrap();
            for code in tabs.iter().filter_map(|tab| tab.2.as_ref()) {
                prop_assert!(stored.contains(&code.text), "{code:?} is not in {stored:?}");
            }
            // An edit that storage refused may have been archived in place of the last save.
            for code in &replaced {
                let is_kept = |text: &String| text[..5] == code.text[..5] && get_time(text) >= get_time(&code.text);
                prop_assert!(stored.iter().any(is_kept), "{code:?} is not in {stored:?}");
            }
        }
    }
}
