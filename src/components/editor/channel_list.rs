//! A row of pickers for each channel that the active tab reads.

use crate::components::editor::image_library::ImageLibrary;
use crate::components::messages::EditorMessage;
use crate::platform::dom::ElementExt;
use document::setup::{CHANNEL_COUNT, Channel, ChannelSource, ImageReference};
use document::stored_keys::{self as keys, FILE_SOURCE, FILTERS, WRAPS};
use document::{DocumentEdits, EditorTab};
use texture::{BuiltInTexture, TextureKind};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlSelectElement};

/// The value of the option that asks for a file.
pub const CHOOSE_FILE: &str = "choose-file";

pub struct ChannelList {
    element: HtmlElement,
    rows: [HtmlElement; CHANNEL_COUNT],
}

impl ChannelList {
    pub fn new(element: HtmlElement) -> ChannelList {
        element.set_class_name("channels");
        ChannelList { rows: std::array::from_fn(|index| append_row(&element, index)), element }
    }

    /// Each entry of `channels` has its sampler's name. `None` hides that row.
    pub fn render(
        &self,
        channels: [Option<(String, &Channel)>; CHANNEL_COUNT],
        code: &DocumentEdits,
        images: &ImageLibrary,
    ) {
        self.element.set_hidden(channels.iter().all(Option::is_none));
        for (row, entry) in self.rows.iter().zip(channels) {
            row.set_hidden(entry.is_none());
            if let Some((sampler_name, channel)) = entry {
                render_labels(row, &sampler_name);
                render_options(row, &channel.source, code, images);
                render_values(row, channel);
            }
        }
    }
}

fn append_row(list: &HtmlElement, index: usize) -> HtmlElement {
    let row = list.append_element("div");
    row.write_attribute("data-channel", &index.to_string());
    row.set_inner_html(include_str!("channel_row.html"));
    for input in row.query_all("[data-setting]") {
        let setting = input.read_attribute("data-setting");
        input.write_attribute("name", &format!("channel-{index}-{setting}"));
    }
    let groups = row.query_all("optgroup");
    let append_option = |group_index: usize, value: &str, label: &str| {
        let option = groups[group_index].append_element("option");
        option.write_attribute("value", value);
        option.set_text(label);
    };
    let built_ins =
        BuiltInTexture::ALL.into_iter().map(|(texture, _)| (0, ChannelSource::BuiltIn(texture)));
    let passes = EditorTab::ALL
        .into_iter()
        .filter_map(|(tab, _)| Some((1, ChannelSource::Pass(tab.get_pass()?))));
    let others = [(2, ChannelSource::Keyboard), (2, ChannelSource::Empty)];
    for (group_index, source) in built_ins.chain(passes).chain(others) {
        append_option(group_index, keys::get_source_key(&source), &source.to_string());
    }
    append_option(2, FILE_SOURCE, "");
    append_option(2, CHOOSE_FILE, "Your image…");
    row
}

fn render_labels(row: &HtmlElement, sampler_name: &str) {
    let name_element = row.query_required("code");
    if name_element.read_text() != sampler_name {
        name_element.set_text(sampler_name);
        let labels = [
            EditorMessage::SourceLabel { sampler_name },
            EditorMessage::FilterLabel { sampler_name },
            EditorMessage::WrapLabel { sampler_name },
            EditorMessage::FlipLabel { sampler_name },
        ];
        for (input, label) in row.query_all("[data-setting]").iter().zip(labels) {
            input.write_attribute("aria-label", &label.to_string());
        }
    }
}

fn render_options(
    row: &HtmlElement,
    source: &ChannelSource,
    code: &DocumentEdits,
    images: &ImageLibrary,
) {
    // Safari shows hidden options.
    let set_available = |value: &str, is_available: bool| {
        let option = row.query_required(&format!("option[value={value}]"));
        option.set_hidden(!is_available);
        option.set_boolean_attribute("disabled", !is_available);
        option
    };
    for (tab, key) in EditorTab::ALL.into_iter().filter(|(tab, _)| tab.get_pass().is_some()) {
        set_available(key, code.get_text(tab).is_some());
    }
    let label = match source {
        ChannelSource::Image(ImageReference { key, file_name }) if images.is_missing(key) => {
            Some(EditorMessage::MissingImageLabel { file_name }.to_string())
        }
        ChannelSource::Image(image) => Some(image.file_name.clone()),
        _ => None,
    };
    set_available(FILE_SOURCE, label.is_some()).update_text(&label.unwrap_or_default());
}

fn render_values(row: &HtmlElement, channel: &Channel) {
    let values = [
        keys::get_source_key(&channel.source),
        keys::get_key(&FILTERS, channel.sampler.filter),
        keys::get_key(&WRAPS, channel.sampler.wrap),
    ];
    for (select, value) in row.query_all("select").iter().zip(values) {
        let select: &HtmlSelectElement = select.unchecked_ref();
        if select.value() != value {
            select.set_value(value);
        }
    }
    let is_picture = matches!(channel.source, ChannelSource::BuiltIn(_) | ChannelSource::Image(_));
    let flip_input = row.query_input("[data-setting=flip]");
    flip_input.set_disabled(!is_picture || channel.get_kind() != TextureKind::Image);
    flip_input.set_checked(channel.is_flipped && !flip_input.disabled());
}
