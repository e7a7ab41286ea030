//! The Markdown file of an exercise. docs/exercises.md gives the format.

use crate::error::{ParseError, Result};
use crate::front_matter::split_front_matter;
use crate::rubric_syntax::parse_rubric;
use crate::section::{Section, filter_sections, require_section, split_sections};
use exercise::Rubric;
use std::path::{Path, PathBuf};
use std::{fs, io};

const KEYS: &[&str] = &["title", "write", "picture", "value", "shows", "cells", "checked"];
const SECTION_KINDS: &[&str] =
    &["Starter", "Checks", "Hint", "Solution", "Another solution", "Mistake"];

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub title: String,
    /// In Markdown, like the hints and the explanation.
    pub task: String,
    pub starter: String,
    pub hints: Vec<String>,
    pub solution: String,
    pub explanation: String,
    /// Other valid answers, for the tests.
    pub other_solutions: Vec<String>,
    /// A program for each of `rubric.mistakes`, for the tests.
    pub mistake_programs: Vec<String>,
    /// The label of each of `rubric.checks`.
    pub check_labels: Vec<String>,
    pub rubric: Rubric,
}

impl Exercise {
    pub fn parse(text: &str) -> Result<Exercise> {
        // GLSL does not accept a no-break space.
        let text = text.replace('\u{a0}', " ");
        let (settings, body) = split_front_matter(&text, KEYS)?;
        let (task, sections) = split_sections(body)?;
        let is_unknown = |section: &&Section| !SECTION_KINDS.contains(&section.split_heading().0);
        if let Some(Section { heading, .. }) = sections.iter().find(is_unknown) {
            return Err(ParseError::UnknownSection {
                heading: heading.clone(),
                kinds: SECTION_KINDS,
            });
        }
        let starter = require_section(&sections, "Starter")?.get_program("")?;
        let solution_section = require_section(&sections, "Solution")?;
        let solution = solution_section.get_program(&starter)?;
        let get_programs = |kind| -> Result<Vec<String>> {
            filter_sections(&sections, kind).map(|section| section.get_program(&solution)).collect()
        };
        let (rubric, check_labels) = parse_rubric(&settings, &sections, &solution)?;
        Ok(Exercise {
            title: settings.require("title")?.into(),
            task,
            hints: filter_sections(&sections, "Hint").map(|hint| hint.prose.clone()).collect(),
            explanation: solution_section.prose.clone(),
            other_solutions: get_programs("Another solution")?,
            mistake_programs: get_programs("Mistake")?,
            starter,
            solution,
            check_labels,
            rubric,
        })
    }
}

/// A lesson's exercises in order, each with its name. `2-three-octaves.md` is named
/// `three-octaves`, so that renumbering keeps the storage keys of readers' answers.
pub fn read_exercises(lesson_directory: &Path) -> Result<Vec<(String, Exercise)>> {
    let wrap_error = |path, cause: ParseError| ParseError::InFile { path, cause: cause.into() };
    let directory = lesson_directory.join("exercises");
    let paths = match list_markdown_files(&directory) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        result => result.map_err(|error| wrap_error(directory, ParseError::Io(error)))?,
    };
    paths
        .into_iter()
        .map(|path| read_exercise(&path).map_err(|error| wrap_error(path, error)))
        .collect()
}

fn list_markdown_files(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.sort();
    Ok(paths)
}

fn read_exercise(path: &Path) -> Result<(String, Exercise)> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (_, name) = stem.split_once('-').ok_or(ParseError::InvalidFileName)?;
    let text = fs::read_to_string(path).map_err(ParseError::Io)?;
    Ok((name.into(), Exercise::parse(&text)?))
}
