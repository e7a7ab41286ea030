//! Checks on a function's values. A violation inside the image is preferred to one outside it.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::measure::domain::SampleDomain;
use crate::measure::statistics::{compute_abs_diffs, compute_mean, compute_range};
use crate::submission::Submission;
use figure::TOLERANCE;
use glam::Vec2;

/// Every answer must be finite and not constant.
pub fn check_basics(domain: &SampleDomain, submission: &mut Submission) -> CheckResult {
    let values = submission.sample(&domain.grid_points)?;
    if let Some(index) = values.iter().position(|value| !value.is_finite()) {
        let violation = Violation::new(FailureKind::NotANumber, 0.0);
        return Ok(Some(violation.with_point(domain.grid_points[index])));
    }
    let is_constant = compute_range(values.iter().copied()) < TOLERANCE;
    Ok(is_constant.then(|| Violation::new(FailureKind::Constant, values[0])))
}

pub fn check_bounds(
    domain: &SampleDomain,
    submission: &mut Submission,
    min: f32,
    max: f32,
) -> CheckResult {
    for points in [&domain.grid_points, &domain.scattered_points] {
        let values = submission.sample(points)?;
        let errors: Vec<_> = values.iter().map(|value| (min - value).max(value - max)).collect();
        if let Some(index) = domain.find_worst(points, &errors, TOLERANCE) {
            let kind = FailureKind::OutOfRange { min, max };
            return Ok(Some(Violation::new(kind, values[index]).with_point(points[index])));
        }
    }
    Ok(None)
}

pub fn check_mean(
    domain: &SampleDomain,
    submission: &mut Submission,
    min: f32,
    max: f32,
) -> CheckResult {
    let mean = compute_mean(submission.sample(&domain.scattered_points)?.into_iter());
    let kind = FailureKind::MeanOutOfRange { min, max };
    Ok((!(min..=max).contains(&mean)).then(|| Violation::new(kind, mean)))
}

pub fn check_range(
    domain: &SampleDomain,
    submission: &mut Submission,
    min_range: f32,
) -> CheckResult {
    let range = compute_range(submission.sample(&domain.scattered_points)?.into_iter());
    Ok((range < min_range).then(|| Violation::new(FailureKind::RangeTooSmall { min_range }, range)))
}

pub fn check_distinct(
    domain: &SampleDomain,
    submission: &mut Submission,
    min_count: usize,
) -> CheckResult {
    let mut values = submission.sample(&domain.scattered_points)?;
    values.sort_unstable_by(f32::total_cmp);
    values.dedup();
    let count = values.len();
    let kind = FailureKind::TooFewValues { count, min_count };
    Ok((count < min_count).then(|| Violation::new(kind, count as f32)))
}

pub fn check_zeros(domain: &SampleDomain, submission: &mut Submission) -> CheckResult {
    let (cell_size, window) = (domain.rubric.cell_size, domain.grid.window());
    let corners = domain.grid_points.iter().map(|&point| (point / cell_size).round() * cell_size);
    let is_inside =
        |corner: &Vec2| corner.cmpgt(window.min).all() && corner.cmplt(window.max).all();
    let mut corners: Vec<_> = corners.filter(is_inside).collect();
    corners.dedup();
    let values = submission.sample(&corners)?;
    let errors: Vec<_> = values.iter().map(|value| value.abs()).collect();
    Ok(domain.find_worst(&corners, &errors, TOLERANCE).map(|index| {
        Violation::new(FailureKind::NonZeroCorner, values[index]).with_point(corners[index])
    }))
}

pub fn check_equal(
    domain: &SampleDomain,
    submission: &mut Submission,
    reference: &mut Submission,
    tolerance: f32,
) -> CheckResult {
    for points in [&domain.grid_points, &domain.scattered_points] {
        let (actual, expected) = (submission.sample(points)?, reference.sample(points)?);
        let errors = compute_abs_diffs(&actual, &expected);
        if let Some(index) = domain.find_worst(points, &errors, tolerance) {
            let kind = FailureKind::NotEqual { actual: actual[index], expected: expected[index] };
            return Ok(Some(Violation::new(kind, errors[index]).with_point(points[index])));
        }
    }
    Ok(None)
}
