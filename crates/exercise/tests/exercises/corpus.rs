//! Grades the answers in `tests/corpus`, one file a lesson. They are model-written and
//! model-labelled, from each exercise's task and starter. docs/exercises.md gives the format.

use crate::course::{for_each_with_id, grade_program, with_seeds};
use authoring::Exercise;
use std::path::Path;

struct Answer {
    name: String,
    program: String,
    should_pass: bool,
    /// The start of the advice that it should get. `None` means no advice.
    expected_advice: Option<String>,
    /// A known limit of the checks: they give the opposite of `should_pass`.
    is_misjudged: bool,
}

fn replace_once(program: &str, old: &str, new: &str) -> String {
    assert_eq!(program.matches(old).count(), 1, "“{old}” should occur once in:\n{program}");
    program.replace(old, new)
}

fn load_answers(exercise_id: &str, starter: &str) -> Vec<Answer> {
    let (lesson, exercise_name) = exercise_id.split_once('/').unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/corpus/{lesson}.txt"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let heading = format!("## {exercise_name}");
    let lines = text.lines().skip_while(|line| *line != heading).skip(1);
    let (mut base, mut target, mut answers) = (starter.to_owned(), "", Vec::<Answer>::new());
    for line in lines.take_while(|line| !line.starts_with("## ")).filter(|line| !line.is_empty()) {
        let (key, value) = line.trim_start().split_once(": ").unwrap_or((line, ""));
        match key.split_once(' ').unwrap_or((key, "")) {
            ("replace", "") => (base, target) = (starter.to_owned(), value),
            ("also", "") => {
                let (old, new) = value.split_once(" => ").expect("“also:” takes old => new");
                base = replace_once(&base, old, new);
            }
            ("advice", "") => answers.last_mut().unwrap().expected_advice = Some(value.into()),
            ("misjudged", "") => answers.last_mut().unwrap().is_misjudged = true,
            (label @ ("pass" | "fail"), name) => answers.push(Answer {
                name: name.into(),
                program: replace_once(&base, target, value),
                should_pass: label == "pass",
                expected_advice: None,
                is_misjudged: false,
            }),
            _ => panic!("{path:?}: unknown key in “{line}”"),
        }
    }
    answers
}

/// Describes how the report on `program` differs from the labels of `answer`, if it does.
fn find_mismatch(exercise: &Exercise, answer: &Answer, program: &str) -> Option<String> {
    let failure = grade_program(exercise, program).failure;
    if answer.is_misjudged {
        let is_correct = failure.is_none() == answer.should_pass;
        return is_correct.then(|| "judged correctly: remove its “misjudged:” line".into());
    }
    let Some(failure) = failure else {
        return (!answer.should_pass).then(|| "passed, expected a failure".into());
    };
    if answer.should_pass {
        return Some(format!("failed, expected a pass: {failure}"));
    }
    let advice = failure.mistake_index.map(|index| &exercise.rubric.mistakes[index].advice);
    println!("{}, {}: {failure} {advice:?}", exercise.title, answer.name);
    match (advice, &answer.expected_advice) {
        (None, None) => None,
        (Some(advice), Some(expected)) if advice.starts_with(expected) => None,
        (advice, expected) => Some(format!("got advice {advice:?}, expected {expected:?}")),
    }
}

#[test]
fn every_answer_gets_its_expected_verdict_and_advice() {
    let seed_count = std::env::var("SEEDS").map_or(1, |count| count.parse().unwrap());
    for_each_with_id(|id, exercise, report_error| {
        let answers = load_answers(id, &exercise.starter);
        let pass_count = answers.iter().filter(|answer| answer.should_pass).count();
        if pass_count < 5 || answers.len() - pass_count < 5 {
            report_error("the corpus needs five answers that pass and five that fail".into());
        }
        for answer in &answers {
            for (seed, program) in with_seeds(&answer.program, seed_count) {
                if let Some(mismatch) = find_mismatch(exercise, answer, &program) {
                    report_error(format!("{}, seed {seed}: {mismatch}", answer.name));
                }
            }
        }
    });
}
