//! The frame counter, with Step and Restart, for a shader that has buffers.

use crate::components::messages::SessionMessage;
use crate::platform::dom::{self, ElementExt};
use web_sys::{Event, HtmlElement};

const HTML: &str = r#"<span class="frames" hidden><span></span><button type="button" data-frame="step" title="Run the buffers once more">Step</button><button type="button" data-frame="restart" title="Clear the buffers, and return to frame 0">Restart</button></span>"#;

pub enum FrameCommand {
    Step,
    Restart,
}

pub fn insert(figure: &HtmlElement) {
    _ = figure.query_required(".controls .tools").insert_adjacent_html("afterbegin", HTML);
}

/// `None` hides the controls.
pub fn render(figure: &HtmlElement, frame_index: Option<u32>) {
    let controls = figure.query_required(".frames");
    controls.set_boolean_attribute("hidden", frame_index.is_none());
    if let Some(index) = frame_index {
        controls.query_required("span").update_text(&SessionMessage::Frame { index }.to_string());
    }
}

pub fn read_command(event: &Event) -> Option<FrameCommand> {
    let button = dom::find_target(event, "[data-frame]").filter(|_| event.type_() == "click")?;
    let is_step = button.read_attribute("data-frame") == "step";
    Some(if is_step { FrameCommand::Step } else { FrameCommand::Restart })
}
