mod corpus;
mod course;
mod discontinuities;
mod properties;
mod statistics;
mod tiling;

use authoring::Exercise;
use noisebook_exercise::{Failure, Rubric, grade};
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The rubric of an exercise with one `check`, on `float f(vec2 p)`.
fn create_rubric(picture: &str, check: &str) -> Rubric {
    let text = format!(
        "---\ntitle: T\nwrite: float f(vec2 p)\npicture: {picture}\n---\n## Checks\n- C: {check}\n\
         ## Starter\n```glsl\n```\n## Solution\n```glsl\n```"
    );
    Exercise::parse(&text).unwrap().rubric
}

/// Runs one `check` on the GLSL `expression` in `p`, which may call the noise library.
fn run_check(picture: &str, check: &str, expression: &str) -> Option<Failure> {
    let program = format!(
        "#include \"noise/value.glsl\"\n#include \"noise/simplex.glsl\"\n\
         float f(vec2 p) {{ return {expression}; }}"
    );
    grade(&create_rubric(picture, check), &program).unwrap().failure
}
