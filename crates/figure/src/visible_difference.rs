//! How much of a difference between the two sides a reader would see.

use crate::comparison::distance;
use crate::{Field, Figure};

/// One step of an 8-bit colour.
const COLOUR_STEP: f32 = 1.0 / 255.0;
/// At most one pixel in this many differs in an isolated difference.
const ISOLATED_RATIO: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VisibleDifference {
    /// The pixels that are more than one 8-bit step apart.
    pub differing_count: usize,
    pub pixel_count: usize,
}

impl VisibleDifference {
    /// Compares the colours that `figure` shows for the two fields.
    pub fn between_pictures(figure: &dyn Figure, gpu: &Field, cpu: &Field) -> VisibleDifference {
        let [gpu, cpu] = [gpu, cpu].map(|field| figure.paint(field).pixels);
        let differs = |(a, b): &(&[u8; 4], &[u8; 4])| {
            a != b && a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 1)
        };
        let differing_count = gpu.iter().zip(&cpu).filter(differs).count();
        VisibleDifference { differing_count, pixel_count: cpu.len() }
    }

    /// A plot has no colours, so its values stand in for them.
    pub fn between_plots(gpu: &Field, cpu: &Field) -> VisibleDifference {
        let pairs = gpu.samples.iter().zip(&cpu.samples);
        let differing_count = pairs.filter(|(a, b)| distance(**a, **b) > COLOUR_STEP).count();
        VisibleDifference { differing_count, pixel_count: cpu.samples.len() }
    }

    pub fn is_widespread(&self) -> bool {
        self.differing_count * ISOLATED_RATIO > self.pixel_count
    }

    /// The value of `data-visible-difference`.
    pub fn get_name(&self) -> &'static str {
        match self.differing_count {
            0 => "none",
            _ if self.is_widespread() => "widespread",
            _ => "isolated",
        }
    }
}
