//! The mouse button and the keyboard, as a shader reads them.

use crate::components::figure::gesture::get_event_uv;
use crate::components::figure::live_figure::LiveFigure;
use crate::platform::dom;
use figure::State;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};
use workbench::playground::keyboard::Keyboard;
use workbench::playground::picture::{self, MouseButton};

pub const EVENT_TYPES: [&str; 6] =
    ["pointerdown", "pointerup", "pointercancel", "keydown", "keyup", "focusout"];

#[derive(Default)]
pub struct Devices {
    /// Whether the code reads each.
    pub uses_mouse: bool,
    pub uses_keyboard: bool,
    pub keyboard: Keyboard,
    /// While the button is down: the state before it was pressed.
    state_before_press: Option<State>,
    /// Whether no frame has yet followed the press.
    is_new_press: bool,
}

impl Devices {
    pub fn get_button(&self) -> MouseButton {
        match self.state_before_press {
            _ if self.is_new_press => MouseButton::Pressed,
            Some(_) => MouseButton::Held,
            None => MouseButton::Released,
        }
    }

    /// Call once a frame has been made with this state.
    pub fn end_frame(&mut self) {
        self.is_new_press = false;
        self.keyboard.end_frame();
    }

    /// Comes before the figure's own handling, whose drag then moves the mouse from the press.
    pub fn handle_event(&mut self, event: &Event, live: &mut LiveFigure) {
        match event.type_().as_str() {
            "pointerdown" => self.press_button(event.unchecked_ref(), live),
            "pointerup" => self.state_before_press = None,
            // The browser has taken a touch over as a scroll.
            "pointercancel" => {
                if let Some(earlier) = self.state_before_press.take() {
                    live.abandon_gesture();
                    live.update(&|state| picture::restore_mouse(state, &earlier));
                }
            }
            "focusout" => self.keyboard.release_all(),
            _ => self.handle_key(event.unchecked_ref()),
        }
        // While time is stopped, no frame comes to end a press.
        if !live.scheduler.is_playing() && !event.type_().ends_with("down") {
            self.end_frame();
        }
    }

    /// With Shift, a click only picks a pixel for the debugger.
    fn press_button(&mut self, event: &MouseEvent, live: &mut LiveFigure) {
        let is_press = self.uses_mouse && event.button() == 0 && !event.shift_key();
        if let Some(screen) = dom::find_target(event, ".screen").filter(|_| is_press) {
            self.state_before_press.get_or_insert_with(|| live.document.state.clone());
            self.is_new_press = true;
            live.update(&|state| picture::press_mouse(state, get_event_uv(&screen, event)));
        }
    }

    fn handle_key(&mut self, event: &KeyboardEvent) {
        let Ok(key_code) = u8::try_from(event.key_code()) else { return };
        if event.type_() == "keyup" {
            return self.keyboard.release(key_code);
        }
        let is_for_picture = dom::find_target(event, ".screen").is_some()
            && dom::find_target(event, ".handle").is_none();
        if self.uses_keyboard && is_for_picture {
            self.keyboard.press(key_code);
            let is_for_browser = event.ctrl_key() || event.meta_key() || event.alt_key();
            let is_typing_key =
                event.key().chars().count() == 1 || event.key().starts_with("Arrow");
            if is_typing_key && !is_for_browser {
                event.prevent_default();
                event.stop_propagation();
            }
        }
    }
}
