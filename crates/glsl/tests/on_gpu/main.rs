//! Readers' shaders, rewritten and run on the system's OpenGL ES driver.

mod conditioning;
mod damage;
mod dialects;
mod divergence;
mod draw;
mod errors;
mod gallery;
mod hosts;
mod loops;
mod passes;
mod portability;
mod sampling;
mod standalone;
