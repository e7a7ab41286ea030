use crate::support::{create_multipass_fixture, seeded};
use noisebook_document::EditorTab;
use noisebook_document::setup::{ChannelSource, PassId};
use noisebook_document::size::{self, SizeError};
use noisebook_document::summary::summarize;
use proptest::prelude::*;

const BUFFER_B: EditorTab = EditorTab::Pass(PassId::Buffer(1));

#[test]
fn removing_a_buffer_disconnects_its_readers() {
    let mut code = create_multipass_fixture();
    code.remove_tab(BUFFER_B);
    code.remove_tab(EditorTab::IMAGE);
    let tabs: Vec<_> = code.list_tabs().map(|(tab, _)| tab).collect();
    assert_eq!(tabs, [EditorTab::Common, EditorTab::IMAGE]);
    assert_eq!(code.setup.image_channels[0].source, ChannelSource::Empty);
}

#[test]
fn adding_an_existing_tab_keeps_its_text() {
    let mut code = create_multipass_fixture();
    code.add_tab(BUFFER_B);
    assert_eq!(code, create_multipass_fixture());
}

#[test]
fn a_summary_finds_a_difference_in_any_tab() {
    let (original, mut changed) = (create_multipass_fixture(), create_multipass_fixture());
    changed.set_text(BUFFER_B, "float speed;".into());
    assert_eq!(summarize(&[&changed, &original], &[])[0].excerpt, "float speed;");
}

#[test]
fn a_size_is_read_as_people_type_it() {
    for text in [
        "1920x1080",
        "1920X1080",
        " 1920 × 1080 ",
        "1920*1080",
        "1920, 1080",
        "1920 1080",
        "1920 by 1080",
        "1920px x 1080px",
        "１９２０ｘ１０８０",
        "1920\u{3000}×\u{a0}1080",
    ] {
        assert_eq!(size::parse(text), Ok([1920, 1080]), "{text}");
    }
}

#[test]
fn an_invalid_size_is_refused_with_its_cause() {
    for text in ["", "1920", "x", "1920x", "1x2x3", "-1x5", "+1x5", "1.5x2", "1e3x2", "large"] {
        assert_eq!(size::parse(text), Err(SizeError::Syntax), "{text}");
    }
    for text in ["0x1", "1x4097", "99999999999999999999x1"] {
        assert_eq!(size::parse(text), Err(SizeError::OutOfRange), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_formatted_size_is_parsed(sides in [1..=size::MAX_SIDE, 1..=size::MAX_SIDE]) {
        prop_assert_eq!(size::parse(&size::format(sides)), Ok(sides));
    }
}
