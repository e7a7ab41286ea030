//! What defines sampling, without a driver.

use noisebook_texture::TextureKind::{Cube, Image, Volume};
use noisebook_texture::limits::{SizeError, check_size};
use noisebook_texture::{
    BoundTexture, Filter, Lod, Lookup, Sampler, Texels, Texture, TextureKind, Wrap,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::rc::Rc;
use wide::{f32x4, i32x4};

const FILTERS: &[Filter] = &[Filter::Nearest, Filter::Linear, Filter::Mipmap];
const WRAPS: &[Wrap] = &[Wrap::Clamp, Wrap::Repeat, Wrap::Mirror];

fn bind_noise(kind: TextureKind, size: [u32; 3], filter: Filter, wrap: Wrap) -> BoundTexture {
    let hash =
        |index: u32| index.wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b);
    let texels = (0..size.iter().product()).map(|index| hash(index).to_be_bytes()).collect();
    let texture = Rc::new(Texture::new(kind, size, Texels::Bytes(texels)));
    BoundTexture { texture, sampler: Sampler { filter, wrap } }
}

fn sample_red(bound: &BoundTexture, coordinates: [f32; 3], lod: f32) -> f32 {
    let (coordinates, lod) = (coordinates.map(f32x4::splat), Lod::Explicit(f32x4::splat(lod)));
    bound.sample(&Lookup { coordinates, offset: [0; 3], lod })[0].to_array()[0]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bits_sample_within_the_range_of_the_texels(
        kind in select(&[Image, Volume, Cube][..]), side in 1..9u32,
        filter in select(FILTERS), wrap in select(WRAPS),
        operands in prop::array::uniform4(prop::array::uniform4(prop::num::f32::ANY)),
    ) {
        let bound = bind_noise(kind, [side, side, if kind == Image { 1 } else { 6 }], filter, wrap);
        let [s, t, r, level] = operands.map(f32x4::from_array);
        let gradients = Lod::Gradients([[level, s, t], [r, level, s]]);
        for lod in [Lod::Explicit(level), Lod::Implicit { bias: level }, gradients] {
            let color = bound.sample(&Lookup { coordinates: [s, t, r], offset: [-8, 7, 0], lod });
            for value in color.map(f32x4::to_array).as_flattened() {
                prop_assert!((0.0..=1.0 + f32::EPSILON).contains(value), "{value}");
            }
        }
    }

    #[test]
    fn a_lane_does_not_depend_on_the_levels_of_the_others(
        s in -2.0..2.0f32, lods in prop::array::uniform4(-1.0..6.0f32),
    ) {
        let bound = bind_noise(Image, [21, 8, 1], Filter::Mipmap, Wrap::Repeat);
        let lod = Lod::Explicit(f32x4::from_array(lods));
        let color = bound.sample(&Lookup { coordinates: [f32x4::splat(s); 3], offset: [0; 3], lod });
        prop_assert_eq!(color[0].to_array(), lods.map(|lod| sample_red(&bound, [s; 3], lod)));
    }

    #[test]
    fn repeat_and_mirror_hold_far_from_the_origin(
        side in 1..40u32, step in 0..64u8, period in -50_000..50_000i32,
    ) {
        let (s, shift) = (f32::from(step) / 64.0, 2.0 * period as f32);
        let [repeat, mirror] = [Wrap::Repeat, Wrap::Mirror]
            .map(|wrap| bind_noise(Image, [side, 1, 1], Filter::Linear, wrap));
        let sample = |bound, s| sample_red(bound, [s, 0.5, 0.0], 0.0);
        prop_assert_eq!(sample(&repeat, s), sample(&repeat, shift + 1.0 + s));
        prop_assert!((sample(&mirror, s) - sample(&mirror, shift - s)).abs() <= f32::EPSILON);
    }

    #[test]
    fn a_cube_is_continuous_across_each_edge_and_corner(
        side in 1..9u32, rotation in 0..3usize, signs in prop::array::uniform2(select(&[-1.0f32, 1.0][..])),
        along in -1.3..1.3f32,
    ) {
        let bound = bind_noise(Cube, [side, side, 6], Filter::Linear, Wrap::Clamp);
        let [a, b] = [1.0001, 0.9999].map(|scale| {
            let mut direction = [signs[0] * scale, signs[1], along.clamp(-1.0, 1.0)];
            direction.rotate_left(rotation);
            sample_red(&bound, direction, 0.0)
        });
        // The two directions are at most 0.0002 × `side` texels apart.
        prop_assert!((a - b).abs() <= 0.0002 * side as f32, "{a} and {b}");
    }
}

#[test]
fn each_level_is_the_mean_of_the_one_before() {
    let texels = Texels::Floats((0..16u8).map(|value| [f32::from(value); 4]).collect());
    let texture = Texture::new(Volume, [4, 2, 2], texels);
    assert_eq!(texture.get_level_count(), 3);
    assert_eq!(texture.get_level(1).texels, Texels::Floats(vec![[6.5; 4], [8.5; 4]]));
    // The last two levels do not exist.
    let fetched = texture.fetch([i32x4::splat(0); 3], i32x4::from_array([1, 2, 3, -1]));
    assert_eq!(fetched[3].to_array(), [6.5, 7.5, 0.0, 0.0]);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for (kind, size) in [(Image, [4096, 4096, 1]), (Volume, [256; 3]), (Cube, [1024, 1024, 6])] {
        assert_eq!(check_size(kind, size), Ok(()));
        let larger = [size[0] + 1, size[1] + 1, size[2]];
        let expected = SizeError::TooLarge { side: larger[0], max_side: size[0] };
        assert_eq!(check_size(kind, larger), Err(expected));
    }
    assert_eq!(check_size(Image, [0, 4, 1]), Err(SizeError::Empty));
    for (kind, size) in [(Image, [4, 4, 2]), (Cube, [4, 2, 6]), (Cube, [4, 4, 1])] {
        assert_eq!(check_size(kind, size), Err(SizeError::WrongShape { kind, size }));
    }
}
