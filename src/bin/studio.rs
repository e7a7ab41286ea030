//! What the studio loads first.

fn main() {
    #[cfg(target_arch = "wasm32")]
    noisebook::app::studio::start();
}
