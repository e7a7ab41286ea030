//! Errors carry their data, and messages are composed of whole sentences.

use noisebook_glsl::dialect::UserShader;
use noisebook_glsl::divergence::{
    Cause, ControlDivergence, Divergence, Finding, IncludeLocation, Operation, Step,
};
use noisebook_glsl::error::{TypeContext, TypeError};
use noisebook_glsl::tree::{BinaryOp, Builtin, Scalar};
use noisebook_glsl::{ErrorKind, compile_text};

#[test]
fn an_error_has_a_kind_with_data_and_a_span() {
    let text = "vec2 p = vec3(1.0);";
    let error = compile_text(text).unwrap_err().remove(0);
    let context = TypeContext::Initializer { name: "p".into() };
    let expected = TypeError::Mismatch { context, expected: "vec2".into(), actual: "vec3".into() };
    assert_eq!(error.kind, ErrorKind::Type(expected));
    assert_eq!(&text[error.span.range()], "vec3(1.0)");
    assert_eq!(
        error.to_string(),
        "shader:1: the value of `p` must be of type `vec2`, but this is of type `vec3`"
    );
}

#[test]
fn at_most_four_overloads_are_listed() {
    let get_message = |overload_count: usize| {
        let types = &["vec2", "vec3", "vec4", "mat2", "mat3"][..overload_count];
        let overloads: String = types.iter().map(|ty| format!("void f({ty} x) {{}}")).collect();
        let text = format!("{overloads} void main() {{ f(true); }}");
        compile_text(&text).unwrap_err()[0].kind.to_string()
    };
    assert_eq!(get_message(1), "`f` takes `(vec2)`, not `(bool)`");
    assert_eq!(get_message(2), "`f` takes `(vec2)` or `(vec3)`, not `(bool)`");
    assert_eq!(
        get_message(5),
        "`f` takes `(vec2)` or `(vec3)` or `(vec4)` or `(mat2)`, not `(bool)`"
    );
}

#[test]
fn a_message_from_the_epilogue_does_not_refer_to_its_line() {
    let get_message = |text, epilogue| {
        UserShader::figure("", text, epilogue, &|_| None).unwrap_err()[0].to_string()
    };
    let call = "void main() { figure(); }";
    assert_eq!(get_message(call, ""), "line 1: `figure` is not declared above this line");
    assert_eq!(get_message("", call), "line 1: `figure` is not declared");
}

fn create_step(operation: Operation, line: u32, gpu: f64, cpu: f64) -> Step {
    let (range, scalar) = (0..1, Scalar::Float);
    Step { line, range, included: None, operation, iteration: None, scalar, component: 0, gpu, cpu }
}

fn create_sine_hash_divergence() -> Divergence {
    Divergence {
        cause: Cause::Sine,
        start: create_step(Operation::Builtin(Builtin::Sin), 2, 0.5002, 0.5),
        amplification: Some(create_step(Operation::Binary(BinaryOp::Multiply), 3, 108.75, 100.0)),
        visible: create_step(Operation::Builtin(Builtin::Fract), 3, 0.75, 0.0),
        control_divergence: None,
        is_perturbed: false,
    }
}

#[test]
fn an_explanation_gives_a_line_only_where_it_changes() {
    assert_eq!(
        create_sine_hash_divergence().to_string(),
        "The difference starts on line 2: from the same inputs, `sin` gives 0.5002 on the GPU and \
         0.5 on the CPU. GLSL leaves its accuracy to each GPU. The gap of 0.00020 grows to 8.8 in \
         the multiplication on line 3. It becomes visible at `fract`: 0.75 on the GPU and 0.0 on \
         the CPU."
    );
}

#[test]
fn included_files_and_loop_iterations_get_their_own_sentences() {
    let mut found = create_sine_hash_divergence();
    let inclusion =
        IncludeLocation { file: "hash.glsl".into(), line: 7, function: Some("hash".into()) };
    (found.start.iteration, found.visible.iteration) = (Some(1), Some(4));
    (found.amplification, found.visible.included, found.control_divergence) =
        (None, Some(inclusion), Some(ControlDivergence::Loop));
    assert_eq!(
        found.to_string(),
        "The difference starts on line 2: from the same inputs, `sin` gives 0.5002 on the GPU and \
         0.5 on the CPU. GLSL leaves its accuracy to each GPU. This happens in turn 1 of the loop. \
         It becomes visible at `fract`: 0.75 on the GPU and 0.0 on the CPU. That step is in `hash` \
         (hash.glsl, line 7), which you reach from line 3. This happens in turn 4 of the loop. So \
         one side leaves the loop before the other."
    );
}

#[test]
fn the_size_of_an_error_has_two_significant_digits() {
    for (abs_diff, expected) in [
        (0.5, "0.50"),
        (0.125, "0.13"),
        (0.996, "1.0"),
        (0.00012, "0.00012"),
        (0.000012, "1.2e-5"),
        (1e-7, "1.0e-7"),
        (9.96, "10"),
        (1234.5, "1235"),
        (2e20, "2.0e20"),
        (f64::NAN, "inf"),
    ] {
        let start = create_step(Operation::Return, 2, abs_diff, 0.0);
        let message = Divergence { start, ..create_sine_hash_divergence() }.to_string();
        assert!(message.contains(&format!("The gap of {expected} grows")), "{message}");
    }
}

#[test]
fn markers_are_at_the_start_and_where_the_error_becomes_visible() {
    let finding = Finding::Divergence(Box::new(create_sine_hash_divergence()));
    let markers: Vec<_> = finding.get_markers().iter().map(ToString::to_string).collect();
    let expected = [
        "the difference starts at `sin`: GPU 0.5002, CPU 0.5",
        "the difference becomes visible at `fract`: GPU 0.75, CPU 0.0",
    ];
    assert_eq!(markers, expected);
}
