//! Checks that a function gives the same image on every GPU.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::measure::domain::SampleDomain;
use crate::measure::statistics::compute_abs_diffs;
use crate::submission::Submission;
use figure::TOLERANCE;
use glam::Vec2;
use glsl::Sloppiness;

pub fn check_portable(domain: &SampleDomain, submission: &mut Submission) -> CheckResult {
    let points = &domain.grid_points;
    let exact_values = submission.sample(points)?;
    for bound in [Sloppiness::LOW, Sloppiness::HIGH] {
        for (error_model, kind) in [
            (Sloppiness { division_ulps: 0, ..bound }, FailureKind::DependsOnSineError),
            (Sloppiness { sine_error: 0.0, ..bound }, FailureKind::DependsOnDivisionError),
        ] {
            submission.set_error_model(error_model);
            let errors = compute_abs_diffs(&exact_values, &submission.sample(points)?);
            if let Some(index) = domain.find_worst(points, &errors, TOLERANCE) {
                return Ok(Some(Violation::new(kind, errors[index]).with_point(points[index])));
            }
        }
    }
    Ok(None)
}

pub fn check_defined(domain: &SampleDomain, submission: &mut Submission) -> CheckResult {
    let grid = domain.grid;
    Ok(submission.find_undefined_behavior(grid)?.map(|hazard| {
        let kind = FailureKind::UndefinedBehavior { line: hazard.span.line, cause: hazard.kind };
        Violation::new(kind, 0.0).with_point(grid.origin + Vec2::from(hazard.at) * grid.step)
    }))
}
