//! Binding textures, and the debugger's views of a shader that reads them.

use crate::program;
use noisebook_glsl::{Occurrence, Region, Undefined};
use std::rc::Rc;
use texture::{BoundTexture, Sampler, Texels, Texture, TextureBindings, TextureKind};

/// Four texels in a row, whose channels are 0, 1, 4 and 9.
fn bind_squares(name: &str) -> TextureBindings {
    let texels = Texels::Floats([0.0, 1.0, 4.0, 9.0].map(|value| [value; 4]).into());
    let texture = Rc::new(Texture::new(TextureKind::Image, [4, 1, 1], texels));
    vec![(name.into(), BoundTexture { texture, sampler: Sampler::default() })]
}

#[test]
fn textures_can_be_replaced_between_draws() {
    let mut program = program(
        "uniform sampler2D image; uniform float scale;
        void main() { color = texelFetch(image, ivec2(gl_FragCoord.x - 1.5, 0), 0) * scale; }",
    );
    assert_eq!(program.uniforms().len(), 1);
    program.set_uniform("scale", &[2.0]).unwrap();
    let (region, unbound) = (Region::whole(6, 1), [[0.0, 0.0, 0.0, 2.0]; 6]);
    assert_eq!(program.render(&region).unwrap(), unbound);
    program.set_textures(&bind_squares("image"));
    let expected = [0.0, 0.0, 2.0, 8.0, 18.0, 0.0].map(|value| [value; 4]);
    assert_eq!(program.render(&region).unwrap(), expected);
    program.set_textures(&bind_squares("undeclared"));
    assert_eq!(program.render(&region).unwrap(), unbound);
}

#[test]
fn a_trace_a_watch_and_hazards_see_the_level_that_the_image_uses() {
    // Each pixel steps two texels, so it reads level 1: 0.5 and 6.5.
    let mut program = program(
        "uniform sampler2D unused, image;
        float read(sampler2D source) { return texture(source, gl_FragCoord.xy / 2.0).x; }
        void main() { float value = read(image); color.x = value; color.y = sqrt(6.0 - value); }",
    );
    program.set_textures(&bind_squares("image"));
    let region = Region::whole(2, 1);
    let pixels = program.render(&region).unwrap();
    assert_eq!([pixels[0][0], pixels[1][0]], [0.5, 6.5]);

    let trace = program.trace([1.5, 0.5]).unwrap();
    let first = &trace.events[0];
    assert_eq!(program.shader().numbers(first.ty, &first.value), [6.5]);
    let watched = program.watch(&region, first.point, Occurrence::Last).unwrap();
    assert_eq!(watched.bits, [0.5, 6.5].map(f32::to_bits));
    let hazards = program.hazards(&region).unwrap();
    assert_eq!((hazards.len(), hazards[0].kind), (1, Undefined::RootOfNegative));
    assert_eq!(hazards, trace.hazards);
}

#[test]
fn a_read_that_is_the_same_for_all_pixels_can_alternate_with_one_that_is_not() {
    let mut program = program(
        "uniform sampler2D image;
        void main() {
            int index = 2;
            for (int i = 0; i < 2; i++) {
                color[i] = texelFetch(image, ivec2(index, 0), 0).x;
                index = int(gl_FragCoord.x);
            }
        }",
    );
    program.set_textures(&bind_squares("image"));
    let pixels = program.render(&Region::whole(4, 200)).unwrap();
    let expected = [0.0, 1.0, 4.0, 9.0].map(|value| [4.0, value, 0.0, 0.0]);
    assert!(pixels.chunks(4).all(|row| row == expected));
}
