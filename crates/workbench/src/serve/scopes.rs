//! Narrows a pixel's trace to one call of each function and one turn of each loop.

use crate::inspection::{Scope, ScopeLabel};
use glsl::{Event, Frame, Shader, Span};

/// One call of a function, or one turn of a loop.
pub(super) struct Visit {
    pub frame: Frame,
    /// The index of its first event.
    pub start: usize,
    pub parent: Option<usize>,
    place: usize,
}

/// A function or a loop.
struct Place {
    /// The function's name in its definition, or the loop.
    span: Span,
    id: (bool, u32),
    visits: Vec<usize>,
    /// The visits that are inside chosen ones, and the position among them of the one to show.
    choice: Option<(Vec<usize>, usize)>,
}

pub(super) struct Scopes<'a> {
    pub visits: Vec<Visit>,
    /// For each event, the innermost visit that it is in.
    pub innermost: Vec<Option<usize>>,
    places: Vec<Place>,
    choices: &'a [(u32, u32)],
}

impl<'a> Scopes<'a> {
    pub fn new(shader: &Shader, events: &[Event], choices: &'a [(u32, u32)]) -> Scopes<'a> {
        let mut scopes =
            Scopes { visits: Vec::new(), innermost: Vec::new(), places: Vec::new(), choices };
        let mut open: Vec<usize> = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let goes_on =
                |(visit, frame): &(&usize, &Frame)| scopes.visits[**visit].frame == **frame;
            open.truncate(open.iter().zip(&event.path).take_while(goes_on).count());
            for &frame in &event.path[open.len()..] {
                open.push(scopes.add(shader, frame, index, open.last().copied()));
            }
            scopes.innermost.push(open.last().copied());
        }
        (0..scopes.places.len()).for_each(|place| scopes.choose(place));
        scopes
    }

    fn add(&mut self, shader: &Shader, frame: Frame, start: usize, parent: Option<usize>) -> usize {
        let (id, span) = match frame {
            Frame::Call { function, .. } => ((true, function.0), shader[function].span),
            Frame::Loop { statement, span, .. } => ((false, statement.0), span),
        };
        let place = self.places.iter().position(|place| place.id == id).unwrap_or_else(|| {
            self.places.push(Place { span, id, visits: Vec::new(), choice: None });
            self.places.len() - 1
        });
        self.places[place].visits.push(self.visits.len());
        self.visits.push(Visit { frame, start, parent, place });
        self.visits.len() - 1
    }

    /// Chooses for the places round this one first. GLSL has no recursion, so that ends.
    fn choose(&mut self, place: usize) {
        if self.places[place].choice.is_some() {
            return;
        }
        let mut visits = self.places[place].visits.clone();
        visits.retain(|&visit| {
            let parent = self.visits[visit].parent;
            parent.into_iter().for_each(|parent| self.choose(self.visits[parent].place));
            self.is_shown(parent)
        });
        let wanted = self.choices.iter().find(|(key, _)| *key == self.key(place));
        let position =
            wanted.map_or(0, |&(_, wanted)| wanted as usize).min(visits.len().max(1) - 1);
        self.places[place].choice = Some((visits, position));
    }

    /// The line and the place's turn on that line, which outlast most edits.
    fn key(&self, place: usize) -> u32 {
        let line = |place: &Place| (place.span.file, place.span.line);
        let before =
            self.places[..place].iter().filter(|other| line(other) == line(&self.places[place]));
        (self.places[place].span.line << 8) + before.count() as u32
    }

    /// `None` stands for what is outside every call and loop.
    pub fn is_shown(&self, visit: Option<usize>) -> bool {
        visit.is_none_or(|visit| {
            let choice = self.places[self.visits[visit].place].choice.as_ref();
            choice.is_some_and(|(visits, position)| visits.get(*position) == Some(&visit))
        })
    }

    /// The choices that the reader has, in the order in which the pixel met them.
    pub fn offered(&self, shader: &Shader, file: u32) -> Vec<Scope> {
        let offer = |(index, place): (usize, &Place)| {
            let (visits, position) = place.choice.as_ref().filter(|_| place.span.file == file)?;
            let (count, chosen) = (visits.len() as u32, *position as u32);
            let number = chosen + 1;
            let (name, caption) = match self.visits[*visits.get(*position)?].frame {
                Frame::Call { function, span, .. } => (
                    shader[function].name.clone(),
                    ScopeLabel::Call { number, count, line: span.line },
                ),
                Frame::Loop { span, .. } => (
                    ScopeLabel::Loop { line: span.line }.to_string(),
                    ScopeLabel::Iteration { number, count },
                ),
            };
            let caption = caption.to_string();
            (count > 1).then(|| Scope { key: self.key(index), name, count, chosen, caption })
        };
        self.places.iter().enumerate().filter_map(offer).collect()
    }
}
