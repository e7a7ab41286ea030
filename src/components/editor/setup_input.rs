//! Handles the tab bar, the size field and the channels' pickers.

use crate::components::editor::channel_list::CHOOSE_FILE;
use crate::components::editor::editor_view::EditorView;
use crate::components::editor::image_library::ChannelId;
use crate::components::messages::EditorMessage;
use crate::platform::dom::{self, ElementExt};
use document::setup::{Channel, ChannelSource};
use document::stored_keys::{self as keys, FILTERS, WRAPS};
use document::{EditorTab, size};
use texture::{Filter, Sampler, Wrap};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement};

pub fn handle_click(editor: &mut EditorView, event: &Event) -> Option<()> {
    let view = editor.setup_view.as_mut()?;
    // The click that opens a channel's file dialog is not the reader's own.
    if event.is_trusted() && dom::find_target(event, ".pad-tools").is_some() {
        view.file_target = None;
    }
    let button = dom::find_target(event, "[data-setup]")?;
    match button.read_attribute("data-setup").as_str() {
        "list-tabs" => {
            view.tab_bar.set_menu_open(!view.tab_bar.is_menu_open());
            return None;
        }
        "add-tab" => {
            let tab = keys::parse_key(&EditorTab::ALL, &button.read_attribute("value"))?;
            view.tab_bar.set_menu_open(false);
            editor.code.add_tab(tab);
            editor.save_draft();
            editor.select_tab(tab);
        }
        _ => {
            let (tab, mut code) = (editor.active_tab, editor.code.clone());
            code.remove_tab(tab);
            editor.replace_code(code, &EditorMessage::TabRemoved { tab }.to_string());
            editor.needs_archiving = true;
        }
    }
    editor.update_setup();
    // The button is now hidden.
    editor.setup_view.as_ref()?.tab_bar.focus_active_tab();
    Some(())
}

pub fn handle_change(editor: &mut EditorView, event: &Event) -> Option<()> {
    let target = dom::find_target(event, "input, select")?;
    let value = match target.dyn_ref::<HtmlSelectElement>() {
        Some(select) => select.value(),
        None => target.unchecked_ref::<HtmlInputElement>().value(),
    };
    match target.read_attribute("name").as_str() {
        "tab" => editor.select_tab(keys::parse_key(&EditorTab::ALL, &value)?),
        "size" | "size-preset" => change_size(editor, &value)?,
        _ => {
            let index = dom::find_target(event, "[data-channel]")?.read_attribute("data-channel");
            let id = (editor.active_tab.get_pass()?, index.parse().ok()?);
            change_channel(editor, id, &target.read_attribute("data-setting"), &value)?;
        }
    }
    Some(())
}

fn change_size(editor: &mut EditorView, text: &str) -> Option<()> {
    let field = &mut editor.setup_view.as_mut()?.size_field;
    let parsed = (!text.trim().is_empty()).then(|| size::parse(text)).transpose();
    let size = parsed.inspect_err(|error| field.show_error(*error)).ok()?;
    field.show_size(size);
    if std::mem::replace(&mut editor.code.setup.size, size) != size {
        editor.save_draft();
    }
    Some(())
}

fn change_channel(
    editor: &mut EditorView,
    id: ChannelId,
    setting: &str,
    value: &str,
) -> Option<()> {
    let channel = editor.code.get_channels_mut(id.0)?.get_mut(id.1)?;
    match setting {
        "source" if value == CHOOSE_FILE => {
            editor.setup_view.as_mut()?.file_target = Some(id);
            // The picker shows the old source until a file arrives.
            editor.is_setup_dirty = true;
            editor.element.query_required("[type=file]").click();
            return None;
        }
        "source" => set_source(channel, keys::parse_source_key(value)?),
        "filter" => channel.sampler.filter = keys::parse_key(&FILTERS, value)?,
        "wrap" => channel.sampler.wrap = keys::parse_key(&WRAPS, value)?,
        _ => channel.is_flipped = !channel.is_flipped,
    }
    editor.save_draft();
    Some(())
}

/// A source of another variant gets the settings that suit it.
pub fn set_source(channel: &mut Channel, source: ChannelSource) {
    if std::mem::discriminant(&source) != std::mem::discriminant(&channel.source) {
        channel.sampler = match source {
            ChannelSource::Pass(_) => Sampler { filter: Filter::Linear, wrap: Wrap::Clamp },
            ChannelSource::Keyboard => Sampler { filter: Filter::Nearest, wrap: Wrap::Clamp },
            _ => Sampler::default(),
        };
        channel.is_flipped = matches!(source, ChannelSource::Image(_));
    }
    channel.source = source;
}
