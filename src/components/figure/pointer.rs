//! Mouse, pen and touch events in a pane or on the difference map.

use crate::components::figure::display::Cursor;
use crate::components::figure::gesture::{Gesture, get_event_uv};
use crate::components::figure::handles;
use crate::components::figure::live_figure::LiveFigure;
use crate::platform::dom;
use figure::{ProbePoint, Sides};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

/// A tap within this fraction of the pane from the pinned point unpins it.
const UNPIN_DISTANCE: f32 = 0.03;

pub fn set_hover(live: &mut LiveFigure, point: Option<ProbePoint>) {
    if live.cursor.map_or(point.is_some(), |cursor| !cursor.is_pinned) {
        live.set_cursor(point.map(|point| Cursor { point, is_pinned: false }));
    }
}

pub fn handle_press(live: &mut LiveFigure, event: &PointerEvent) {
    if let Some(screen) = dom::find_target(event, ".screen").filter(|_| event.button() == 0) {
        _ = screen.set_pointer_capture(event.pointer_id());
        live.gesture = Some(Gesture::new(screen, event, &live.document.state, live.gesture.take()));
    }
}

pub fn handle_move(live: &mut LiveFigure, event: &PointerEvent) {
    let Some(mut gesture) = live.gesture.take() else {
        let screen = dom::find_target(event, ".screen")
            .filter(|_| handles::find_target_index(event).is_none());
        let in_pane = screen.map(|screen| ProbePoint::Pane(get_event_uv(&screen, event)));
        return set_hover(live, in_pane.or_else(|| find_difference_point(live, event)));
    };
    if gesture.track_pointer(event) {
        set_hover(live, None);
        live.update(&|state| gesture.apply(state));
    }
    live.gesture = Some(gesture);
}

pub fn handle_release(live: &mut LiveFigure, event: &PointerEvent) {
    if let Some(gesture) = live.gesture.take().filter(|gesture| gesture.is_tap) {
        toggle_pin(live, ProbePoint::Pane(get_event_uv(&gesture.screen, event)));
    }
}

pub fn handle_click(live: &mut LiveFigure, event: &MouseEvent) {
    if let Some(point) = find_difference_point(live, event) {
        toggle_pin(live, point);
    }
}

fn find_difference_point(live: &LiveFigure, event: &MouseEvent) -> Option<ProbePoint> {
    let map = dom::find_target(event, ".difference-map")?;
    // A plot's map shows magnitudes, and is not laid out as its field is.
    let is_plot = live.document.state.spec.frame.is_plot;
    let sides = if is_plot { Sides::default() } else { live.scheduler.get_sides("") };
    Some(ProbePoint::on_difference_map(get_event_uv(&map, event), &sides))
}

fn toggle_pin(live: &mut LiveFigure, point: ProbePoint) {
    let is_on_pin = |cursor: Cursor| {
        cursor.is_pinned && cursor.point.get_uv().distance(point.get_uv()) < UNPIN_DISTANCE
    };
    let is_unpinning = live.cursor.is_some_and(is_on_pin);
    live.set_cursor((!is_unpinning).then_some(Cursor { point, is_pinned: true }));
}

/// The browser has taken the gesture over as a scroll, so what one finger did is undone.
pub fn cancel_gesture(live: &mut LiveFigure) {
    if let Some(mut gesture) = live.gesture.take()
        && gesture.rewind()
    {
        live.update(&|state| gesture.apply(state));
    }
}

/// A plain wheel scrolls the page. A trackpad's pinch arrives as a wheel with Control held.
pub fn handle_wheel(live: &mut LiveFigure, event: &WheelEvent) {
    let is_zoom =
        (event.ctrl_key() || event.meta_key()) && !live.document.state.spec.frame.is_fixed();
    if let Some(screen) = dom::find_target(event, ".screen").filter(|_| is_zoom) {
        event.prevent_default();
        let amount = (event.delta_y() as f32 / 200.0).clamp(-0.15, 0.15);
        live.zoom((1.0 - amount) / (1.0 + amount), get_event_uv(&screen, event));
    }
}
