//! The front end, the evaluator and the tracer, without a GPU.

mod accuracy;
mod drawing;
mod front_end;
mod limits;
mod mangled;
mod messages;
mod textures;
mod tracing;

use noisebook_glsl::{Error, Options, Piece, Program, Shader, compile};

/// Compiles text that may include the noise library, and has `color` to write to.
fn shader(text: &str) -> Result<Shader, Vec<Error>> {
    let pieces = [Piece { name: "prelude", text: "out vec4 color;" }, Piece { name: "test", text }];
    let include = |path: &str| noise::glsl::file(path).map(String::from);
    compile(&pieces, &Options { include: &include, ..Options::default() })
}

fn program(text: &str) -> Program {
    Program::new(&shader(text).unwrap_or_else(|errors| panic!("{}\n{text}", errors[0])))
}
