use figure::State;
use noisebook_document::{
    CompiledCode, CompiledPass, DocumentEdits, FrameInputs, ShaderDocument, Slider, SliderControl,
};
use std::rc::Rc;

mod stripes {
    use figure::prelude::*;

    figure! {
        picture(Frame::picture(0.0, 2.0, 0.0, 1.0), &[output("value", Ink::Result)]);
        count: f32 = 3.0, slider("Count", 1.0, 9.0, 1.0);
    }

    fn figure(p: Vec2, u: &Uniforms) -> f32 {
        noise::fract(u.count * p.x)
    }

    impl Figure for Uniforms {}
}

fn create_document() -> ShaderDocument {
    ShaderDocument::new(State::new(&stripes::SPEC, false).with_preset("count=5").unwrap())
}

fn create_slider(name: &str, gpu_name: &str) -> Slider {
    let (name, gpu_name) = (name.into(), gpu_name.into());
    let control = SliderControl::Range;
    Slider {
        name,
        gpu_name,
        min: 0.0,
        max: 2.0,
        step: 0.1,
        default: 0.5,
        is_integer: false,
        control,
    }
}

#[test]
fn a_built_in_pass_is_assembled_from_the_figures_files() {
    let document = create_document();
    let find_file = |path: &str| {
        Some(if path == "part.glsl" { "// included" } else { "#include \"part.glsl\"" }.into())
    };
    let shader = document.assemble_built_in_shader(&find_file);
    assert!(shader.contains("uniform float count;") && shader.contains("// included"));
    assert!(document.is_drawable() && !document.is_edited() && document.get_gpu_shader().is_none());
}

#[test]
fn edits_keep_the_state_and_are_drawn_once_compiled() {
    let (built_in, mut edits) = (create_document(), DocumentEdits::new("code"));
    edits.set_slider("filter", 7.0);
    assert!(!built_in.with_edits(&edits, None).is_drawable());

    let sliders = vec![create_slider("filter", "renamed"), create_slider("gain", "gain")];
    let image = CompiledPass { gpu_shader: "shader".into(), ..CompiledPass::default() };
    let compiled = Rc::new(CompiledCode { image, sliders, ..CompiledCode::default() });
    let edited = built_in.with_edits(&edits, Some(compiled));
    assert!(edited.is_drawable() && !edited.has_same_code(&built_in));
    assert_eq!(edited.get_gpu_shader().as_deref(), Some("shader"));
    let uniforms = edited.get_gpu_uniforms(&edited.get_grid(8));
    for (name, expected) in [("count", 5.0), ("renamed", 2.0), ("gain", 0.5)] {
        assert!(uniforms.contains(&(name.into(), vec![expected])), "{name} in {uniforms:?}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::support::seeded())]

    #[test]
    fn a_grid_covers_any_output_size_with_pixel_centres(width in 1..=4096u32, height in 1..=4096u32, exponent in 0..6u32) {
        let mut document = create_document();
        document.frame = Some(Rc::new(FrameInputs { size: [width, height], uniforms: vec![], textures: None }));
        let grid = document.get_draft_grid(100, 1 << exponent);
        let stride = document.get_stride(&grid);
        let last = grid.point(grid.width - 1, grid.height - 1);
        assert!(grid.width.max(grid.height) <= figure::Grid::MAX_SIDE);
        for (centre, side) in [(last.x, width), (last.y, height)] {
            assert!(noise::fract(centre) == 0.5 && (side.saturating_sub(stride)..side).contains(&(centre as u32)));
        }
    }
}
