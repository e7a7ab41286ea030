//! The results of one side, the GPU or the CPU.

use document::ShaderDocument;
use figure::Field;

/// Returns the time in milliseconds.
pub type Clock = fn() -> f64;

/// Resolutions, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Level {
    Draft,
    Full,
    /// A sample for each pixel of a dense screen.
    Fine,
}

/// A field, with the document that it was sampled from.
pub struct Rendering {
    pub document: ShaderDocument,
    pub field: Field,
    pub revision: u32,
    pub level: Level,
    /// Whether the field leaves out pixels that the picture has.
    pub is_sampled: bool,
    pub(crate) started_at: f64,
}

#[derive(Default)]
pub struct Side {
    /// The newest complete field, which may be of an earlier revision.
    pub latest: Option<Rendering>,
    /// Whether `latest` has yet to be painted.
    pub(crate) is_dirty: bool,
}

impl Side {
    /// The latest rendering, if it has not been returned before.
    pub fn take_unpainted(&mut self) -> Option<&Rendering> {
        let is_dirty = std::mem::take(&mut self.is_dirty);
        self.latest.as_ref().filter(|_| is_dirty)
    }

    /// The level that this side has reached for `revision`.
    pub(crate) fn get_level(&self, revision: u32) -> Option<Level> {
        self.latest.as_ref().filter(|latest| latest.revision == revision).map(|latest| latest.level)
    }

    pub(crate) fn replace(&mut self, rendering: Rendering) {
        (self.latest, self.is_dirty) = (Some(rendering), true);
    }
}
