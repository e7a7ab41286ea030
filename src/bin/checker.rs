//! The worker that draws and judges the answers to exercises.

fn main() {
    #[cfg(target_arch = "wasm32")]
    noisebook::workers::checker::serve();
}
