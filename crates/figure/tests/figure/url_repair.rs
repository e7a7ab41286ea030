use crate::seeded;
use noisebook_figure::link::{append_settings, parse_query};
use noisebook_figure::url_repair::repair_link;
use proptest::prelude::*;

const QUERY: &str = "?v=1&a.view=-3,1.5,2&a.gain=0.3";
const CODE: &str = "#code=1&in=a&set=gain:0.5,n:2&z=eJ_x-L";

fn escape(text: &str) -> String {
    let escape = |character: char| match character {
        '#' | '=' | '&' | ':' | ',' | '%' => format!("%{:02x}", character as u32),
        _ => character.into(),
    };
    text.chars().map(escape).collect()
}

#[test]
fn a_forwarded_link_is_restored() {
    for link in [QUERY.into(), CODE.into(), [QUERY, CODE].concat(), [QUERY, "#step-one"].concat()] {
        for forwarded in [
            link.clone(),
            link.replace('&', "&amp;"),
            link.replace('&', "&amp;amp;"),
            link.replace('&', "&amp%3B"),
            link.replace('_', "\\_"),
            format!("{link}."),
            format!("{link})."),
            format!("{link}%3E,"),
            format!("{link}%E3%80%82"),
        ] {
            assert_eq!(repair_link(&forwarded), link, "{forwarded}");
        }
    }
}

#[test]
fn an_escaped_query_or_fragment_is_restored() {
    let link = [QUERY, CODE].concat();
    for forwarded in [
        format!("{QUERY}#{}", escape(&CODE[1..])),
        format!("{QUERY}#{}", escape(&escape(&CODE[1..]))),
        format!("{QUERY}{}", escape(CODE)),
        format!("{QUERY}{}", CODE.replace(':', "%3a").replace("x-L", "x%20-%0AL")),
        escape(&link),
    ] {
        assert_eq!(repair_link(&forwarded), link, "{forwarded}");
    }
    assert_eq!(parse_query(&repair_link(&QUERY.replace(',', "%252C"))), parse_query(QUERY));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_page_setting_survives_its_link(name in "[a-z_ 잡&=+<.#]{0,8}[a-z.]") {
        let query = repair_link(&append_settings(String::new(), &[("name", name.clone())]));
        prop_assert_eq!(parse_query(&query), [("v".into(), "1".into()), ("name".into(), name)]);
    }

    #[test]
    fn a_repaired_link_never_grows(suffix in "[?#]([a-z=&.;#%0-9]|amp;|code=){0,30}") {
        let repaired = repair_link(&suffix);
        prop_assert!(repaired.chars().count() <= suffix.len());
    }
}
