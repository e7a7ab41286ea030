//! Keeps a figure's instruments and readings up to date, with as little work as that takes.

use crate::platform::canvas::Canvas;
use crate::platform::dom::ElementExt;
use figure::prelude::Vec2;
use figure::{Instrument, Sides, Spec, State, Table};
use render::{Rendering, Scheduler};
use web_sys::HtmlElement;

/// A CPU field's revision and width.
type FieldId = (u32, u32);

struct Panel {
    instrument: Instrument,
    canvas: Canvas,
    /// Cached, because reading it forces a layout.
    size: Option<Vec2>,
    shown_field: Option<FieldId>,
}

pub struct Instruments {
    panels: Vec<Panel>,
    readings: Option<HtmlElement>,
    /// The cursor on the difference map.
    marker: HtmlElement,
    /// The state that they last showed with both sides.
    shown_state: Option<State>,
    open_instruments: Vec<Instrument>,
    is_dark: bool,
}

impl Instruments {
    pub fn new(element: &HtmlElement, spec: &Spec) -> Instruments {
        let create_panel = |&instrument: &Instrument| {
            let canvas =
                element.query_required(&format!("[data-instrument={}] canvas", instrument.name()));
            Panel { instrument, canvas: Canvas::new(canvas), size: None, shown_field: None }
        };
        Instruments {
            panels: Instrument::offered(spec).iter().map(create_panel).collect(),
            readings: element.query(".readings"),
            marker: element.query_required(".difference-map .marker"),
            shown_state: None,
            open_instruments: Vec::new(),
            is_dark: false,
        }
    }

    /// For when the panels' sizes may have changed.
    pub fn invalidate(&mut self) {
        self.panels.iter_mut().for_each(|panel| (panel.size, panel.shown_field) = (None, None));
    }

    pub fn set_theme(&mut self, is_dark: bool) {
        if std::mem::replace(&mut self.is_dark, is_dark) != is_dark {
            self.shown_state = None;
            self.invalidate();
        }
    }

    pub fn show_marker(&self, field_uv: Option<Vec2>) {
        self.marker.set_hidden(field_uv.is_none());
        if let Some(Vec2 { x, y }) = field_uv {
            self.marker.write_attribute("style", &format!("--u:{x};--v:{y}"));
        }
    }

    /// Opening one panel resizes the others.
    fn track_open_instruments(&mut self, state: &State) {
        if self.open_instruments != state.instruments {
            self.open_instruments.clone_from(&state.instruments);
            self.shown_state = None;
            self.invalidate();
        }
    }

    /// In a long drag the sides may never have the same revision, so an instrument follows the CPU.
    pub fn show_cpu_side(&mut self, instrument: Instrument, state: &State, scheduler: &Scheduler) {
        self.track_open_instruments(state);
        let can_show = state.shows(instrument) && instrument != Instrument::Difference;
        let Some(cpu) = scheduler.cpu.latest.as_ref().filter(|_| can_show) else { return };
        let field_id = Some(get_field_id(cpu));
        let is_outdated =
            |panel: &&mut Panel| panel.instrument == instrument && panel.shown_field != field_id;
        if let Some(panel) = self.panels.iter_mut().find(is_outdated) {
            let sampled_state = State { section: state.section, ..cpu.document.state.clone() };
            panel.draw(
                &sampled_state,
                &Sides { cpu: Some(&cpu.field), ..Sides::default() },
                self.is_dark,
            );
            (panel.shown_field, self.shown_state) = (field_id, None);
        }
    }

    pub fn show_both_sides(
        &mut self,
        state: &State,
        scheduler: &Scheduler,
        driver: &str,
        has_new_field: bool,
    ) {
        self.track_open_instruments(state);
        if !has_new_field && self.shown_state.as_ref().is_some_and(|shown| shown.looks_like(state))
        {
            return;
        }
        let sides = scheduler.get_sides(driver);
        let field_id = sides.cpu.and(scheduler.cpu.latest.as_ref()).map(get_field_id);
        for panel in self.panels.iter_mut().filter(|panel| state.shows(panel.instrument)) {
            let uses_only_cpu =
                matches!(panel.instrument, Instrument::Histogram | Instrument::Spectrum);
            let is_current = std::mem::replace(&mut panel.shown_field, field_id) == field_id
                && field_id.is_some();
            if !(uses_only_cpu && is_current) {
                panel.draw(state, &sides, self.is_dark);
            }
        }
        if let Some(readings) = &self.readings {
            let mut table = Table::default();
            state.figure().readings(&sides, &mut table);
            readings.set_inner_html(table.html());
        }
        self.shown_state = Some(state.clone());
    }
}

impl Panel {
    fn draw(&mut self, state: &State, sides: &Sides, is_dark: bool) {
        let size = *self.size.get_or_insert_with(|| self.canvas.get_size());
        self.canvas.clear(size);
        self.canvas.draw(&self.instrument.sketch(state, &*state.figure(), sides, size), is_dark);
    }
}

fn get_field_id(cpu: &Rendering) -> FieldId {
    (cpu.revision, cpu.field.grid.width)
}
