//! How a picture is laid out in its pane: once, as tiles, or round a cylinder.

use crate::Bitmap;
use crate::wide_pixel::{Wide, in_256ths};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Flat,
    /// This many copies across and up.
    Tiles(u32),
    /// One copy wrapped round, its seam this many turns to the right of the front.
    Cylinder(f32),
}

pub(crate) const RADIUS: f32 = 0.27;
pub(crate) const GIRTH: f32 = TAU * RADIUS;
pub(crate) const HEIGHT: f32 = 0.72;
/// How much shorter than wide the cylinder's top looks.
pub(crate) const TILT: f32 = 0.24;
/// Dark in either theme, as marks over a picture expect.
pub(crate) const BACKDROP: [u8; 4] = [31, 32, 36, 255];

impl Layout {
    /// The place in the picture that is shown at `uv` in the pane.
    pub fn source(self, uv: Vec2) -> Option<Vec2> {
        match self {
            Layout::Flat => Some(uv),
            Layout::Tiles(copies) => Some((uv * copies as f32).fract_gl()),
            Layout::Cylinder(turn) => Slice::new(uv.x, turn)?.source(uv.y),
        }
    }

    pub fn arrange(self, flat: Bitmap) -> Bitmap {
        match self {
            Layout::Flat => flat,
            Layout::Tiles(copies) => tiled(&flat, copies as usize),
            Layout::Cylinder(turn) => rolled(&flat, turn),
        }
    }

    /// A cylinder's turn after a drag of `by` panes, such that its front follows the pointer.
    pub fn turned(turn: f32, by: Vec2) -> f32 {
        noise::fract(turn + by.x / GIRTH)
    }

    /// Where in the pane a cylinder's seam meets its lower rim, if that is in sight.
    pub fn foot_of_seam(self) -> Option<Vec2> {
        let Layout::Cylinder(turn) = self else { return None };
        let (side, depth) = (noise::sine(turn * TAU), noise::cosine(turn * TAU));
        (depth > 0.0).then(|| 0.5 + vec2(side * RADIUS, -HEIGHT / 2.0 - depth * RADIUS * TILT))
    }
}

/// Shrinks the picture once, averaging so that fine detail does not alias, and repeats it.
fn tiled(flat: &Bitmap, copies: usize) -> Bitmap {
    let (width, height) = (flat.width as usize, flat.height as usize);
    let starts = |length: usize| -> Vec<usize> {
        let count = (length / copies).max(1);
        (0..count).map(|index| index * length / count).collect()
    };
    let (columns, rows) = (starts(width), starts(height));
    let shares: Vec<u64> = (1..=copies as u64).map(|count| 256 / count).collect();
    let average = |pixels: &[Wide]| {
        pixels.iter().zip(&shares).fold(Wide(0), |mean, (&pixel, &share)| mean.mix(pixel, share))
    };
    let mut pixels = Vec::with_capacity(flat.pixels.len());
    let mut merged = vec![Wide(0); width];
    for &top in &rows {
        for (line, &share) in flat.pixels.chunks_exact(width).skip(top).zip(&shares) {
            for (mean, &pixel) in merged.iter_mut().zip(line) {
                *mean = mean.mix(Wide::new(pixel), share);
            }
        }
        let start = pixels.len();
        pixels.extend(columns.iter().map(|&left| average(&merged[left..]).pixel()));
        (1..copies).for_each(|_| pixels.extend_from_within(start..start + columns.len()));
    }
    let (width, height) = ((columns.len() * copies) as u32, (rows.len() * copies) as u32);
    Bitmap { width, height, pixels: pixels.repeat(copies) }
}

fn rolled(flat: &Bitmap, turn: f32) -> Bitmap {
    let mut pixels = vec![BACKDROP; flat.pixels.len()];
    for column in 0..flat.width as usize {
        if let Some(slice) = Slice::new((column as f32 + 0.5) / flat.width as f32, turn) {
            slice.paint(flat, column, &mut pixels);
        }
    }
    Bitmap { pixels, ..*flat }
}

