use noisebook_figure::prelude::*;

figure! {
    picture(Frame::picture(-4.0, 4.0, -4.0, 4.0), &[output("noise", Ink::Result)]);
    gain: f32 = 0.5, slider("Gain", 0.1, 0.9, 0.01);
    seed: u32 = 0, seed();
    kind: i32 = 0, choice("Kind", &[("value", "Value"), ("f2-f1", "F2 − F1")]);
    lattice: bool = true, toggle("Lattice");
    points: [Vec2; 2] = [Vec2::ZERO, Vec2::ONE], dragged("Points", -2.0, 2.0);
    time: f32 = 0.0, clock("Time", 10.0);
}

fn figure(p: Vec2, u: &Uniforms) -> f32 {
    u.gain * noise::value2(p, u.seed)
}

impl Figure for Uniforms {
    fn drag(&mut self, handle: usize, to: Vec2) {
        self.points[handle] = to;
    }

    fn near_jump(&self, p: Vec2) -> bool {
        p.x > 3.0
    }
}
