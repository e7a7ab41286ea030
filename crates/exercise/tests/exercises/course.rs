//! Every exercise of the course, against the programs in its own file and against lookalikes.
//!
//! `EXERCISES=wood/` narrows the run, and `SEEDS=100` tries each valid answer with more seeds.

use authoring::{Exercise, read_exercises};
use noisebook_exercise::{Failure, FailureKind, Property, Report, Rubric, grade};
use std::path::Path;

const SEED: &str = "const uint seed = 1u;";

fn course() -> Vec<(String, Vec<(String, Exercise)>)> {
    let lessons = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lessons");
    let folders = std::fs::read_dir(lessons).unwrap().map(|entry| entry.unwrap().path());
    let lesson = |folder: std::path::PathBuf| {
        let slug = folder.file_name().unwrap().to_string_lossy().into_owned();
        (slug, read_exercises(&folder).unwrap())
    };
    folders.filter(|folder| folder.join("lesson.md").exists()).map(lesson).collect()
}

fn for_each(test: impl Fn(&Exercise, &mut dyn FnMut(String))) {
    for_each_with_id(|_, exercise, report_error| test(exercise, report_error));
}

/// Gathers the complaints about every exercise, so that one run shows them all.
pub fn for_each_with_id(test: impl Fn(&str, &Exercise, &mut dyn FnMut(String))) {
    let wanted = std::env::var("EXERCISES").unwrap_or_default();
    let (mut complaints, mut count) = (Vec::new(), 0);
    for (slug, exercises) in course() {
        for (name, exercise) in exercises {
            let id = format!("{slug}/{name}");
            if id.contains(&wanted) {
                count += 1;
                test(&id, &exercise, &mut |complaint| {
                    complaints.push(format!("{id}: {complaint}"))
                });
            }
        }
    }
    assert!(count > 0, "no exercise is named like “{wanted}”");
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}

pub fn grade_program(exercise: &Exercise, text: &str) -> Report {
    let report = grade(&exercise.rubric, text);
    report.unwrap_or_else(|errors| panic!("{}: {}\n{text}", exercise.title, errors[0]))
}

pub fn with_seeds(text: &str, count: u32) -> impl Iterator<Item = (u32, String)> {
    let seeds = 1..=if text.contains(SEED) { count } else { 1 };
    seeds.map(|seed| (seed, text.replace(SEED, &format!("const uint seed = {seed}u;"))))
}

fn seeds() -> u32 {
    std::env::var("SEEDS").map_or(3, |count| count.parse().unwrap())
}

/// The solution, but for the function that the checks measure, which returns `body` of `q`.
fn lookalike(exercise: &Exercise, body: &str) -> String {
    let Rubric { signature, value_expression, .. } = &exercise.rubric;
    let name = value_expression.split('(').next().unwrap();
    let defines = |line: &&str| !line.starts_with(' ') && line.contains(&format!(" {name}("));
    let head = exercise.solution.lines().find(defines).unwrap_or(signature).trim_end_matches(" {");
    let words: Vec<_> = head.split([' ', '(', ',', ')']).collect();
    let [result, name, _, argument, ..] = words[..] else { panic!("{head} is no signature") };
    format!(
        "#define {name} replaced\n{}\n#undef {name}\n\
         {head} {{ vec2 q = vec2({argument}); return {result}({body}); }}",
        exercise.solution
    )
}

#[test]
fn every_lesson_has_three_whole_exercises() {
    let course = course();
    assert!(course.len() >= 8);
    for (slug, exercises) in course {
        assert!(exercises.len() >= 3, "{slug} has {} exercises", exercises.len());
    }
    for_each(|exercise, complain| {
        let Exercise { hints, other_solutions, mistake_programs, explanation, rubric, .. } =
            exercise;
        if hints.len() < 2 || mistake_programs.len() < 2 || other_solutions.is_empty() {
            complain("it needs two hints, two mistakes and another solution".into());
        }
        if explanation.trim().is_empty() || rubric.mistakes.iter().any(|one| one.advice.is_empty())
        {
            complain("the solution and each mistake need a few words".into());
        }
        if !exercise.starter.contains(&rubric.signature) {
            complain(format!("the starter lacks {}", rubric.signature));
        }
    });
}

#[test]
fn every_rubric_is_unchanged_by_serialization() {
    for_each(|Exercise { rubric, .. }, _| {
        assert_eq!(&Rubric::from_json(&rubric.to_json()).unwrap(), rubric);
    });
}

#[test]
fn the_starter_draws_and_fails() {
    for_each(|exercise, complain| {
        for (seed, text) in with_seeds(&exercise.starter, seeds()) {
            let report = grade_program(exercise, &text);
            if !report.passed[0] || report.failure.is_none() {
                complain(format!("with seed {seed}: {report:?}"));
            }
        }
    });
}

#[test]
fn every_solution_passes_with_any_seed() {
    for_each(|exercise, complain| {
        let solutions = [&exercise.solution].into_iter().chain(&exercise.other_solutions);
        for (index, solution) in solutions.enumerate() {
            for (seed, text) in with_seeds(solution, seeds()) {
                if let Some(failure) = grade_program(exercise, &text).failure {
                    complain(format!("solution {index}, seed {seed}: {failure}"));
                }
            }
        }
    });
}

#[test]
fn each_mistake_gets_its_own_advice() {
    for_each(|exercise, complain| {
        for (index, text) in exercise.mistake_programs.iter().enumerate() {
            match grade_program(exercise, text).failure {
                Some(failure) if failure.mistake_index == Some(index) => {
                    let text = failure.to_string();
                    assert!(!text.contains(['{', '}']) && !text.contains(" ."), "{text}");
                    println!("{}: {text}", exercise.title);
                }
                other => complain(format!("mistake {index}: {other:?}")),
            }
        }
    });
}

#[test]
fn a_constant_is_called_flat() {
    for_each(|exercise, complain| {
        match grade_program(exercise, &lookalike(exercise, "0.5")).failure {
            Some(Failure { kind: FailureKind::Constant, mistake_index: None, .. }) => {}
            other => complain(format!("{other:?}")),
        }
    });
}

#[test]
fn sinusoids_fail_and_where_noise_is_asked_for_are_called_regular() {
    let waves = [
        "0.5 + 0.45 * sin(2.7 * q.x + 1.9 * q.y)",
        "0.6 * sin(3.14159265 * q.x) * sin(3.14159265 * q.y)",
        "0.5 + 0.25 * sin(2.0 * q.x) + 0.12 * sin(4.3 * q.y + 1.0) + 0.06 * sin(9.1 * (q.x + q.y))",
        // These tile.
        "0.5 + 0.45 * sin(6.2831853 * (5.0 * q.x + 7.0 * q.y) + 1.0)",
        "0.5 + 0.45 * sin(6.2831853 * 31.0 * q.x + 1.0)",
    ];
    for_each(|exercise, complain| {
        let asks_for_noise =
            matches!(exercise.rubric.checks[0].property, Property::Irregular { .. });
        for wave in waves {
            let is_regular = |failure: &Failure| failure.kind == FailureKind::TooRegular;
            match grade_program(exercise, &lookalike(exercise, wave)).failure {
                Some(failure) if !asks_for_noise || is_regular(&failure) => {}
                other => complain(format!("{wave}: {other:?}")),
            }
        }
    });
}
