//! What remains of a figure while it runs the reader's code.

use figure::prelude::Vec2;
use figure::{Bitmap, Field, Figure, Handle, Layout, Sample, Shading, UniformSet};

/// A figure's colouring without its marks, its account of a point or its readings, which come from
/// its Rust and need not be true of other code.
pub struct ValuesOnly(pub Box<dyn Figure>);

impl UniformSet for ValuesOnly {
    fn load(&mut self, floats: &[f32]) {
        self.0.load(floats);
    }

    fn save(&self) -> Vec<f32> {
        self.0.save()
    }

    fn sample(&self, p: Vec2) -> Sample {
        self.0.sample(p)
    }
}

impl Figure for ValuesOnly {
    fn shading(&self) -> Shading {
        self.0.shading()
    }

    fn layout(&self) -> Layout {
        self.0.layout()
    }

    fn paint(&self, field: &Field) -> Bitmap {
        self.0.paint(field)
    }

    fn handles(&self) -> Vec<Handle> {
        self.0.handles()
    }
}
