//! Colour scales. Each grows steadily lighter, so it reads the same without colour vision.

use crate::bitmap::{all, steps};
use crate::{Bitmap, Field};
use wide::{bytemuck::cast, f32x4};

/// Evenly spaced sRGB stops, joined by straight lines as in a CSS gradient.
pub struct Ramp(pub &'static [[u8; 3]]);

pub const GREY: Ramp = Ramp(&[[0, 0, 0], [255, 255, 255]]);

/// −1 to 1: dark blue below zero, neutral grey at zero, bright gold above.
pub const SIGNED: Ramp = Ramp(&[
    [6, 14, 48],
    [12, 30, 84],
    [24, 56, 126],
    [62, 94, 150],
    [134, 134, 138],
    [200, 176, 120],
    [243, 213, 124],
    [255, 238, 170],
    [255, 252, 228],
]);

/// One stop for every third power of ten, from 10⁻⁹ to 1. The third stop is the tolerance.
pub const DIFFERENCE: Ramp = Ramp(&[[10, 10, 18], [52, 30, 110], [204, 66, 76], [255, 240, 170]]);

const STEPS: usize = 1024;

/// A ramp sampled finely enough to be looked up once a pixel.
pub struct Lookup(Vec<[u8; 4]>);

impl Ramp {
    pub(crate) fn lookup(&self) -> Lookup {
        let spans = self.0.len() - 1;
        Lookup::new(&|share| {
            let place = share * spans as f32;
            let span = (place as usize).min(spans - 1);
            let channel = |index: usize| {
                let (from, to) = (self.0[span][index], self.0[span + 1][index]);
                (noise::mix(from.into(), to.into(), place - span as f32) + 0.5) as u8
            };
            [channel(0), channel(1), channel(2)]
        })
    }
}

impl Lookup {
    /// From the colour at each share of the way along.
    pub fn new(colour: &dyn Fn(f32) -> [u8; 3]) -> Lookup {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
        Lookup((0..STEPS).map(|step| opaque(colour(step as f32 / (STEPS - 1) as f32))).collect())
    }

    /// Colours a field's first or second value, with the ramp laid from `start` to `start + span`.
    pub fn paint(&self, field: &Field, channel: usize, start: f32, span: f32) -> Bitmap {
        let (start, scale) = (all(start), all(span.recip()));
        Bitmap::of_fours(field, |[first, second, ..]| {
            self.at_four((if channel == 0 { first } else { second } - start) * scale)
        })
    }

    /// The colours at four places, each clipped to 0 and 1.
    #[inline(always)]
    fn at_four(&self, places: f32x4) -> [[u8; 4]; 4] {
        let [a, b, c, d] = steps(places, (STEPS - 1) as f32).to_array();
        let colours = &self.0[..STEPS];
        let at = |step: u32| colours[step as usize & (STEPS - 1)];
        [at(a), at(b), at(c), at(d)]
    }

    /// Appends the colours of amounts on a logarithmic scale that ends at 1.
    pub(crate) fn extend_by_decades(
        &self,
        pixels: &mut Vec<[u8; 4]>,
        amounts: &[f32],
        decades: f32,
    ) {
        let end = pixels.len() + amounts.len();
        for chunk in amounts.chunks(4) {
            let four = chunk
                .try_into()
                .unwrap_or_else(|_| std::array::from_fn(|lane| chunk[lane.min(chunk.len() - 1)]));
            pixels.extend(self.at_four(place_by_decades(f32x4::from_array(four), decades)));
        }
        pixels.truncate(end);
    }
}

/// 1 for an amount of 1, and 0 for one that is this many powers of ten less. A float's bits are
/// its base-2 logarithm to within 0.05, which is finer than colours show.
#[inline(always)]
pub(crate) fn place_by_decades(amounts: f32x4, decades: f32) -> f32x4 {
    let log2 = f32x4::from_i32x4(cast(amounts)) * all(1.0 / (1 << 23) as f32) - all(126.957);
    log2 * all(std::f32::consts::LOG10_2 / decades) + f32x4::ONE
}
