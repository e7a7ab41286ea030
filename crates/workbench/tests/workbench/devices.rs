use figure::State;
use figure::prelude::vec2;
use noisebook_workbench::playground::keyboard::Keyboard;
use noisebook_workbench::playground::picture::{self, FrameSettings, MouseButton};
use texture::Texels;

fn get_uniform(state: &State, size: [u32; 2], button: MouseButton, name: &str) -> Vec<f64> {
    let uniforms = picture::get_uniforms(state, &FrameSettings { size, step: None, button });
    uniforms.into_iter().find(|(other, _)| other == name).unwrap().1
}

#[test]
fn the_mouse_uniform_follows_the_button_as_on_shadertoy() {
    let mut state = State::new(&picture::SPEC, false);
    let get_mouse = |state: &State, button| get_uniform(state, [800, 400], button, "iMouse");
    assert_eq!(get_mouse(&state, MouseButton::Released), [0.0; 4]);
    picture::press_mouse(&mut state, vec2(0.25, 0.75));
    assert_eq!(get_mouse(&state, MouseButton::Pressed), [200.0, 300.0, 200.0, 300.0]);
    state.change(|figure| figure.turn(vec2(0.25, 0.0)));
    assert_eq!(get_mouse(&state, MouseButton::Held), [400.0, 300.0, 200.0, -300.0]);
    assert_eq!(get_mouse(&state, MouseButton::Released), [400.0, 300.0, -200.0, -300.0]);
}

#[test]
fn a_link_with_a_mouse_and_no_click_holds_the_button_at_those_pixels() {
    let state = State::new(&picture::SPEC, false).with_preset("mouse=101,57&time=500").unwrap();
    let get = |name| get_uniform(&state, [512, 384], MouseButton::Released, name);
    assert_eq!(get("iMouse"), [101.0, 57.0, 101.0, 57.0]);
    assert_eq!((get("iTime")[0], get("iFrame")[0]), (500.0, 30_000.0));
}

#[test]
fn a_key_is_down_while_held_pressed_for_one_frame_and_toggled_by_each_press() {
    let read_rows = |keyboard: &Keyboard| {
        let texture = keyboard.create_texture();
        let Texels::Bytes(texels) = texture.get_texels() else { panic!("expected bytes") };
        [0, 1, 2].map(|row| texels[256 * row + 32][0])
    };
    let mut keyboard = Keyboard::default();
    keyboard.press(32);
    assert_eq!(read_rows(&keyboard), [255, 255, 255]);
    keyboard.end_frame();
    keyboard.press(32);
    assert_eq!(read_rows(&keyboard), [255, 0, 255]);
    keyboard.release(32);
    assert_eq!(read_rows(&keyboard), [0, 0, 255]);
    keyboard.press(32);
    assert_eq!(read_rows(&keyboard), [255, 255, 0]);
}
