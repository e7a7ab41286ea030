//! The keyboard in a pane: everything that the pointer can do.

use crate::components::figure::controls::ZOOM_STEP;
use crate::components::figure::display::Cursor;
use crate::components::figure::handles;
use crate::components::figure::live_figure::LiveFigure;
use crate::platform::dom;
use figure::prelude::{Vec2, vec2};
use figure::{ProbePoint, State};
use web_sys::KeyboardEvent;

/// Fractions of the pane's width.
const SMALL_STEP: f32 = 0.01;
const LARGE_STEP: f32 = 0.08;
const CENTRE: Vec2 = Vec2::splat(0.5);

pub fn handle_key(live: &mut LiveFigure, event: &KeyboardEvent) {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || dom::find_target(event, ".screen").is_none() {
        return;
    }
    let cursor =
        live.cursor.unwrap_or(Cursor { point: ProbePoint::Pane(CENTRE), is_pinned: false });
    match event.key().as_str() {
        "ArrowLeft" => handle_arrow_key(live, event, Vec2::NEG_X, cursor),
        "ArrowRight" => handle_arrow_key(live, event, Vec2::X, cursor),
        "ArrowDown" => handle_arrow_key(live, event, Vec2::NEG_Y, cursor),
        "ArrowUp" => handle_arrow_key(live, event, Vec2::Y, cursor),
        "+" | "=" => live.zoom(ZOOM_STEP, CENTRE),
        "-" => live.zoom(1.0 / ZOOM_STEP, CENTRE),
        "Enter" => live.pin_cursor(cursor.point),
        "Escape" if live.cursor.is_some() => live.set_cursor(None),
        _ => return,
    }
    event.prevent_default();
}

fn handle_arrow_key(live: &mut LiveFigure, event: &KeyboardEvent, direction: Vec2, cursor: Cursor) {
    let length = if event.shift_key() { LARGE_STEP } else { SMALL_STEP };
    let offset = direction * vec2(1.0, live.document.state.spec.frame.aspect) * length;
    match handles::find_target_index(event) {
        Some(index) => live.update(&|state| nudge_handle(state, index, offset)),
        None if event.shift_key() => live.update(&|state| match state.spec.frame.is_fixed() {
            true => state.change(|figure| figure.turn(offset)),
            false => state.view = state.spec.frame.panned(state.view, -offset),
        }),
        None => live.set_cursor(Some(Cursor {
            point: ProbePoint::Pane((cursor.point.get_uv() + offset).clamp(Vec2::ZERO, Vec2::ONE)),
            ..cursor
        })),
    }
}

/// Tries larger and larger offsets, until a parameter with a coarse step changes.
fn nudge_handle(state: &mut State, index: usize, offset: Vec2) {
    let Some(start) = handles::get_uv(state, index) else { return };
    for scale in [1.0, 2.0, 4.0, 8.0, 16.0] {
        handles::drag_handle(state, index, start + offset * scale);
        if handles::get_uv(state, index) != Some(start) {
            return;
        }
    }
}
