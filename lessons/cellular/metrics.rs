//! The same points under three ideas of distance.

use super::machine::{mark_points, nearest_two};
use super::points::{LOOKS, feature, points, search};
use figure::prelude::*;

figure! {
    picture(Frame::picture(-4.5, 4.5, -3.0, 3.0), &[output("shown", Ink::Result)]);
    metric: i32 = 1, choice("Metric", &[
        ("euclidean", "Euclidean"), ("manhattan", "Manhattan"), ("chebyshev", "Chebyshev"),
    ]);
    look: i32 = 0, choice("Show", LOOKS);
    jitter: f32 = 1.0, slider("Jitter", 0.0, 1.0, 0.01).ink(Ink::Random);
    seed: u32 = 0, seed();
}

fn figure(p: Vec2, u: &Uniforms) -> f32 {
    feature(search(p, 2, u.metric, &points(u.jitter, u.seed, u.classic)), u.look)
}

impl Figure for Uniforms {
    fn overlay(&self, sketch: &mut Sketch) {
        mark_points(&points(self.jitter, self.seed, self.classic), sketch);
    }

    fn explain(&self, p: Vec2, sketch: &mut Sketch, table: &mut Table) {
        nearest_two(p, self.metric, &points(self.jitter, self.seed, self.classic), sketch, table);
    }
}
