//! Turns the playground's code, clock and input devices into frames.

mod buffer_step;
mod devices;
mod frame_controls;
pub mod frame_textures;
pub mod player;
mod texture_cache;
