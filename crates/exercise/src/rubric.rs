//! The data that renders and grades an answer. The build serializes it for the browser.

use crate::check::Check;
use crate::image::ImageSpec;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rubric {
    /// The function that the reader writes, such as `float hills(float x)`.
    pub signature: String,
    /// The GLSL expression in `p` or `x` that a check measures by default.
    pub value_expression: String,
    /// The GLSL expression that the image shows.
    pub image_expression: String,
    pub image: ImageSpec,
    /// The size of the function's features, which sets the sampling step and area.
    pub cell_size: f32,
    /// Whether the checks sample only inside the image.
    pub is_limited_to_image: bool,
    /// GLSL that the expressions may call. It follows the reader's text.
    pub helpers: String,
    pub checks: Vec<Check>,
    pub mistakes: Vec<Mistake>,
    /// The program that `Property::Matches` compares with.
    pub target: Option<String>,
}

/// A common mistake, identified by its behavior.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The index in `Report::passed` of the first check that it fails.
    pub failed_index: usize,
    /// Further checks that it passes.
    pub conditions: Vec<Check>,
    pub advice: String,
}

impl Rubric {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a rubric has no map with non-string keys")
    }

    pub fn from_json(json: &str) -> serde_json::Result<Rubric> {
        serde_json::from_str(json)
    }

    /// `cell_size` rounded down to a power of two, so that steps derived from it are exact.
    pub(crate) fn get_rounded_cell_size(&self) -> f32 {
        f32::from_bits(self.cell_size.to_bits() & 0xff80_0000)
    }
}