/// One column of the pane, where it crosses an open tube seen from a little above.
#[derive(Clone, Copy)]
struct Slice {
    /// The picture's u, and the light, on the near and the far wall.
    near: (f32, f32),
    far: (f32, f32),
    /// How far below its axis the near wall appears, and the far wall above.
    sag: f32,
}

impl Slice {
    fn new(u: f32, turn: f32) -> Option<Slice> {
        let side = (u - 0.5) / RADIUS;
        (side.abs() < 1.0).then(|| {
            let depth = (1.0 - side * side).sqrt();
            let round = side.asin() / TAU;
            let light = |normal: Vec3| 0.5 + 0.55 * normal.dot(vec3(-0.45, 0.0, 0.89)).max(0.0);
            Slice {
                near: (noise::fract(round - turn), light(vec3(side, 0.0, depth))),
                far: (noise::fract(0.5 - round - turn), 0.36 * light(vec3(-side, 0.0, depth))),
                sag: depth * RADIUS * TILT,
            }
        })
    }

    /// The far wall, then the near one, at height `v` in the pane: the place in the picture, the
    /// light, and how far inside the rims that is. The tube is a band from the picture's middle, so
    /// that nothing is stretched.
    #[inline(always)]
    fn walls(&self, v: f32) -> [(Vec2, f32, f32); 2] {
        let wall = |(u, light): (f32, f32), sag: f32| {
            let up = v + sag - 0.5;
            (vec2(u, 0.5 + up / GIRTH), light, HEIGHT / 2.0 - up.abs())
        };
        [wall(self.far, -self.sag), wall(self.near, self.sag)]
    }

    fn source(&self, v: f32) -> Option<Vec2> {
        self.walls(v).into_iter().rfind(|&(.., inside)| inside > 0.0).map(|(source, ..)| source)
    }

    /// Paints the sliver of the far wall that shows, then the near wall.
    fn paint(&self, flat: &Bitmap, column: usize, pixels: &mut [[u8; 4]]) {
        let (width, height) = (flat.width as usize, flat.height as f32);
        let row_at = |v: f32| (1.0 - v) * height;
        let near_top = row_at(0.5 + HEIGHT / 2.0 - self.sag);
        for (wall, sag, end) in
            [(0, -self.sag, near_top), (1, self.sag, near_top + HEIGHT * height)]
        {
            let top = row_at(0.5 + HEIGHT / 2.0 - sag) as usize;
            let (source, light, inside) = self.walls(1.0 - (top as f32 + 0.5) / height)[wall];
            // Neighbours are blended, but never across an edge, which would soften a seam.
            let x = (source.x * width as f32 - 0.5).max(0.0);
            let (left, right) = ((x as usize).min(width - 1), (x as usize + 1).min(width - 1));
            let (across, light) = (in_256ths(noise::fract(x)), in_256ths(light));
            let line = |row: usize| {
                let start = row.min(flat.height as usize - 1) * width;
                let [left, right] = [flat.pixels[start + left], flat.pixels[start + right]];
                Wide::new([0, 0, 0, 255]).mix(Wide::new(left).mix(Wide::new(right), across), light)
            };
            // In 65536ths of a row: the place in the picture, and the distance below the top rim.
            let fixed = |rows: f32| (rows * 65536.0) as i32;
            let (mut y, mut depth) = (fixed(row_at(source.y) - 0.5).max(0), fixed(inside * height));
            let (step, tall) = (fixed(1.0 / GIRTH), fixed(HEIGHT * height));
            let mut lines = [line(y as usize >> 16), line((y as usize >> 16) + 1)];
            for row in top..(end as usize + 2).min(flat.height as usize) {
                let lit = lines[0].mix(lines[1], (y >> 8 & 255) as u64);
                // Fading over the last pixel smooths the curved rims.
                let (pixel, cover) =
                    (&mut pixels[row * width + column], depth.min(tall - depth) >> 8);
                *pixel = match cover {
                    256.. => lit.pixel(),
                    _ => Wide::new(*pixel).mix(lit, cover.max(0) as u64).pixel(),
                };
                if (y + step) >> 16 != y >> 16 {
                    lines = [lines[1], line((y as usize >> 16) + 2)];
                }
                (y, depth) = (y + step, depth + 65536);
            }
        }
    }
}
