//! The output size in the URL's query: `?size=1920x1080`.

use crate::components::editor::editor_view::EditorView;
use crate::components::messages::EditorMessage;
use crate::components::notice;
use crate::platform::history;
use document::size;

pub const KEY: &str = "size";

/// Shows the query's size, or reports that it is invalid. Returns whether the size has changed.
pub fn apply_query(editor: &mut EditorView) -> bool {
    let entries = figure::link::parse_query(&history::get_url().query);
    let Some((_, text)) = entries.iter().rfind(|(key, _)| key == KEY) else { return false };
    size::parse(text)
        .inspect_err(|&error| notice::show(&EditorMessage::SizeIgnored { text, error }.to_string()))
        .is_ok_and(|size| editor.show_size(Some(size)))
}
