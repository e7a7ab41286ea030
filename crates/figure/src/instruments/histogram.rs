//! How often each value turns up in the picture.

use super::steady_range;
use crate::bitmap::{ROUNDER, all};
use crate::{Align, Field, Ink, Sketch, Window, number};
use glam::{Vec2, vec2};
use wide::f32x4;

const BARS: usize = 80;
/// Counted in finer bins than are drawn, so that the 99% range is good to its last digit.
const BINS_PER_BAR: usize = 25;
const BINS: usize = BARS * BINS_PER_BAR;

/// The least and the most of zero and the finite values.
fn extent(field: &Field, channel: usize) -> (f32, f32) {
    let (mut least, mut most) = (f32x4::ZERO, f32x4::ZERO);
    for &sample in &field.samples {
        let values = f32x4::from_array(sample);
        let finite = values & values.abs().simd_lt(all(f32::INFINITY));
        (least, most) = (least.fast_min(finite), most.fast_max(finite));
    }
    (least.to_array()[channel], most.to_array()[channel])
}

fn count(field: &Field, channel: usize, low: f32, per_unit: f32) -> Vec<u32> {
    let mut bins = vec![0; BINS];
    for value in
        field.samples.iter().map(|sample| sample[channel]).filter(|value| value.is_finite())
    {
        let place = ((value - low) * per_unit).floor();
        let bin = if place > 0.0 { (place + ROUNDER).to_bits() - ROUNDER.to_bits() } else { 0 };
        bins[(bin as usize).min(BINS - 1)] += 1;
    }
    bins
}

pub(super) fn sketch(field: &Field, channel: usize, size: Vec2) -> Sketch {
    let (low, high) = extent(field, channel);
    let (low, high) = steady_range(low, high);
    let per_unit = BINS as f32 / (high - low);
    let bins = count(field, channel, low, per_unit);
    let edge = |bin: usize| low + bin as f32 / per_unit;

    let margin = (high - low) * 0.05;
    let mut sketch = Sketch::new(Window::new(low - margin, high + margin, -0.2, 1.3), size);
    sketch.axis(0);
    let bars: Vec<u32> = bins.chunks(BINS_PER_BAR).map(|bins| bins.iter().sum()).collect();
    let tallest = bars.iter().copied().fold(1, u32::max) as f32;
    for (bar, &count) in bars.iter().enumerate() {
        let right = edge((bar + 1) * BINS_PER_BAR) - sketch.pixel().x;
        sketch.block(
            vec2(edge(bar * BINS_PER_BAR), 0.0),
            vec2(right, count as f32 / tallest),
            Ink::Result,
            0.6,
        );
    }

    let total = bars.iter().sum::<u32>() as f32;
    let [from, to] = [0.005, 0.995].map(|share| {
        let mut seen = 0;
        let reached = |&count: &u32| {
            seen += count;
            seen as f32 >= share * total
        };
        edge(bins.iter().position(reached).unwrap_or(0))
    });
    let bracket = [vec2(from, 1.0), vec2(from, 1.08), vec2(to, 1.08), vec2(to, 1.0)];
    sketch.path(&bracket, Ink::Term.pen().width(1.25));
    let text = format!(
        "99% lie from {min} to {max}",
        min = number::fixed(from, 2),
        max = number::fixed(to, 2)
    );
    sketch.text(vec2(size.x / 2.0, 10.0), &text, Ink::Term, Align::Centre);
    sketch
}
