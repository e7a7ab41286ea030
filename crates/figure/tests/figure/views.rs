use crate::sample::SPEC;
use crate::seeded;
use noisebook_figure::prelude::*;
use noisebook_figure::{Grid, View};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fusing_does_not_move_a_sample(left in -1e5f32..1e5, size in 0.1f32..500.0, width in 1u32..=2048, share in 0f32..1.0) {
        let grid = Grid::over(Window::new(left, left + size, 0.0, 1.0), width, 1);
        let column = (share * width as f32) as u32;
        let fused = (column as f32 + 0.5).mul_add(grid.step.x, grid.origin.x);
        prop_assert_eq!(grid.point(column, 0).x, fused);
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer(factor in 0.1f32..20.0, u in 0f32..1.0, v in 0f32..1.0) {
        let (frame, uv) = (SPEC.frame, vec2(u, v));
        let zoomed = frame.window(frame.zoomed(View::HOME, factor, uv));
        prop_assert!(zoomed.point(uv).abs_diff_eq(frame.home.point(uv), 1e-3));
    }
}
