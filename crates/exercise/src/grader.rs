//! Runs every check on an answer, then finds the mistake that explains the first failure.

use crate::check::{Check, Property};
use crate::failure::{CheckResult, Failure, FailureKind, Violation};
use crate::measure::discontinuity::DiscontinuitySearch;
use crate::measure::domain::SampleDomain;
use crate::measure::{detail, portability, regions, seam, tiling, values};
use crate::rubric::Rubric;
use crate::submission::{RunResult, Submission, render_answer};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Whether the answer is finite and not constant and then, if so, whether it passes each of
    /// `Rubric::checks`.
    pub passed: Vec<bool>,
    pub failure: Option<Failure>,
}

/// Grades the program `text`.
pub fn grade(rubric: &Rubric, text: &str) -> RunResult<Report> {
    render_answer(rubric, text, rubric.image.get_grid(8))?;
    let mut grader = Grader { domain: SampleDomain::new(rubric), text, discontinuity_cache: None };
    let mut violations = vec![values::check_basics(&grader.domain, &mut grader.compile(None)?)?];
    if violations[0].is_none() {
        for check in &rubric.checks {
            violations.push(grader.run_check(check)?);
        }
    }
    let passed = violations.iter().map(Option::is_none).collect();
    let failure = violations.into_iter().enumerate().find_map(|(index, violation)| {
        let Violation { kind, measurement, point } = violation?;
        let position = point.map(|point| rubric.image.get_position(point));
        Some(Failure { kind, measurement, position, mistake_index: grader.find_mistake(index) })
    });
    Ok(Report { passed, failure })
}

struct Grader<'a> {
    domain: SampleDomain<'a>,
    text: &'a str,
    /// The latest search and its expression, since consecutive checks test successive orders.
    discontinuity_cache: Option<(Option<String>, DiscontinuitySearch)>,
}

impl Grader<'_> {
    fn compile(&self, expression: Option<&str>) -> RunResult<Submission> {
        let rubric = self.domain.rubric;
        Submission::compile(rubric, self.text, expression.unwrap_or(&rubric.value_expression))
    }

    fn find_mistake(&mut self, failed_index: usize) -> Option<usize> {
        self.domain.rubric.mistakes.iter().position(|mistake| {
            // A condition that does not compile, say because a function was removed, is false.
            let is_true = |condition| matches!(self.run_check(condition), Ok(None));
            mistake.failed_index == failed_index && mistake.conditions.iter().all(is_true)
        })
    }

    fn run_check(&mut self, check: &Check) -> CheckResult {
        let violation = self.check_property(check.expression.as_deref(), &check.property)?;
        let custom_kind =
            FailureKind::Custom { template: check.message.clone().unwrap_or_default() };
        Ok(match violation {
            _ if check.is_negated => violation.is_none().then(|| Violation::new(custom_kind, 0.0)),
            Some(violation) if check.message.is_some() => {
                Some(Violation { kind: custom_kind, ..violation })
            }
            violation => violation,
        })
    }

    fn check_property(&mut self, expression: Option<&str>, property: &Property) -> CheckResult {
        let (domain, submission) = (&self.domain, &mut self.compile(expression)?);
        match *property {
            Property::Within { min, max } => values::check_bounds(domain, submission, min, max),
            Property::Mean { min, max } => values::check_mean(domain, submission, min, max),
            Property::Spans { min_range } => values::check_range(domain, submission, min_range),
            Property::Distinct { min_count } => {
                values::check_distinct(domain, submission, min_count)
            }
            Property::Zeros => values::check_zeros(domain, submission),
            Property::Equals { ref other, tolerance } => {
                values::check_equal(domain, submission, &mut self.compile(Some(other))?, tolerance)
            }
            Property::Matches { tolerance } => {
                let rubric = domain.rubric;
                let text = rubric.target.as_deref().unwrap_or_default();
                let target = &mut Submission::compile(rubric, text, &rubric.value_expression)?;
                values::check_equal(domain, submission, target, tolerance)
            }
            Property::Continuous { max_order } => {
                self.find_discontinuity(expression, submission, max_order)
            }
            Property::Irregular { bin_count } => {
                detail::check_irregular(domain, submission, bin_count)
            }
            Property::Like { ref other, max_factor } => {
                detail::check_like(domain, submission, &mut self.compile(Some(other))?, max_factor)
            }
            Property::Lattice { cell_count } => {
                detail::check_lattice(domain, submission, cell_count)
            }
            Property::Enclosed => regions::check_enclosed(submission),
            Property::Tiles => tiling::check_tiles(submission),
            Property::Seamless => seam::find_seam(submission),
            Property::Unrepeated => tiling::check_unrepeated(domain, submission),
            Property::Portable => portability::check_portable(domain, submission),
            Property::Defined => portability::check_defined(domain, submission),
        }
    }

    fn find_discontinuity(
        &mut self,
        expression: Option<&str>,
        submission: &mut Submission,
        max_order: usize,
    ) -> CheckResult {
        let mut search = match self.discontinuity_cache.take() {
            Some((key, search)) if key.as_deref() == expression => search,
            _ => DiscontinuitySearch::new(&self.domain, submission)?,
        };
        let result = search.find(&self.domain, submission, max_order);
        self.discontinuity_cache = Some((expression.map(String::from), search));
        result
    }
}
