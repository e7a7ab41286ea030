//! The keys that links, drafts and the editor's inputs use for a channel's settings.

use crate::setup::{ChannelSource, PassId};
use crate::tab::EditorTab;
use texture::{BuiltInTexture, Filter, Wrap};

pub const FILTERS: [(Filter, &str); 3] =
    [(Filter::Nearest, "nearest"), (Filter::Linear, "linear"), (Filter::Mipmap, "mipmap")];
pub const WRAPS: [(Wrap, &str); 3] =
    [(Wrap::Clamp, "clamp"), (Wrap::Repeat, "repeat"), (Wrap::Mirror, "mirror")];

/// The source key of every supplied image.
pub const FILE_SOURCE: &str = "file";
const EMPTY_SOURCE: &str = "empty";
const KEYBOARD_SOURCE: &str = "keyboard";

/// Empty if `table` does not have `value`.
pub fn get_key<T: PartialEq>(table: &[(T, &'static str)], value: T) -> &'static str {
    table.iter().find(|(other, _)| *other == value).map_or("", |(_, key)| key)
}

pub fn parse_key<T: Copy>(table: &[(T, &str)], key: &str) -> Option<T> {
    table.iter().find(|(_, other)| *other == key).map(|(value, _)| *value)
}

pub fn get_pass_key(pass: PassId) -> &'static str {
    get_key(&EditorTab::ALL, EditorTab::Pass(pass))
}

pub fn parse_pass_key(key: &str) -> Option<PassId> {
    parse_key(&EditorTab::ALL, key)?.get_pass()
}

pub fn get_source_key(source: &ChannelSource) -> &'static str {
    match source {
        ChannelSource::Empty => EMPTY_SOURCE,
        ChannelSource::BuiltIn(texture) => get_key(&BuiltInTexture::ALL, *texture),
        ChannelSource::Keyboard => KEYBOARD_SOURCE,
        ChannelSource::Pass(pass) => get_pass_key(*pass),
        ChannelSource::Image(_) => FILE_SOURCE,
    }
}

/// `None` for [`FILE_SOURCE`], which does not say which image.
pub fn parse_source_key(key: &str) -> Option<ChannelSource> {
    match key {
        EMPTY_SOURCE => Some(ChannelSource::Empty),
        KEYBOARD_SOURCE => Some(ChannelSource::Keyboard),
        _ => parse_key(&BuiltInTexture::ALL, key)
            .map(ChannelSource::BuiltIn)
            .or_else(|| parse_pass_key(key).map(ChannelSource::Pass)),
    }
}
