//! What a figure may do beyond computing its values.

use crate::presentation::{Colouring, Presentation};
use crate::{Bitmap, Field, Grid, Ink, Layout, Sample, Shading, Sides, Sketch, Table, UniformSet};
use glam::Vec2;
use std::ops::Range;

/// Something in the picture that the reader can drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub label: &'static str,
    pub at: Vec2,
    pub ink: Ink,
}

impl Handle {
    pub fn new(label: &'static str, at: Vec2, ink: Ink) -> Handle {
        Handle { label, at, ink }
    }
}

/// A figure's uniforms, with its behaviour. All points are in the figure's own coordinates.
pub trait Figure: UniformSet {
    /// How a picture's values become colours.
    fn shading(&self) -> Shading {
        Shading::Grey
    }

    fn layout(&self) -> Layout {
        Layout::Flat
    }

    /// The grid to sample, given the one that fits the pane.
    fn select_grid(&self, pane_grid: Grid) -> Grid {
        pane_grid
    }

    /// The picture in a pane, for a figure whose colours no [`Shading`] gives.
    fn paint(&self, field: &Field) -> Bitmap {
        self.shading().paint(field, self.layout())
    }

    /// The same picture, for the GPU to present. Override it together with `paint`.
    fn get_presentation(&self, _grid: &Grid) -> Presentation {
        Presentation {
            colouring: Colouring::Shading(self.shading()),
            layout: self.layout(),
            magnification: 1,
        }
    }

    /// Draws over both panes.
    fn overlay(&self, _sketch: &mut Sketch) {}

    fn handles(&self) -> Vec<Handle> {
        Vec::new()
    }

    /// Moves a handle. The parameters are snapped to their ranges afterwards.
    fn drag(&mut self, _handle: usize, _to: Vec2) {}

    /// Takes a drag on the picture, in pane widths, that would otherwise pan it.
    fn turn(&mut self, _by: Vec2) {}

    /// Opens the machine at the point that the reader indicates.
    fn explain(&self, _p: Vec2, _sketch: &mut Sketch, _table: &mut Table) {}

    /// Numbers shown under the panes. Write the same rows whether or not a side has arrived.
    fn readings(&self, _sides: &Sides, _table: &mut Table) {}

    /// Whether `p` is so near a jump that rounding may pick either side of it.
    fn near_jump(&self, _p: Vec2) -> bool {
        false
    }

    /// Why the two sides may differ, if not for the usual reason. See [`crate::cause`].
    fn cause(&self) -> Option<&'static str> {
        None
    }

    /// GLSL that is written for the current state, to be run in place of the figure's file.
    fn glsl(&self) -> Option<String> {
        None
    }

    /// The values of the uniforms that [`glsl`](Self::glsl) declares.
    fn own_uniforms(&self) -> Vec<(&'static str, Vec<f64>)> {
        Vec::new()
    }

    /// A faster way to append whole rows of samples, which must give the same bits as `sample`.
    /// Returns false if there is none.
    fn sample_rows(&self, _grid: &Grid, _rows: Range<u32>, _samples: &mut Vec<Sample>) -> bool {
        false
    }
}
