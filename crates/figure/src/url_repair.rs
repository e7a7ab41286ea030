//! Undoes what chat and mail programs do to a link that they pass on.

use percent_encoding::percent_decode_str;

/// The start of a fragment that holds code.
pub const CODE_PREFIX: &str = "#code=";

/// The punctuation of a surrounding sentence, as a browser encodes it. The last are `。`, `）` and `”`.
const TRAILING_PUNCTUATION: &str =
    ". , ; : ! ? * ' ) ] > \" %20 %22 %27 %29 %3E %E3%80%82 %EF%BC%89 %E2%80%9D";

/// Takes and returns a URL's query and fragment together, from the `?` or the `#` on.
pub fn repair_link(suffix: &str) -> String {
    let mut suffix = suffix;
    while let Some(rest) = TRAILING_PUNCTUATION.split(' ').find_map(|end| suffix.strip_suffix(end))
    {
        suffix = rest;
    }
    let (query, fragment) = suffix.split_at(find_fragment(suffix));
    // A query with no `=` was escaped whole. Any other has only its values escaped.
    let query = if query.contains('=') { query.replace("%252", "%2") } else { decode(query) };
    let fragment = Some(decode(&decode(fragment)))
        .filter(|decoded| decoded.starts_with(CODE_PREFIX))
        // Line wrapping adds white space, and Markdown escapes underscores.
        .map_or(fragment.into(), |code| code.replace([' ', '\r', '\n', '\\'], ""));
    let mut repaired = query + &fragment;
    for escaped_ampersand in ["&amp%3B", "&amp;"] {
        while repaired.contains(escaped_ampersand) {
            repaired = repaired.replace(escaped_ampersand, "&");
        }
    }
    repaired
}

/// The fragment's index, also where its `#` has been escaped into the query.
fn find_fragment(suffix: &str) -> usize {
    suffix.find('#').or_else(|| suffix.find("%23code")).unwrap_or(suffix.len())
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}
