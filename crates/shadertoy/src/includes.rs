//! Expands `#include`, which Shadertoy does not have.

use document::DocumentEdits;
use glsl::dialect::write_standalone;

/// Expands the image pass of a shader that has no other tab.
pub fn expand_text(text: &str) -> String {
    write_standalone(text, &|path| noise::glsl::file(path).map(remove_anchors))
}

/// The markers that lessons cut listings at mean nothing elsewhere.
fn remove_anchors(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("// ANCHOR")).collect()
}

/// A pass does not repeat a file that Common includes.
pub(crate) fn expand_tabs(edits: &DocumentEdits) -> DocumentEdits {
    let mut expanded = edits.clone();
    for (tab, text) in edits.list_tabs().filter(|(tab, _)| tab.get_pass().is_some()) {
        let (common, text) = match &edits.setup.common {
            Some(common) => expand_after_common(common, text),
            None => (None, expand_text(text)),
        };
        expanded.setup.common = common;
        expanded.set_text(tab, text);
    }
    expanded
}

/// Expands both as the one source that they are compiled as, and splits the result again.
fn expand_after_common(common: &str, text: &str) -> (Option<String>, String) {
    let mut separator = String::from("// end of Common");
    while common.contains(&separator) {
        separator.push('.');
    }
    let separator = format!("\n{separator}\n");
    let source = expand_text(&[common, &separator, text].concat());
    // An `#include` on Common's last line consumes the line end before the separator.
    let (common, text) = source.split_once(&separator[1..]).unwrap_or((common, text));
    (Some(common.strip_suffix('\n').unwrap_or(common).into()), text.into())
}
