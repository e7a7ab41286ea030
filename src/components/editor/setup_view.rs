//! The controls that only the picture playground's editor has.

use crate::components::editor::channel_list::ChannelList;
use crate::components::editor::image_library::{ChannelId, ImageLibrary};
use crate::components::editor::origin_view::OriginView;
use crate::components::editor::size_field::SizeField;
use crate::components::editor::tab_bar::TabBar;
use crate::platform::dom::{self, ElementExt};
use document::setup::PassId;
use document::{DocumentEdits, EditorTab};
use web_sys::HtmlElement;

const JSON_BUTTON_HTML: &str = r#"<button type="button" data-pad="json" title="Save every tab as Shadertoy JSON">JSON</button>"#;

pub struct SetupView {
    pub tab_bar: TabBar,
    pub size_field: SizeField,
    pub origin_view: OriginView,
    channel_list: ChannelList,
    /// The channels that compiled code reads, each with its sampler's name.
    pub used_channels: Vec<(PassId, usize, String)>,
    pub error_tabs: Vec<EditorTab>,
    /// The channel that the open file dialog is for.
    pub file_target: Option<ChannelId>,
}

impl SetupView {
    /// Inserts the controls into an editor's element.
    pub fn new(container: &HtmlElement) -> SetupView {
        let insert_after = |selector, html| {
            _ = container.query_required(selector).insert_adjacent_html("afterend", html);
        };
        insert_after(".pad-tools", include_str!("setup_bar.html"));
        insert_after("[data-pad=save]", JSON_BUTTON_HTML);
        let set_title = |selector, title| container.query_required(selector).set_title(title);
        set_title(
            "[data-pad=save]",
            "Save a .frag file, or Shadertoy JSON if there are tabs or channels",
        );
        set_title(
            "label:has([type=file])",
            "Open a shader, Shadertoy JSON or an image, or drop one here",
        );
        let [channels, origin] = ["div"; 2].map(dom::create_element);
        _ = container.query_required(".pad-editor").after_with_node_2(&channels, &origin);
        let bar = container.query_required(".setup-bar");
        SetupView {
            size_field: SizeField::new(&bar),
            tab_bar: TabBar::new(bar),
            origin_view: OriginView::new(origin),
            channel_list: ChannelList::new(channels),
            used_channels: Vec::new(),
            error_tabs: Vec::new(),
            file_target: None,
        }
    }

    pub fn render(&mut self, code: &DocumentEdits, active_tab: EditorTab, images: &ImageLibrary) {
        self.tab_bar.render(code, active_tab, &self.error_tabs);
        self.size_field.render(code.setup.size);
        self.origin_view.render(code);
        let channels = std::array::from_fn(|index| {
            let pass = active_tab.get_pass()?;
            Some((self.find_sampler_name(code, (pass, index))?, &code.get_channels(pass)?[index]))
        });
        self.channel_list.render(channels, code, images);
    }

    /// Code with errors counts as reading the channels that it names, since a source of the wrong
    /// kind may be the error.
    fn find_sampler_name(&self, code: &DocumentEdits, (pass, index): ChannelId) -> Option<String> {
        let used = self.used_channels.iter().find(|used| (used.0, used.1) == (pass, index));
        used.map(|(_, _, name)| name.clone()).or_else(|| {
            let (name, text) = (format!("iChannel{index}"), code.get_text(EditorTab::Pass(pass))?);
            (!self.error_tabs.is_empty() && text.contains(&name)).then_some(name)
        })
    }
}
