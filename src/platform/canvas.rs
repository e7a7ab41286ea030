//! Draws sketches into a 2D canvas.

use crate::platform::dom;
use figure::prelude::{Vec2, vec2};
use figure::{Align, Bitmap, Ink, Mark, Pen, Sketch};
use js_sys::Array;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

const FONT: &str = "500 12px system-ui, sans-serif";

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Holds the bitmap, which `putImageData` cannot scale.
    image: Option<Box<Canvas>>,
}

/// Skips an equal size, since setting one clears the canvas.
pub fn resize(element: &HtmlCanvasElement, [width, height]: [u32; 2]) {
    if (element.width(), element.height()) != (width, height) {
        element.set_width(width);
        element.set_height(height);
    }
}

pub fn to_device_pixels(css_size: Vec2) -> Vec2 {
    (css_size * dom::get_window().device_pixel_ratio() as f32).round().max(Vec2::ONE)
}

impl Canvas {
    pub fn new(canvas: HtmlElement) -> Canvas {
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        let context = canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        Canvas { element: canvas, context, image: None }
    }

    /// In CSS pixels.
    pub fn get_size(&self) -> Vec2 {
        vec2(self.element.client_width() as f32, self.element.client_height() as f32)
    }

    pub fn set_image(&mut self, bitmap: &Bitmap) {
        let image =
            self.image.get_or_insert_with(|| Box::new(Canvas::new(dom::create_element("canvas"))));
        resize(&image.element, [bitmap.width, bitmap.height]);
        let pixels = ImageData::new_with_u8_clamped_array(
            Clamped(bitmap.pixels.as_flattened()),
            bitmap.width,
        );
        _ = image.context.put_image_data(&pixels.unwrap_throw(), 0.0, 0.0);
    }

    /// `source` must be opaque, since this does not clear the canvas. `size` is in device pixels.
    pub fn copy_scaled(
        &self,
        source: &HtmlCanvasElement,
        size: [u32; 2],
        is_smooth: bool,
    ) -> &HtmlCanvasElement {
        resize(&self.element, size);
        self.context.set_image_smoothing_enabled(is_smooth);
        let [width, height] = size.map(f64::from);
        _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(source, 0.0, 0.0, width, height);
        &self.element
    }

    pub fn release_image(&mut self) {
        self.image = None;
    }

    /// Clears the canvas, and sets it up to be drawn on in CSS pixels.
    pub fn clear(&self, size: Vec2) {
        let pixels = to_device_pixels(size);
        resize(&self.element, pixels.as_uvec2().to_array());
        let (context, scale) = (&self.context, (pixels / size).as_dvec2());
        _ = context.set_transform(scale.x, 0.0, 0.0, scale.y, 0.0, 0.0);
        context.clear_rect(0.0, 0.0, size.x.into(), size.y.into());
        // These last until the canvas is resized, and setting a font makes the browser restyle.
        if context.line_join() != "round" {
            context.set_line_join("round");
            context.set_line_cap("round");
            context.set_text_baseline("middle");
            context.set_font(FONT);
        }
    }

    pub fn draw_image(&self, corner: Vec2, size: Vec2, is_smooth: bool) {
        if let Some(image) = &self.image {
            self.context.set_global_alpha(1.0);
            self.context.set_image_smoothing_enabled(is_smooth);
            let (corner, size) = (corner.as_dvec2(), size.as_dvec2());
            _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &image.element,
                corner.x,
                corner.y,
                size.x,
                size.y,
            );
        }
    }

    pub fn draw(&mut self, sketch: &Sketch, is_dark: bool) {
        let colour = |ink: Ink| ink.colour(is_dark || sketch.over_picture);
        let mut marks = sketch.marks.iter().peekable();
        while let Some(mark) = marks.next() {
            if let Mark::Image { corner, size, bitmap } = mark {
                self.set_image(bitmap);
                self.draw_image(*corner, *size, true);
                continue;
            }
            let is_alike = |next: &&Mark| has_same_style(mark, next);
            self.context.begin_path();
            match mark {
                Mark::Line { points, pen } => {
                    self.trace_path(points);
                    while let Some(Mark::Line { points, .. }) = marks.next_if(is_alike) {
                        self.trace_path(points);
                    }
                    if sketch.over_picture {
                        self.stroke(Sketch::edging(*pen), colour(Ink::Paper));
                    }
                    self.stroke(*pen, colour(pen.ink));
                }
                Mark::Area { points, ink, opacity } => {
                    self.trace_path(points);
                    self.fill_with(colour(*ink), *opacity).fill();
                }
                Mark::Dots { points, radius, ink } => {
                    for point in points.iter().map(|point| point.as_dvec2()) {
                        self.context.move_to(point.x + f64::from(*radius), point.y);
                        _ = self.context.arc(
                            point.x,
                            point.y,
                            (*radius).into(),
                            0.0,
                            std::f64::consts::TAU,
                        );
                    }
                    if sketch.over_picture {
                        self.stroke(Sketch::edging(ink.pen().width(0.0)), colour(Ink::Paper));
                    }
                    self.fill_with(colour(*ink), 1.0).fill();
                }
                Mark::Text { at, text, ink, align } => {
                    let mut labels = vec![(at, text)];
                    while let Some(Mark::Text { at, text, .. }) = marks.next_if(is_alike) {
                        labels.push((at, text));
                    }
                    self.draw_labels(&labels, *align, colour(*ink), colour(Ink::Paper));
                }
                Mark::Image { .. } => {}
            }
        }
    }

    fn draw_labels(&self, labels: &[(&Vec2, &String)], align: Align, colour: &str, edging: &str) {
        self.context.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        self.stroke(Sketch::TEXT_EDGING, edging);
        for (at, text) in labels {
            _ = self.context.stroke_text(text, at.x.into(), at.y.into());
        }
        let context = self.fill_with(colour, 1.0);
        for (at, text) in labels {
            _ = context.fill_text(text, at.x.into(), at.y.into());
        }
    }

    fn trace_path(&self, points: &[Vec2]) {
        let mut points = points.iter().map(|point| point.as_dvec2());
        points.next().into_iter().for_each(|first| self.context.move_to(first.x, first.y));
        points.for_each(|point| self.context.line_to(point.x, point.y));
    }

    fn stroke(&self, pen: Pen, colour: &str) {
        self.context.set_line_width(pen.width.into());
        self.context.set_global_alpha(pen.opacity.into());
        self.context.set_stroke_style_str(colour);
        if !pen.dashed {
            return self.context.stroke();
        }
        _ = self.context.set_line_dash(&Array::from_iter(Pen::DASH.map(JsValue::from)));
        self.context.stroke();
        _ = self.context.set_line_dash(&Array::new());
    }

    fn fill_with(&self, colour: &str, opacity: f32) -> &CanvasRenderingContext2d {
        self.context.set_global_alpha(opacity.into());
        self.context.set_fill_style_str(colour);
        &self.context
    }
}

/// Such marks are drawn together, so that one stroke serves a whole lattice.
fn has_same_style(a: &Mark, b: &Mark) -> bool {
    match (a, b) {
        (Mark::Line { pen, .. }, Mark::Line { pen: other, .. }) => pen == other,
        (Mark::Text { ink, align, .. }, Mark::Text { ink: other, align: its_align, .. }) => {
            (ink, align) == (other, its_align)
        }
        _ => false,
    }
}
