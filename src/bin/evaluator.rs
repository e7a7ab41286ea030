//! The worker that runs the reader's GLSL on the CPU.

fn main() {
    #[cfg(target_arch = "wasm32")]
    noisebook::workers::evaluator::serve();
}
