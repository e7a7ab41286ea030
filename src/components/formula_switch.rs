//! The Portable/Classic switch.

use crate::platform::dom::{self, ElementExt};
use crate::platform::history::UrlParts;
use figure::link;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

const RADIOS: &str = "input[name=formulas]";

/// Whether the reader has chosen the classic formulas, if `event` is a change of the switch.
pub fn read_choice(event: &Event) -> Option<bool> {
    Some(dom::find_target_input(event, RADIOS)?.value() == "classic")
}

/// Also makes each link to another page that has the switch open with the same choice.
pub fn render(is_classic: bool) {
    let (root, value) = (dom::get_root(), if is_classic { "classic" } else { "portable" });
    root.write_attribute("data-formulas", value);
    for radio in root.query_all(RADIOS).into_iter().map(JsCast::unchecked_into::<HtmlInputElement>)
    {
        radio.set_checked(radio.value() == value);
    }
    for anchor in root.query_all("a[data-keeps-formulas]") {
        let url = UrlParts::parse(&anchor.read_attribute("href"));
        anchor.write_attribute(
            "href",
            &UrlParts { query: link::write(is_classic, &[]), ..url }.join(),
        );
    }
}
