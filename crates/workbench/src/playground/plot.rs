//! The figure for functions of x.

use figure::prelude::*;

pub const CURVES: &[Output] = &[
    output("0", Ink::Result).bold(),
    output("1", Ink::Place),
    output("2", Ink::Random).dashed(),
    output("3", Ink::Weight).thin(),
    output("4", Ink::Rival).dots(),
    output("5", Ink::Term).filled(),
];

figure! {
    plot(Frame::plot(-3.0, 3.0, -2.0, 2.0).aspect(1.5).reach(1000.0).zoom(0.02, 100.0), CURVES);
    time: f32 = 0.0, clock("Time", super::MAX_TIME);
}

/// There are only axes until there is a program.
fn figure(_: f32, _: &Uniforms, _: Plot) {}

impl Figure for Uniforms {
    fn glsl(&self) -> Option<String> {
        Some(String::new())
    }
}
