//! Whether a function tiles over the unit square, by the lessons' own seam meter.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::measure::domain::{SampleDomain, translate_points};
use crate::measure::statistics::{compute_abs_diffs, find_max};
use crate::submission::{RunResult, Submission};
use figure::TOLERANCE;
use figure::instruments::seams::Seams;
use glam::Vec2;
use std::cell::RefCell;

/// Far more than rounding error, and far less than any visible feature.
const NEIGHBOUR_DISTANCE: f32 = 1.0 / 8192.0;
/// The seam meter covers 2 and 3. Any other count up to 16 is a multiple of one of these or those.
const COPY_COUNTS: [f32; 4] = [5.0, 7.0, 11.0, 13.0];
const COPY_SAMPLE_COUNT: usize = 150;

pub fn check_tiles(submission: &mut Submission) -> CheckResult {
    let points = list_meter_points();
    let is_inside = |point: &Vec2| point.min_element() >= 0.0 && point.max_element() < 1.0;
    let inside: Vec<_> = points.iter().copied().filter(is_inside).collect();
    for (axis, kind) in
        [(Vec2::X, FailureKind::LeftRightMismatch), (Vec2::Y, FailureKind::TopBottomMismatch)]
    {
        let edge: Vec<_> = inside.iter().copied().filter(|point| point.dot(axis) == 0.0).collect();
        if let Some(violation) = find_mismatch(submission, &edge, axis, kind)? {
            return Ok(Some(violation));
        }
    }
    for shift in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let kind = FailureKind::NeighbourTileMismatch;
        if let Some(violation) = find_mismatch(submission, &inside, shift, kind)? {
            return Ok(Some(violation));
        }
    }
    Ok(None)
}

pub fn check_unrepeated(domain: &SampleDomain, submission: &mut Submission) -> CheckResult {
    let values = RefCell::new(submission.sample(&list_meter_points())?.into_iter());
    let seams = Seams::measure(&|_| values.borrow_mut().next().unwrap_or_default());
    if seams.repeats_inside() {
        return Ok(Some(Violation::new(FailureKind::RepeatedDetail, seams.repetition)));
    }
    let count = find_copy_count(submission, &domain.scattered_points[..COPY_SAMPLE_COUNT])?;
    Ok(count.map(|count| Violation::new(FailureKind::RepeatedCopies, count)))
}

/// The points that the meter reads, in order, so that the evaluator can take them all at once.
fn list_meter_points() -> Vec<Vec2> {
    let points = RefCell::new(Vec::new());
    Seams::measure(&|point| {
        points.borrow_mut().push(point);
        0.0
    });
    points.into_inner()
}

fn find_mismatch(
    submission: &mut Submission,
    points: &[Vec2],
    shift: Vec2,
    kind: FailureKind,
) -> CheckResult {
    let errors = measure_shift_errors(submission, points, shift)?;
    let (points, errors): (Vec<_>, Vec<_>) =
        points.iter().zip(errors).filter(|(_, error)| *error > TOLERANCE || error.is_nan()).unzip();
    // Rounding can move a hard edge across one sample, but not across its neighbour as well.
    let neighbours = translate_points(&points, shift.perp().abs() * NEIGHBOUR_DISTANCE);
    let neighbour_errors = measure_shift_errors(submission, &neighbours, shift)?;
    let confirmed = errors.iter().zip(neighbour_errors).map(|(error, other)| error.min(other));
    let (index, error) = find_max(confirmed);
    Ok((error > TOLERANCE)
        .then(|| Violation::new(kind, errors[index]).with_point(points[index] + shift)))
}

/// The absolute difference between the value at each point and the value `shift` away.
fn measure_shift_errors(
    submission: &mut Submission,
    points: &[Vec2],
    shift: Vec2,
) -> RunResult<Vec<f32>> {
    let next = translate_points(points, shift);
    // Going there and back rounds each point as its partner was rounded.
    let first = submission.sample(&translate_points(&next, -shift))?;
    Ok(compute_abs_diffs(&first, &submission.sample(&next)?))
}

/// The first of `COPY_COUNTS` for which the tile is that many exact copies along an axis.
fn find_copy_count(submission: &mut Submission, points: &[Vec2]) -> RunResult<Option<f32>> {
    for count in COPY_COUNTS {
        for axis in Vec2::AXES {
            let errors = measure_shift_errors(submission, points, axis / count)?;
            // Rounding at hard edges may spoil a few samples.
            if errors.iter().filter(|&&error| error > TOLERANCE).count() <= points.len() / 50 {
                return Ok(Some(count));
            }
        }
    }
    Ok(None)
}
