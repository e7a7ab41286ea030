//! The kind and extent of the image that shows an answer.

use figure::{Grid, Shading, Window};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageKind {
    Plot,
    Grey,
    Signed,
    Lit,
    Colour,
    /// Signed, with exactly one sample to each unit square.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImageSpec {
    pub kind: ImageKind,
    /// The bottom left corner.
    pub min: [f32; 2],
    /// The top right corner.
    pub max: [f32; 2],
    /// Whether it shows a tile, the unit square, among its neighbours.
    pub is_tiled: bool,
}

/// `Display` gives the coordinates that `image_kind` has: “x = 2” or “(1.5, −0.25)”.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub point: Vec2,
    pub image_kind: ImageKind,
}

impl ImageSpec {
    pub fn is_plot(&self) -> bool {
        self.kind == ImageKind::Plot
    }

    pub(crate) fn is_table(&self) -> bool {
        self.kind == ImageKind::Table
    }

    /// `None` for a plot.
    pub(crate) fn get_shading(&self) -> Option<Shading> {
        match self.kind {
            ImageKind::Plot => None,
            ImageKind::Grey => Some(Shading::Grey),
            ImageKind::Signed | ImageKind::Table => Some(Shading::Signed),
            ImageKind::Lit => Some(Shading::Lit),
            ImageKind::Colour => Some(Shading::Colour),
        }
    }

    pub(crate) fn get_window(&self) -> Window {
        Window { min: self.min.into(), max: self.max.into() }
    }

    pub(crate) fn get_position(&self, point: Vec2) -> Position {
        Position { point, image_kind: self.kind }
    }

    /// Width over height.
    pub fn get_aspect_ratio(&self) -> f32 {
        let size = self.get_window().size();
        if self.is_plot() { 1.5 } else { size.x / size.y }
    }

    /// The sample grid for a pane `width` pixels wide.
    pub fn get_grid(&self, width: u32) -> Grid {
        let window = self.get_window();
        match self.kind {
            ImageKind::Plot => Grid::of_curves(window, width, 1),
            ImageKind::Table => Grid::over(window, window.size().x as u32, window.size().y as u32),
            _ => Grid::over(window, width, (width as f32 / self.get_aspect_ratio()).round() as u32),
        }
    }

    /// Centres the image on `point` if that is outside it.
    pub fn pan_to_include(self, point: Vec2) -> ImageSpec {
        let Window { min, max } = self.get_window();
        let center = (min + max) / 2.0;
        let point = if self.is_plot() { point.with_y(center.y) } else { point };
        let is_inside = point.cmpge(min).all() && point.cmple(max).all();
        let offset = if is_inside { Vec2::ZERO } else { point - center };
        ImageSpec { min: (min + offset).into(), max: (max + offset).into(), ..self }
    }
}
