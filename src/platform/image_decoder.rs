//! Decodes an image file with the browser's own decoders.

use crate::platform::dom;
use js_sys::{Array, Uint8Array};
use texture::limits::{MAX_IMAGE_SIDE, check_size};
use texture::{Texels, Texture, TextureKind};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, CanvasRenderingContext2d, ColorSpaceConversion, HtmlCanvasElement, ImageBitmap,
    ImageBitmapOptions, PremultiplyAlpha, WebGl2RenderingContext as Gl, WebglLoseContext,
};

pub const MAX_FILE_BYTES: usize = 32 << 20;

#[derive(Clone, Copy)]
pub enum ImageError {
    FileTooLarge,
    TooManyPixels { width: usize, height: usize },
    UnknownFormat,
    Damaged,
}

pub fn has_image_signature(bytes: &[u8]) -> bool {
    imagesize::image_type(bytes).is_ok()
}

/// Reads the header only, since a small file can take gigabytes to decode.
pub fn check_header(bytes: &[u8]) -> Result<(), ImageError> {
    imagesize::image_type(bytes).map_err(|_| ImageError::UnknownFormat)?;
    let imagesize::ImageSize { width, height } =
        imagesize::blob_size(bytes).map_err(|_| ImageError::Damaged)?;
    let is_within_limit = width.max(height) <= MAX_IMAGE_SIDE as usize;
    is_within_limit.then_some(()).ok_or(ImageError::TooManyPixels { width, height })
}

/// The top row comes first. Alpha is not premultiplied, and colours are not converted.
pub async fn decode_image(bytes: &Uint8Array) -> Result<Texture, ImageError> {
    let bitmap = create_bitmap(bytes).await.map_err(|_| ImageError::Damaged)?;
    let size = [bitmap.width(), bitmap.height(), 1];
    let texels = check_size(TextureKind::Image, size).ok().and_then(|()| read_texels(&bitmap));
    bitmap.close();
    Ok(Texture::new(TextureKind::Image, size, Texels::Bytes(texels.ok_or(ImageError::Damaged)?)))
}

async fn create_bitmap(bytes: &Uint8Array) -> Result<ImageBitmap, JsValue> {
    let options = ImageBitmapOptions::new();
    options.set_premultiply_alpha(PremultiplyAlpha::None);
    options.set_color_space_conversion(ColorSpaceConversion::None);
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(bytes))?;
    let decoding = dom::get_window()
        .create_image_bitmap_with_blob_and_image_bitmap_options(&blob, &options)?;
    Ok(decoding.await?.unchecked_into())
}

/// A 2D canvas premultiplies, which loses the colour of translucent pixels. WebGL does not, but a
/// context is costly and may be missing.
fn read_texels(bitmap: &ImageBitmap) -> Option<Vec<[u8; 4]>> {
    let mut texels = read_with_2d_canvas(bitmap)?;
    if texels.iter().any(|[.., alpha]| *alpha < u8::MAX) {
        read_with_webgl(bitmap, texels.as_flattened_mut());
    }
    Some(texels)
}

fn read_with_2d_canvas(bitmap: &ImageBitmap) -> Option<Vec<[u8; 4]>> {
    let canvas: HtmlCanvasElement = dom::create_element("canvas").unchecked_into();
    canvas.set_width(bitmap.width());
    canvas.set_height(bitmap.height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_image_bitmap(bitmap, 0.0, 0.0).ok()?;
    let pixels = context.get_image_data(0.0, 0.0, bitmap.width().into(), bitmap.height().into());
    canvas.set_width(0);
    Some(pixels.ok()?.data().as_chunks().0.to_vec())
}

/// A failure leaves `pixels` unchanged.
fn read_with_webgl(bitmap: &ImageBitmap, pixels: &mut [u8]) -> Option<()> {
    let canvas: HtmlCanvasElement = dom::create_element("canvas").unchecked_into();
    let gl: Gl = canvas.get_context("webgl2").ok()??.unchecked_into();
    let (texture, target, format) = (gl.create_texture(), Gl::TEXTURE_2D, Gl::RGBA);
    gl.bind_texture(target, texture.as_ref());
    _ = gl.tex_image_2d_with_u32_and_u32_and_image_bitmap(
        target,
        0,
        Gl::RGBA8 as i32,
        format,
        Gl::UNSIGNED_BYTE,
        bitmap,
    );
    gl.bind_framebuffer(Gl::FRAMEBUFFER, gl.create_framebuffer().as_ref());
    gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, target, texture.as_ref(), 0);
    let (width, height) = (bitmap.width() as i32, bitmap.height() as i32);
    _ = gl.read_pixels_with_opt_u8_array(
        0,
        0,
        width,
        height,
        format,
        Gl::UNSIGNED_BYTE,
        Some(pixels),
    );
    gl.get_extension("WEBGL_lose_context")
        .ok()??
        .unchecked_into::<WebglLoseContext>()
        .lose_context();
    Some(())
}
