use crate::seeded;
use noisebook_figure::prelude::*;
use noisebook_figure::{Field, Grid, Mark, Sample, State, Window, ramp};
use proptest::prelude::*;

/// Widths that four does and does not divide, and values well outside what a screen shows.
fn fields() -> impl Strategy<Value = Field> {
    (1u32..11, 1u32..4).prop_flat_map(|(width, height)| {
        let grid = Grid::over(Window::UNIT, width, height);
        prop::collection::vec(prop::array::uniform4(-1.5f32..1.5), grid.count())
            .prop_map(move |samples| Field::new(grid, samples))
    })
}

/// Asserts that each pixel is within `steps` of the colour, from 0 to 255, that its sample should get.
fn assert_painted(shading: Shading, field: &Field, steps: f32, colour: impl Fn(Sample) -> Vec3) {
    let bitmap = shading.paint(field, Layout::Flat);
    let from_the_top = field.samples.rchunks(field.grid.width as usize).flatten();
    assert_eq!(bitmap.pixels.len(), field.samples.len());
    for (&sample, pixel) in from_the_top.zip(bitmap.pixels) {
        let wanted = colour(sample).clamp(Vec3::ZERO, Vec3::splat(255.0));
        let shown = Vec3::from_slice(&pixel.map(f32::from));
        assert!(shown.abs_diff_eq(wanted, steps) && pixel[3] == 255, "{sample:?}: {pixel:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn grey_and_colour_take_the_nearest_step(field in fields()) {
        assert_painted(Shading::Grey, &field, 0.501, |sample| Vec3::splat(255.0 * sample[0]));
        assert_painted(Shading::Colour, &field, 0.501, |sample| 255.0 * Vec3::from_slice(&sample));
    }

    #[test]
    fn signed_values_follow_their_legend(field in fields()) {
        let legend = |value: f32| {
            let place = 4.0 + 4.0 * value.clamp(-1.0, 0.9999);
            let stop = |index: usize| Vec3::from(ramp::SIGNED.0[index].map(f32::from));
            stop(place as usize).lerp(stop(place as usize + 1), noise::fract(place))
        };
        assert_painted(Shading::Signed, &field, 1.0, |sample| legend(sample[0]));
        assert_painted(Shading::Slope, &field, 1.0, |sample| legend(sample[1]));
    }
}

fn row(samples: &[Sample]) -> Field {
    Field::new(Grid::over(Window::UNIT, samples.len() as u32, 1), samples.to_vec())
}

#[test]
fn what_is_not_a_number_is_black_and_infinities_are_clipped() {
    let field = row(&[[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0], [-f32::NAN; 4]]);
    assert_eq!(
        Shading::Colour.paint(&field, Layout::Flat).pixels,
        [[0, 255, 0, 255], [0, 0, 0, 255]]
    );
}

#[test]
fn the_lamp_is_at_the_top_left() {
    let [right, left, up, down, level] =
        [(0.4, 0.0), (-0.4, 0.0), (0.0, 0.4), (0.0, -0.4), (0.0, 0.0)]
            .map(|(x, y)| Shading::Lit.paint(&row(&[[0.0, x, y, 0.0]]), Layout::Flat).pixels[0][1]);
    // Ground that rises to the right faces left.
    assert!(right > level && level > left && down > level && level > up);
}

#[test]
fn the_histogram_leaves_out_what_is_not_finite() {
    let state = State::new(&crate::sample::SPEC, false);
    let field =
        row(&[f32::NAN, -0.5, f32::INFINITY, 1.5, f32::NEG_INFINITY].map(|value| [value; 4]));
    let sides = Sides { cpu: Some(&field), ..Sides::default() };
    let marks =
        Instrument::Histogram.sketch(&state, &*state.figure(), &sides, vec2(400.0, 150.0)).marks;
    let says = |mark: &Mark| matches!(mark, Mark::Text { text, .. } if text == "99% lie from −0.50 to 1.50");
    assert!(marks.iter().any(says), "{:?}", marks.last());
}
