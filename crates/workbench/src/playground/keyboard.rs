//! The keyboard as Shadertoy's texture: a column for each key code, and a row each for "is down",
//! "went down in this frame" and "is toggled".

use crate::channel_textures::KEYBOARD_SIZE;
use texture::{Texels, Texture, TextureKind};

const KEY_COUNT: usize = KEYBOARD_SIZE[0] as usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Keyboard {
    down: [bool; KEY_COUNT],
    pressed: [bool; KEY_COUNT],
    toggled: [bool; KEY_COUNT],
}

impl Default for Keyboard {
    fn default() -> Keyboard {
        let keys = [false; KEY_COUNT];
        Keyboard { down: keys, pressed: keys, toggled: keys }
    }
}

impl Keyboard {
    /// Ignores the repeats of a key that is held.
    pub fn press(&mut self, key_code: u8) {
        let index = usize::from(key_code);
        if !std::mem::replace(&mut self.down[index], true) {
            self.pressed[index] = true;
            self.toggled[index] ^= true;
        }
    }

    pub fn release(&mut self, key_code: u8) {
        self.down[usize::from(key_code)] = false;
    }

    pub fn release_all(&mut self) {
        self.down = [false; KEY_COUNT];
    }

    /// Call once a frame has been drawn with this state.
    pub fn end_frame(&mut self) {
        self.pressed = [false; KEY_COUNT];
    }

    pub fn create_texture(&self) -> Texture {
        let rows = [self.down, self.pressed, self.toggled];
        let texels = rows.as_flattened().iter().map(|&is_set| [255 * u8::from(is_set), 0, 0, 255]);
        let [width, height] = KEYBOARD_SIZE;
        Texture::new(TextureKind::Image, [width, height, 1], Texels::Bytes(texels.collect()))
    }
}
