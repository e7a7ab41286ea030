//! A text area for each tab, so that each has its own undo history, caret and scroll position.

use crate::components::editor::text_area::TextArea;
use crate::platform::code_mirror::CodeMirrorEvent;
use crate::platform::dom::{self, ElementExt};
use crate::platform::runtime::Emitter;
use document::EditorTab;
use web_sys::{Element, HtmlElement};

const SCROLLER: &str = ".cm-scroller";

struct InactiveArea {
    tab: EditorTab,
    area: TextArea,
    /// Detached from the page, which resets its scroll position.
    element: HtmlElement,
    scroll_top: i32,
}

pub struct TabAreas {
    inactive_areas: Vec<InactiveArea>,
    emitter: Emitter<(EditorTab, CodeMirrorEvent)>,
}

impl TabAreas {
    pub fn new(emitter: Emitter<(EditorTab, CodeMirrorEvent)>) -> TabAreas {
        TabAreas { inactive_areas: Vec::new(), emitter }
    }

    pub fn create_area(&self, tab: EditorTab, element: HtmlElement, text: &str) -> TextArea {
        TextArea::new(element, text, self.emitter.map(move |event| (tab, event)))
    }

    pub fn find_inactive_area(&mut self, tab: EditorTab) -> Option<&mut TextArea> {
        self.inactive_areas.iter_mut().find(|other| other.tab == tab).map(|found| &mut found.area)
    }

    /// Replaces `active`, which is in `container` and belongs to `old_tab`, with the area of `new_tab`.
    pub fn swap_areas(
        &mut self,
        container: &Element,
        active: &mut TextArea,
        [old_tab, new_tab]: [EditorTab; 2],
        new_text: &str,
    ) {
        let index = self.inactive_areas.iter().position(|other| other.tab == new_tab);
        let new = index.map(|index| self.inactive_areas.swap_remove(index)).unwrap_or_else(|| {
            let element = dom::create_element("div");
            element.set_class_name("pad-editor");
            element.append_element("pre").set_tab_index(0);
            let area = self.create_area(new_tab, element.clone(), new_text);
            InactiveArea { tab: new_tab, area, element, scroll_top: 0 }
        });
        let element = container.query_required(".pad-editor");
        let scroll_top = element.query(SCROLLER).map_or(0, |scroller| scroller.scroll_top());
        _ = element.replace_with_with_node_1(&new.element);
        new.element
            .query(SCROLLER)
            .iter()
            .for_each(|scroller| scroller.set_scroll_top(new.scroll_top));
        let area = std::mem::replace(active, new.area);
        self.inactive_areas.push(InactiveArea { tab: old_tab, area, element, scroll_top });
    }
}
