//! A press, drag or pinch in a pane, and the state that follows from it.

use crate::components::figure::handles;
use figure::State;
use figure::prelude::{Vec2, vec2};
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

/// A press that moves less than this fraction of the pane is a tap.
const TAP_SLOP: f32 = 0.012;
/// A finger must move this many CSS pixels, and more sideways than vertically, to start a pan.
const TOUCH_PAN_THRESHOLD: f32 = 12.0;

struct Touch {
    id: i32,
    start: Vec2,
    current: Vec2,
}

/// Each move is applied to the initial state, so that rounding errors do not accumulate.
pub struct Gesture {
    pub screen: HtmlElement,
    pub is_tap: bool,
    initial_state: State,
    touches: Vec<Touch>,
    /// The index of the handle being dragged, and its initial position.
    handle: Option<(usize, Vec2)>,
    /// Whether the browser may still turn this gesture into a scroll of the page.
    may_scroll: bool,
}

pub fn get_event_uv(screen: &HtmlElement, event: &MouseEvent) -> Vec2 {
    let bounds = screen.get_bounding_client_rect();
    let u = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
    let v = (bounds.bottom() - f64::from(event.client_y())) / bounds.height();
    vec2(u as f32, v as f32)
}

impl Gesture {
    /// A second finger on the same pane continues `previous` as a pinch.
    pub fn new(
        screen: HtmlElement,
        event: &PointerEvent,
        state: &State,
        previous: Option<Gesture>,
    ) -> Gesture {
        let previous = previous.filter(|gesture| gesture.screen == screen && !event.is_primary());
        let (mut touches, uv) =
            (previous.map_or(Vec::new(), |gesture| gesture.touches), get_event_uv(&screen, event));
        touches.iter_mut().for_each(|touch| touch.start = touch.current);
        touches.push(Touch { id: event.pointer_id(), start: uv, current: uv });
        let index = handles::find_target_index(event).filter(|_| touches.len() == 1);
        let handle = index.and_then(|index| Some((index, handles::get_uv(state, index)?)));
        let is_tap = touches.len() == 1 && handle.is_none();
        let may_scroll = is_tap && event.pointer_type() != "mouse";
        Gesture { screen, is_tap, initial_state: state.clone(), touches, handle, may_scroll }
    }

    /// Returns whether the gesture should now be applied.
    pub fn track_pointer(&mut self, event: &PointerEvent) -> bool {
        let Some(touch) = self.touches.iter_mut().find(|touch| touch.id == event.pointer_id())
        else {
            return false;
        };
        touch.current = get_event_uv(&self.screen, event);
        let offset = touch.current - touch.start;
        self.is_tap &= offset.length() < TAP_SLOP;
        if self.may_scroll {
            let size = vec2(self.screen.client_width() as f32, self.screen.client_height() as f32);
            let distance = (offset * size).abs();
            self.may_scroll = distance.x <= distance.y.max(TOUCH_PAN_THRESHOLD);
        }
        !self.is_tap && !self.may_scroll
    }

    /// Returns a single finger to its start. Returns whether applying that would undo anything.
    pub fn rewind(&mut self) -> bool {
        let [touch] = &mut self.touches[..] else { return false };
        touch.current = touch.start;
        !self.may_scroll
    }

    pub fn apply(&self, state: &mut State) {
        let (frame, initial) = (&state.spec.frame, &self.initial_state);
        match (&self.touches[..], self.handle) {
            ([touch, ..], Some((index, position))) => {
                handles::drag_handle(state, index, position + touch.current - touch.start)
            }
            ([touch], None) if frame.is_fixed() => {
                state.values = initial.values.clone();
                state.change(|figure| figure.turn(touch.current - touch.start));
            }
            ([touch], None) => state.view = frame.panned(initial.view, touch.current - touch.start),
            ([first, second, ..], None) => {
                let get_span =
                    |a: Vec2, b: Vec2| ((a - b) * vec2(frame.aspect, 1.0)).length().max(0.01);
                let factor =
                    get_span(first.current, second.current) / get_span(first.start, second.start);
                let centre = first.start.midpoint(second.start);
                let zoomed = frame.zoomed(initial.view, factor, centre);
                state.view = frame.panned(zoomed, first.current.midpoint(second.current) - centre);
            }
            ([], _) => {}
        }
    }
}
