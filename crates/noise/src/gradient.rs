//! Gradient noise: a random slope at each corner, blended.

use glam::{IVec2, Vec2, Vec3, vec2, vec3};
use wide::{f32x4, i32x4, u32x4};

use crate::lanes::{Int, Real, RealOf, Word};
use crate::{blend, blend_slope, hash1, hash2, mix, quintic, wrap2};

/// Gradient noise stays within ± this: four arrows that all point at a cell's centre.
pub const GRADIENT_BOUND: f32 = std::f32::consts::FRAC_1_SQRT_2;

#[inline(always)]
// ANCHOR: half_angle
/// For t up to 32768 either way, an angle from -90 to 90
/// degrees. Gives nearly sqrt(2) times the sine of its half.
pub(crate) fn half_angle<T: Real>(t: T) -> T {
    let a = t.abs() * (1.0 / 16384.0) - 1.0;
    a * (a * a * -0.11 + 1.11)
}
// ANCHOR_END: half_angle

#[inline(always)]
// ANCHOR: double_angle
/// The arrow at twice a half_angle, pointing left if side < 0.
/// The double-angle formulas make its length exactly 1.
pub(crate) fn double_angle<T: Real>(s: T, side: T) -> [T; 2] {
    let x = T::from(1.0) - s * s;
    [x.flip_sign(side), s * (x + 1.0).sqrt()]
}
// ANCHOR_END: double_angle

/// The top half of a hash, as a signed number.
#[inline(always)]
pub(crate) fn signed_half<W: Word>(hash: W) -> RealOf<W> {
    (hash.cast_signed() >> 16).to_float()
}

#[inline(always)]
// ANCHOR: direction
/// A hash as an arrow of length 1, any way round, evenly.
pub fn direction<W: Word>(hash: W) -> [RealOf<W>; 2] {
    // The sign picks left or right; the size, the angle.
    let t = signed_half(hash);
    double_angle(half_angle(t), t)
}
// ANCHOR_END: direction

#[inline]
// ANCHOR: corner_gradient
/// The random arrow at a corner. Its length is 1.
pub fn corner_gradient(corner: IVec2, seed: u32) -> Vec2 {
    direction(hash2(corner, seed)).into()
}
// ANCHOR_END: corner_gradient

/// [`corner_gradient`] at a cell's four corners at once: those below, then those above.
pub fn corner_gradients(lo: IVec2, hi: IVec2, seed: u32) -> [Vec2; 4] {
    let (below, above) = (hash1(lo.y, seed), hash1(hi.y, seed));
    let columns = i32x4::from_array([lo.x, hi.x, lo.x, hi.x]);
    let rows = u32x4::from_array([below, below, above, above]);
    let [xs, ys] = direction(hash1(columns, rows)).map(f32x4::to_array);
    [0, 1, 2, 3].map(|corner| vec2(xs[corner], ys[corner]))
}

#[inline(always)]
// ANCHOR: gradient_edge
/// Blends the ramps of two arrows along the edge between
/// them, by w. Gives the height at x, and the slope across.
pub(crate) fn gradient_edge<T: Real>(left: [T; 2], right: [T; 2], x: T, w: T) -> [T; 2] {
    let height = mix(left[0] * x, right[0] * (x - 1.0), w);
    [height, mix(left[1], right[1], w)]
}
// ANCHOR_END: gradient_edge

#[inline(always)]
// ANCHOR: gradient_across
/// Blends the ramps of two edges by w, at y between them.
pub(crate) fn gradient_across<T: Real>(below: [T; 2], above: [T; 2], y: T, w: T) -> T {
    let rising = below[0] + below[1] * y;
    let falling = above[0] + above[1] * (y - 1.0);
    mix(rising, falling, w)
}
// ANCHOR_END: gradient_across

#[inline]
// ANCHOR: gradient_cell
/// The place f in the cell whose corners run from lo to hi.
/// This is the blend of each corner's dot(arrow, offset),
/// with all the work along x done first.
fn gradient_cell(lo: IVec2, hi: IVec2, f: Vec2, seed: u32) -> f32 {
    let [a, b, c, d] = corner_gradients(lo, hi, seed);
    let w = vec2(quintic(f.x), quintic(f.y));
    let below = gradient_edge(a.into(), b.into(), f.x, w.x);
    let above = gradient_edge(c.into(), d.into(), f.x, w.x);
    gradient_across(below, above, f.y, w.y)
}
// ANCHOR_END: gradient_cell

// ANCHOR: gradient2
/// Gradient noise with cells of side 1, zero at corners.
/// Range: -0.7071 to 0.7071, the square root of a half.
pub fn gradient2(p: Vec2, seed: u32) -> f32 {
    let i = p.floor();
    let hi = (i + 1.0).as_ivec2();
    gradient_cell(i.as_ivec2(), hi, p - i, seed)
}
// ANCHOR_END: gradient2

// ANCHOR: gradient2_tiled
/// Gradient noise that repeats every period cells.
pub fn gradient2_tiled(p: Vec2, period: IVec2, seed: u32) -> f32 {
    let i = p.floor();
    let lo = wrap2(i.as_ivec2(), period);
    let hi = wrap2(lo + 1, period);
    gradient_cell(lo, hi, p - i, seed)
}
// ANCHOR_END: gradient2_tiled

// ANCHOR: gradient2_slope
/// Gradient noise and its derivatives: (value, d/dx, d/dy).
pub fn gradient2_slope(p: Vec2, seed: u32) -> Vec3 {
    let i = p.floor();
    let f = p - i;
    let x = vec2(1.0, 0.0);
    let y = vec2(0.0, 1.0);
    let hi = (i + 1.0).as_ivec2();
    let [a, b, c, d] = corner_gradients(i.as_ivec2(), hi, seed);
    // The product rule: the weights change...
    let below = vec2(a.dot(f), b.dot(f - x));
    let above = vec2(c.dot(f - y), d.dot(f - 1.0));
    let n = blend_slope(below.x, below.y, above.x, above.y, f);
    // ...and so do the ramps, each along its arrow.
    let w = vec2(quintic(f.x), quintic(f.y));
    let dx = blend(a.x, b.x, c.x, d.x, w);
    let dy = blend(a.y, b.y, c.y, d.y, w);
    n + vec3(0.0, dx, dy)
}
// ANCHOR_END: gradient2_slope
