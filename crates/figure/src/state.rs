//! Everything that the reader has changed in one figure.

use crate::param::{Control, Param, read_list, write_list};
use crate::{
    EntryError, EntryErrorKind, Figure, Grid, Instrument, Spec, View, Window, cause, number,
};
use glam::vec2;

const SECTION_HOME: f32 = 0.5;

#[derive(Clone)]
pub struct State {
    pub spec: &'static Spec,
    pub classic: bool,
    /// The parameters, one after another.
    pub values: Vec<f32>,
    pub view: View,
    /// The cross-section's height in the pane, from 0 to 1.
    pub section: f32,
    pub instruments: Vec<Instrument>,
    /// Set if the coordinates are the pixels of an output of this size.
    pub pixel_size: Option<[u32; 2]>,
}

impl State {
    pub fn new(spec: &'static Spec, classic: bool) -> State {
        let mut state = State {
            spec,
            classic,
            values: (spec.create)(classic).save(),
            view: View::HOME,
            section: SECTION_HOME,
            instruments: Vec::new(),
            pixel_size: None,
        };
        spec.instruments.iter().for_each(|&instrument| state.show(instrument, true));
        state
    }

    pub fn figure(&self) -> Box<dyn Figure> {
        let mut figure = (self.spec.create)(self.classic);
        figure.load(&self.values);
        figure
    }

    pub fn params(&self) -> impl Iterator<Item = (&'static Param, &[f32])> {
        self.spec.params.iter().scan(0, |start, param| {
            *start += param.floats;
            Some((param, &self.values[*start - param.floats..*start]))
        })
    }

    fn params_mut(&mut self) -> impl Iterator<Item = (&'static Param, &mut [f32])> {
        let mut rest = &mut self.values[..];
        self.spec
            .params
            .iter()
            .map_while(move |param| Some((param, rest.split_off_mut(..param.floats)?)))
    }

    /// Lets the figure change its own parameters, then snaps those that moved to their ranges.
    pub fn change(&mut self, change: impl FnOnce(&mut dyn Figure)) {
        let mut figure = self.figure();
        change(&mut *figure);
        let mut changed = figure.save().into_iter();
        for (param, floats) in self.params_mut() {
            for (old, new) in floats.iter_mut().zip(&mut changed) {
                if new != *old && !new.is_nan() {
                    *old = param.snap(new);
                }
            }
        }
    }

    /// Moves every clock on, starting again at its end.
    pub fn advance(&mut self, seconds: f32) {
        for (param, floats) in
            self.params_mut().filter(|(param, _)| param.control == Control::Clock)
        {
            // A step of the slider is most of a frame, so snapping to it would make motion uneven.
            floats[0] =
                Param { step: 0.001, ..*param }.snap(noise::modulo(floats[0] + seconds, param.max));
        }
    }

    pub fn window(&self) -> Window {
        match self.pixel_size {
            Some([width, height]) => Window::new(0.0, width as f32, 0.0, height as f32),
            None => self.get_handle_window(),
        }
    }

    /// The region in the coordinates of the figure's handles, which no output size changes.
    pub fn get_handle_window(&self) -> Window {
        self.spec.frame.window(self.view)
    }

    /// The samples for a pane this many pixels wide.
    pub fn grid(&self, width: u32) -> Grid {
        let frame = &self.spec.frame;
        let natural = [width, (width as f32 / frame.aspect).round() as u32];
        let [width, height] = self.spec.resolution.unwrap_or(natural);
        match frame.is_plot {
            true => Grid::of_curves(self.window(), width, self.spec.outputs.len() as u32),
            false => self.figure().select_grid(Grid::over(self.window(), width, height)),
        }
    }

    /// Whether the two states give the same samples.
    pub fn samples_like(&self, other: &State) -> bool {
        (self.classic, &self.values, self.view) == (other.classic, &other.values, other.view)
    }

    /// Whether they also show the same instruments in the same way.
    pub fn looks_like(&self, other: &State) -> bool {
        self.samples_like(other)
            && (self.section, &self.instruments) == (other.section, &other.instruments)
    }

    /// Why the two sides would differ in this state.
    pub fn cause(&self) -> &'static str {
        let usual = if self.classic { cause::SINE_HASH } else { cause::UNEXPECTED };
        self.figure().cause().unwrap_or(usual)
    }

    pub fn shows(&self, instrument: Instrument) -> bool {
        self.instruments.contains(&instrument)
    }

    pub fn show(&mut self, instrument: Instrument, shown: bool) {
        let wanted = |other| if other == instrument { shown } else { self.shows(other) };
        self.instruments =
            Instrument::offered(self.spec).iter().copied().filter(|&other| wanted(other)).collect();
    }

    /// Sets one entry from its text in a link, a preset or a control. On an error, nothing changes.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), EntryErrorKind> {
        if let Some((param, floats)) = self.params_mut().find(|(param, _)| param.name == key) {
            floats.copy_from_slice(&param.read(text)?);
            return Ok(());
        }
        match key {
            "view" => {
                let view = read_list(text, 3).map(|n| View { pan: vec2(n[0], n[1]), zoom: n[2] });
                let within = |view: &View| {
                    let confined = self.spec.frame.confine(*view);
                    confined.pan.abs_diff_eq(view.pan, 0.01)
                        && (confined.zoom - view.zoom).abs() < 0.01
                };
                let view = view.filter(within).ok_or(EntryErrorKind::ExpectedView)?;
                self.view = self.spec.frame.confine(view);
            }
            "section" => {
                let height = number::parse(text).filter(|height| (0.0..=1.0).contains(height));
                self.section =
                    height.ok_or(EntryErrorKind::ExpectedNumber { min: 0.0, max: 1.0 })?;
            }
            "show" => {
                let offered = Instrument::offered(self.spec);
                let names = || text.split(',').filter(|name| !name.is_empty());
                if !names().all(|name| offered.iter().any(|instrument| instrument.name() == name)) {
                    return Err(EntryErrorKind::ExpectedInstruments);
                }
                for &instrument in offered {
                    self.show(instrument, names().any(|name| name == instrument.name()));
                }
            }
            _ => return Err(EntryErrorKind::UnknownKey),
        }
        Ok(())
    }

    /// Every entry, as [`State::set`] reads it.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let mut entries: Vec<_> =
            self.params().map(|(param, floats)| (param.name, param.write(floats))).collect();
        let shown: Vec<_> = self.instruments.iter().map(|instrument| instrument.name()).collect();
        entries.push(("view", write_list(&[self.view.pan.x, self.view.pan.y, self.view.zoom])));
        entries.push(("section", number::plain(self.section)));
        entries.push(("show", shown.join(",")));
        entries
    }

    /// The defaults with a preset such as `octaves=6&formulas=classic` applied. The formula switch
    /// and the open instruments stay as they are unless the preset names them.
    pub fn with_preset(&self, preset: &str) -> Result<State, EntryError> {
        let instruments = self.instruments.clone();
        let mut state = State { instruments, ..State::new(self.spec, self.classic) };
        for entry in preset.split('&').filter(|entry| !entry.is_empty()) {
            let (key, text) = entry.split_once('=').unwrap_or((entry, ""));
            let result = match key {
                "formulas" => {
                    crate::link::read_formulas(text).map(|classic| state.classic = classic)
                }
                _ => state.set(key, text),
            };
            result.map_err(|kind| EntryError::new(key, text, kind))?;
        }
        Ok(state)
    }
}
