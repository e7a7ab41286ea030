//! Draws a figure's panes, instruments and pixel read-out.

use crate::components::figure::instruments::Instruments;
use crate::components::figure::pane::Pane;
use crate::components::figure::values_only::ValuesOnly;
use crate::platform::dom::ElementExt;
use figure::prelude::Vec2;
use figure::{ProbePoint, Spec, State, pane};
use render::Scheduler;
use web_sys::HtmlElement;

/// The point that the reader is inspecting.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub point: ProbePoint,
    /// Whether it stays when the pointer moves on.
    pub is_pinned: bool,
}

/// What a draw depends on besides the state and the fields.
pub struct DrawContext<'a> {
    pub cursor: Option<Cursor>,
    /// Whether anything but a field has changed.
    pub needs_redraw: bool,
    pub has_new_field: bool,
    /// Whether every side that can arrive has arrived.
    pub is_settled: bool,
    pub is_dark: bool,
    /// Whether the reader's code runs, which the figure's overlay and explanations may not describe.
    pub has_program: bool,
    pub driver: &'a str,
}

pub struct Display {
    pub gpu: Pane,
    pub cpu: Pane,
    pub instruments: Instruments,
    element: HtmlElement,
    pane_size: Vec2,
}

impl Display {
    pub fn new(element: &HtmlElement, spec: &Spec) -> Display {
        let create_pane = |side| {
            Pane::new(element.query_required(&format!("[data-side={side}] .screen")), side == "gpu")
        };
        Display {
            gpu: create_pane("gpu"),
            cpu: create_pane("cpu"),
            instruments: Instruments::new(element, spec),
            element: element.clone(),
            pane_size: Vec2::ZERO,
        }
    }

    /// Returns a pane's size in CSS pixels.
    pub fn measure(&mut self) -> Vec2 {
        self.instruments.invalidate();
        self.cpu.measure();
        self.pane_size = self.gpu.measure();
        self.pane_size
    }

    pub fn is_dirty(&self) -> bool {
        self.gpu.is_dirty || self.cpu.is_dirty
    }

    pub fn release_images(&mut self) {
        self.gpu.release_image();
        self.cpu.release_image();
    }

    pub fn draw(&mut self, state: &State, scheduler: &Scheduler, context: DrawContext) {
        let figure =
            if context.has_program { Box::new(ValuesOnly(state.figure())) } else { state.figure() };
        let is_playing = scheduler.is_playing();
        self.instruments.set_theme(context.is_dark);
        if context.is_settled {
            self.instruments.show_both_sides(
                state,
                scheduler,
                context.driver,
                context.has_new_field,
            );
        } else if is_playing {
            state
                .instruments
                .iter()
                .for_each(|shown| self.instruments.show_cpu_side(*shown, state, scheduler));
        }

        let mut cursor_sketch = pane::blank(state, self.pane_size);
        let readout = self.element.query_required(".machine");
        readout.set_hidden(context.cursor.is_none());
        if let Some(Cursor { point, is_pinned }) = context.cursor {
            readout.set_boolean_attribute("data-pinned", is_pinned);
            let sides = scheduler.get_sides(context.driver);
            let table = figure::probe(
                state,
                &*figure,
                &sides,
                point,
                !context.has_program,
                &mut cursor_sketch,
            );
            if sides.either().is_some() {
                readout.query_required("dl").set_inner_html(table.html());
            }
        }

        let field_uv = context.cursor.and_then(|cursor| cursor.point.get_field_uv(figure.layout()));
        self.instruments.show_marker(field_uv);

        self.element.write_attribute("data-shading", figure.shading().name());
        for (pane, side) in [(&mut self.gpu, &scheduler.gpu), (&mut self.cpu, &scheduler.cpu)] {
            if context.needs_redraw || pane.is_dirty || context.cursor.is_some() {
                pane.draw(state, &*figure, side, &cursor_sketch, context.is_dark);
            }
        }
    }
}
