use crate::support::{create_scene, find_undefined_behavior, scene, send_request};
use document::DocumentEdits;
use noisebook_workbench::playground::{SPECS, get_examples};
use noisebook_workbench::protocol::{Compile, Compiled, Outcome, RenderRows};
use noisebook_workbench::{Diagnostic, Severity};

fn compile(text: &str) -> Outcome<Compiled> {
    send_request(Compile(scene(text))).0
}

#[test]
fn every_example_runs_without_a_remark() {
    for spec in SPECS {
        for example in get_examples(spec) {
            let (key, scene) = (example.key, create_scene(spec, &example.get_edits()));
            let compiled = send_request(Compile(scene.clone())).0;
            assert_eq!(compiled.map(|compiled| compiled.notes), Ok(vec![]), "{key}");
            assert_eq!(find_undefined_behavior(&scene), [], "{key}");
        }
    }
}

#[test]
fn an_error_is_placed_in_letters_not_bytes() {
    let text =
        DocumentEdits::new("\u{feff}void main() {\r\n/* 잡음 */ gl_FragColor = oops;\r\n}").text;
    let Diagnostic { line, columns, severity, .. } =
        compile(&text).unwrap_err().remove(0).diagnostic;
    assert_eq!((line, columns, severity), (2, 24..28, Severity::Error));
}

#[test]
fn an_empty_text_asks_for_main() {
    assert!(compile("").unwrap_err()[0].message.contains("main"));
}

#[test]
fn a_slider_from_a_link_is_tried_within_its_range() {
    let mut scene = scene(
        "uniform float stride; // 0.25 to 1
        void mainImage(out vec4 o, vec2 p) { for (o.x = 0.0; o.x < 0.6; o.x += stride) {} }",
    );
    scene.sliders.push(("stride".into(), 0.0));
    assert_eq!(send_request(RenderRows(scene, 0..1)).1[0][0], 0.75);
}

#[test]
fn an_endless_loop_never_reaches_the_gpu() {
    let text = "void main() {\nfor (int i = 0; i < 8; ) {}\ngl_FragColor = vec4(1.0);\n}";
    assert_eq!(compile(text).unwrap_err()[0].line, 2);
}

#[test]
fn a_comment_sets_a_slider() {
    let text = "precision highp float;
        uniform float a;
        uniform float b; // the height, -2 to 8 = 3
        uniform int c; // 1 to 4
        uniform float d; // 5 to 1 = 1e9
        uniform mat2 e;
        void main() { gl_FragColor = vec4(a, b, c, d + e[0].x); }";
    let Compiled { code, notes, .. } = compile(text).unwrap();
    let sliders = &code.sliders;
    let found: Vec<_> =
        sliders.iter().map(|one| [one.min, one.max, one.step, one.default]).collect();
    let expected =
        [[0.0, 1.0, 0.01, 0.5], [-2.0, 8.0, 0.1, 3.0], [1.0, 4.0, 1.0, 3.0], [0.0, 1.0, 0.01, 1.0]];
    assert_eq!(found, expected);
    assert_eq!(notes.iter().map(|note| note.line).collect::<Vec<_>>(), [5, 6]);
    assert_eq!(send_request(RenderRows(scene(text), 0..1)).1[0], [0.5, 3.0, 3.0, 1.0]);
}

#[test]
fn a_coarse_picture_has_the_full_size_for_its_resolution() {
    let text = "void mainImage(out vec4 o, vec2 p) { o = vec4(p, iResolution.x, 1); }";
    let samples = send_request(RenderRows(scene(text), 2..5)).1;
    assert_eq!((samples.len(), samples[65]), (3 * 64, [8.5, 24.5, 512.0, 1.0]));
}
