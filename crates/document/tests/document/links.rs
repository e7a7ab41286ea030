use crate::support::{any_code, create_multipass_fixture, fixture, seeded, with_fixed_size};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use figure::url_repair::repair_link;
use miniz_oxide::deflate::compress_to_vec_zlib;
use noisebook_document::link::{LinkError, read, write};
use noisebook_document::{DocumentEdits, EditorTab};
use proptest::prelude::*;

const VERSION_1: &str = include_str!("fixtures/version-1.link").trim_ascii();
const VERSION_2: &str = include_str!("fixtures/version-2.link").trim_ascii();

#[test]
fn a_link_of_version_1_opens() {
    assert_eq!(read(VERSION_1), Ok(("shader".into(), with_fixed_size(fixture()))));
    for figure in ["plot", "stripes"] {
        let link = VERSION_1.replace("in=shader", &format!("in={figure}"));
        assert_eq!(read(&link), Ok((figure.into(), fixture())));
    }
}

#[test]
fn a_link_of_version_2_opens() {
    assert_eq!(read(VERSION_2), Ok(("shader".into(), create_multipass_fixture())));
}

#[test]
fn a_link_without_a_setup_holds_only_the_text() {
    let packed = BASE64.encode(compress_to_vec_zlib(fixture().text.as_bytes(), 9));
    assert_eq!(
        write("shader", &fixture()),
        Ok(format!("#code=2&in=shader&set=gain:0.25&z={packed}"))
    );
}

#[test]
fn each_tab_may_have_the_maximum_length() {
    let mut code = DocumentEdits::default();
    for (tab, _) in EditorTab::ALL {
        code.set_text(tab, "x;\n\t".repeat(DocumentEdits::MAX_BYTES / 4));
    }
    assert!(read(&write("shader", &code).unwrap()) == Ok(("shader".into(), code.clone())));
    code.set_text(EditorTab::Common, " ".repeat(DocumentEdits::MAX_BYTES + 1));
    assert_eq!(write("shader", &code), Err(LinkError::TooLong));
}

#[test]
fn an_invalid_setup_is_damage() {
    for setup in [
        r#"{"size":[0,1]}"#,
        r#"{"size":[4097,1]}"#,
        r#"{"channels":[null]}"#,
        r#"{"buffer-a":1}"#,
        "[]",
        "{",
    ] {
        let packed = BASE64.encode(compress_to_vec_zlib(&[b"x\xff", setup.as_bytes()].concat(), 1));
        assert_eq!(
            read(&format!("#code=2&in=shader&z={packed}")),
            Err(LinkError::Damaged),
            "{setup}"
        );
    }
}

#[test]
fn escapes_padding_and_appended_text_are_ignored() {
    for ending in ["", "=", "==", "%3D%3D", ").", "?utm_source=mail", "&fbclid=x"] {
        let forwarded = VERSION_1.replace(':', "%3A").replace('&', "&amp;") + ending;
        assert_eq!(read(&repair_link(&forwarded)), read(VERSION_1), "{forwarded}");
    }
}

#[test]
fn a_link_cut_anywhere_is_known_to_be() {
    for link in [VERSION_1, VERSION_2] {
        for length in 0..link.len() {
            assert_eq!(read(&link[..length]), Err(LinkError::Damaged), "{length}");
        }
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(read(&VERSION_1.replace("code=1", "code=3")), Err(LinkError::NewerVersion));
}

#[test]
fn inflation_stops_at_the_limit() {
    let link = |length| write("shader", &DocumentEdits::new(&" ".repeat(length)));
    assert!(read(&link(DocumentEdits::MAX_BYTES).unwrap()).is_ok());
    assert_eq!(link(DocumentEdits::MAX_BYTES + 1), Err(LinkError::TooLong));
    for length in [DocumentEdits::MAX_BYTES + 1, 5 << 20] {
        let packed = BASE64.encode(compress_to_vec_zlib(&vec![b' '; length], 1));
        assert_eq!(read(&format!("#code=1&in=shader&z={packed}")), Err(LinkError::TooLong));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_code_comes_back(code in any_code()) {
        let link = write("a-b", &code).unwrap();
        prop_assert!(link[1..].bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&:,.-_".contains(&byte)));
        prop_assert_eq!(read(&repair_link(&link)), Ok(("a-b".into(), code)));
    }

    #[test]
    fn a_mangled_link_never_gives_other_text(at in 0..VERSION_1.len(), cut in 0..3usize, junk in "\\PC{0,3}") {
        let mut link = VERSION_1.to_owned();
        link.replace_range(at..(at + cut).min(link.len()), &junk);
        if let Ok((_, code)) = read(&link) {
            prop_assert_eq!(code.text, fixture().text);
        }
    }
}
