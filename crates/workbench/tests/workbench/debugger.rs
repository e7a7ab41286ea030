use crate::support::{find_undefined_behavior, scene, send_request};
use figure::State;
use figure::prelude::Vec2;
use noisebook_workbench::inspection::{Inspection, Question};
use noisebook_workbench::playground::picture;
use noisebook_workbench::protocol::Inspect;
use noisebook_workbench::watch;

const TEXT: &str = "float twice(float x) {
    return 2.0 * x;
}
void mainImage(out vec4 o, vec2 p) {
    float sum = 0.0;
    for (int i = 0; i < 3; i++) {
        sum += twice(float(i)) + twice(p.x);
    }
    if (p.x > 256.0) {
        float root = sqrt(300.0 - p.x);
    }
    o = vec4(sum);
}";

fn inspect(question: Question) -> (Inspection, Vec<[f32; 4]>) {
    let reply = send_request(Inspect(scene(TEXT), question));
    (reply.0.unwrap(), reply.1)
}

fn at_pixel(choices: Vec<(u32, u32)>) -> Question {
    Question { pixel: Some([10, 20]), choices, ..Question::default() }
}

fn beside(inspection: &Inspection, line: u32) -> Vec<&str> {
    inspection.notes.iter().filter(|note| note.line == line).map(|note| &note.text[..]).collect()
}

#[test]
fn values_follow_the_chosen_turn_and_call() {
    let (first, _) = inspect(at_pixel(vec![]));
    let captions: Vec<_> = first.scopes.iter().map(|scope| &scope.caption[..]).collect();
    assert_eq!(captions, ["turn 1 of 3", "call 1 of 2, from line 7"]);
    assert_eq!(
        [4, 6, 9].map(|line| beside(&first, line)),
        [["p = (10.5, 20.5)"], ["i = 0"], ["false"]]
    );

    let [turn, call] = [0, 1].map(|index| first.scopes[index].key);
    let (last, _) = inspect(at_pixel(vec![(turn, 99)]));
    assert_eq!(
        [1, 2, 6, 7].map(|line| beside(&last, line)),
        [["x = 2.0"], ["→ 4.0"], ["i = 2"], ["sum = 69.0"]]
    );
    assert_eq!(beside(&inspect(at_pixel(vec![(turn, 1), (call, 1)])).0, 1), ["x = 10.5"]);
}

#[test]
fn a_variable_is_shown_as_it_stands_on_its_line() {
    let picked = |line, name: &str| {
        inspect(Question { variable: Some((line, name.into())), ..at_pixel(vec![]) })
    };
    assert_eq!(picked(5, "sum").1[1][0], 0.0);
    assert_eq!(picked(7, "sum").1[1][0], 5.0);
    assert_eq!(picked(12, "sum").1[1][0], 21.0);
    assert_eq!(picked(7, "twice").0.watch, None);

    let (Inspection { watch: Some(root), .. }, samples) = picked(10, "root") else { panic!() };
    let drawing = watch::draw(&root, &samples, &State::new(&picture::SPEC, false), Vec2::ONE);
    assert_eq!(
        drawing.legend.to_string(),
        "From 1.2247 to 6.5955. Striped pixels do not come to this line. Cyan pixels are NaN or \
         infinite."
    );
}

#[test]
fn an_undefined_result_is_flagged_where_it_happens() {
    let found = find_undefined_behavior(&scene(TEXT));
    assert!(found[0].line == 10 && found[0].message.contains("square root"), "{found:?}");
    let warnings = |x| {
        let notes = inspect(Question { pixel: Some([x, 0]), ..Question::default() }).0.notes;
        notes.iter().filter(|note| note.is_warning).map(|note| note.line).collect::<Vec<_>>()
    };
    assert_eq!((warnings(280), warnings(400)), (vec![], vec![10]));
}
