//! The measurements, on functions whose faults are known exactly.

use crate::create_rubric;
use noisebook_exercise::{Diagnostic, Failure, grade};
use proptest::prelude::*;

fn grade_body(picture: &str, check: &str, body: &str) -> Result<Option<Failure>, Vec<Diagnostic>> {
    let text = format!("float f(vec2 p) {{\n{body}\n}}");
    Ok(grade(&create_rubric(picture, check), &text)?.failure)
}

fn plot(check: &str, value: &str) -> Option<Failure> {
    grade_body("plot -4 4 0 1", check, &format!("return {value};")).unwrap()
}

#[test]
fn a_jump_is_measured_and_placed() {
    let failure = plot("continuous", "sin(3.0 * p.x) + 0.31 * step(2.0, p.x)").unwrap();
    assert_eq!(failure.to_string(), "There is a jump of 0.31 at x = 2.");
}

#[test]
fn what_is_only_steep_is_not_a_jump() {
    assert_eq!(plot("continuous", "smoothstep(1.0, 1.002, p.x) + sin(90.0 * p.x)"), None);
    assert_eq!(plot("continuous", "sqrt(abs(p.x - 0.3))"), None);
}

#[test]
fn a_nan_is_placed() {
    let failure = plot("continuous", "sqrt(3.0 - p.x)").unwrap();
    assert!(failure.to_string().starts_with("The result at x = 3 is not a number"), "{failure}");
}

#[test]
fn undefined_behavior_is_reported_with_its_line_and_cause() {
    let body = "int cell = int(floor(p.x));\nreturn float(cell % 3);";
    let message = grade_body("plot -4 4 0 1", "defined", body).unwrap().unwrap().to_string();
    let expected_end = "disagree about line 3: `%` with a negative number is undefined.";
    assert!(message.starts_with("At x = −") && message.ends_with(expected_end), "{message}");
}

#[test]
fn a_custom_message_receives_the_measurement_and_the_position() {
    let failure = plot("continuous | {n}, {%}, {place}", "0.25 * step(2.0, p.x)").unwrap();
    assert_eq!(failure.to_string(), "0.25, 25%, x = 2");
}

#[test]
fn programs_that_cannot_run_are_refused_at_their_own_lines() {
    let error = |body| grade_body("grey 0 1 0 1", "smooth", body).unwrap_err().remove(0);
    assert_eq!(error("\nreturn 1;").line, 3);
    let endless = error("for (int i = 0; i < 8; ) {}\nreturn p.x;");
    assert!(endless.line == 2 && endless.message.contains("does not end"), "{endless}");
    let renamed = error("return p.x; }\n#define f g\nvoid h() {");
    assert!(renamed.message.contains("need `float f(vec2 p)`"), "{renamed}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::seeded() })]

    #[test]
    fn a_small_break_is_found_anywhere(at in -3.8..3.8f32, order in 0..3usize) {
        let (check, fault) = [("continuous", "0.004 * step(0.0, d)"), ("smooth", "0.4 * max(d, 0.0)"), ("uncreased", "2.0 * d * max(d, 0.0) / (1.0 + d * d)")][order];
        let value = format!("0.5 * sin(2.0 * p.x) + {}", fault.replace('d', &format!("(p.x - ({at:?}))")));
        let place = plot(check, &value).unwrap().position.unwrap().point;
        prop_assert!((place.x - at).abs() < 0.02, "found at {place}");
        prop_assert_eq!(plot(check, &format!("sin(2.0 * p.x + {at:?})")), None);
    }

    #[test]
    fn a_slanting_jump_is_found_in_a_picture(angle in 0.0..3.1f32) {
        let normal = glam::Vec2::from_angle(angle);
        let body = format!("return sin(p.x) * p.y + 0.05 * step(0.4, dot(p, vec2({:?}, {:?})));", normal.x, normal.y);
        let place = grade_body("grey -3 3 -2 2", "continuous", &body).unwrap().unwrap().position.unwrap().point;
        prop_assert!((place.dot(normal) - 0.4).abs() < 0.001, "found at {place}");
    }
}
