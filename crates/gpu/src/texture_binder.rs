//! How a draw gets its textures.

use crate::{Error, Renderer};
use std::any::Any;

/// A trait, so that a module whose shaders read no texture links none of that code.
pub trait TextureBinder: Any {
    /// Call just before each draw of `source`.
    fn bind(&self, renderer: &mut Renderer, source: &str) -> Result<(), Error>;
}
