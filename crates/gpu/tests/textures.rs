#![cfg(not(target_arch = "wasm32"))]

use noisebook_gpu::{Draw, Error, GpuTexture, Renderer, headless};
use std::rc::Rc;
use texture::{Filter, Sampler, Texels, Texture, TextureKind, Wrap};

const NEAREST: Sampler = Sampler { filter: Filter::Nearest, wrap: Wrap::Clamp };
const MIPMAP: Sampler = Sampler { filter: Filter::Mipmap, wrap: Wrap::Clamp };

fn build_source(expression: &str) -> String {
    format!(
        "#version 300 es\nprecision highp float; out vec4 color;\n\
         uniform highp sampler2D image; uniform highp sampler3D volume;\n\
         uniform highp samplerCube cube;\nvoid main() {{ color = {expression}; }}"
    )
}

fn draw_expression(
    renderer: &mut Renderer,
    expression: &str,
    textures: &[(&str, &GpuTexture, Sampler)],
    target: &GpuTexture,
) -> Vec<[f32; 4]> {
    let source = build_source(expression);
    renderer.bind_textures(&source, textures).unwrap();
    let draw = Draw { source: &source, uniforms: &[], input: None };
    renderer.draw_to_texture(&draw, target, 0..target.get_size()[1]).unwrap();
    read_pixels(renderer, target)
}

fn read_pixels(renderer: &mut Renderer, target: &GpuTexture) -> Vec<[f32; 4]> {
    let readback = renderer.begin_texture_readback(target).unwrap();
    renderer.finish(readback).unwrap()
}

#[test]
fn targets_feed_each_other_and_their_mipmaps_follow_each_draw() {
    let mut renderer = headless().unwrap();
    let targets = [0, 1].map(|_| renderer.create_float_target([2, 2]).unwrap());
    let expression = "textureLod(image, vec2(0.5), 1.0) + gl_FragCoord.x";
    for frame in 0..4 {
        let textures = [("image", &targets[frame & 1], MIPMAP)];
        let pixels = draw_expression(&mut renderer, expression, &textures, &targets[!frame & 1]);
        assert_eq!(pixels[1], [frame as f32 + 1.5; 4]);
    }
    drop(targets);
    let reused = renderer.create_float_target([2, 2]).unwrap();
    assert_eq!(read_pixels(&mut renderer, &reused), [[0.0; 4]; 4]);
}

#[test]
fn each_kind_is_bound_by_name_and_no_binding_outlives_the_next() {
    let mut renderer = headless().unwrap();
    let mut upload = |kind, layer_count: u32| {
        let texels = (1..=layer_count).map(|layer| [layer as f32; 4]).collect();
        let texture = Texture::new(kind, [1, 1, layer_count], Texels::Floats(texels));
        renderer.upload_texture(&Rc::new(texture)).unwrap()
    };
    let image = upload(TextureKind::Image, 1);
    let volume = upload(TextureKind::Volume, 2);
    let cube = upload(TextureKind::Cube, 6);
    let target = renderer.create_float_target([1, 1]).unwrap();
    let expression = "vec4(texture(image, vec2(0)).x, texture(volume, vec3(1)).x, \
                      texture(cube, vec3(0, 0, 1)).xw)";
    let all = [("cube", &cube, NEAREST), ("volume", &volume, NEAREST), ("image", &image, NEAREST)];
    assert_eq!(draw_expression(&mut renderer, expression, &all, &target), [[1.0, 2.0, 5.0, 5.0]]);
    let unusable = [("cube", &image, NEAREST), ("image", &target, NEAREST)];
    let pixels = draw_expression(&mut renderer, expression, &unusable, &target);
    assert_eq!(pixels, [[0.0, 0.0, 0.0, 1.0]]);
}

#[test]
fn a_target_that_is_empty_or_too_large_is_refused() {
    let mut renderer = headless().unwrap();
    for [width, height] in [[0, 4], [4097, 4096], [1 << 20, 1]] {
        let error = renderer.create_float_target([width, height]).unwrap_err();
        assert_eq!(error, Error::Size { width, height });
    }
}
