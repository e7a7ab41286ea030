//! Finds a seam in a periodic function that may have hard edges of its own.
//!
//! A seam is a discontinuity at the same coordinate in many rows, or many columns, of the tile.
//! A curved edge crosses each row at a different coordinate.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::measure::statistics::{compute_abs_diffs, find_max};
use crate::submission::{RunResult, Submission};
use glam::Vec2;

const ROW_COUNT: usize = 24;
const INTERVAL_COUNT: usize = 128;
const CANDIDATE_COUNT: usize = 6;
/// Narrows an interval to 2^-18 of the tile, over which a continuous function hardly changes.
const BISECTION_COUNT: usize = 11;
/// One level of an 8-bit image.
const MIN_STEP: f32 = 1.0 / 255.0;
/// The two sides of a seam can agree in most rows, where both are clamped or have few shades.
const MIN_ROW_COUNT: usize = 4;
/// More parallel straight edges than this belong to the pattern, as in bricks or planks.
const MAX_SEAMS_PER_AXIS: usize = 2;

pub fn find_seam(submission: &mut Submission) -> CheckResult {
    for axis in Vec2::AXES {
        let mut edges = Vec::new();
        for interval in select_intervals(submission, axis)? {
            edges.extend(find_straight_edge(submission, axis, interval)?);
        }
        if (1..=MAX_SEAMS_PER_AXIS).contains(&edges.len()) {
            return Ok(Some(edges.swap_remove(0)));
        }
    }
    Ok(None)
}

/// The point of each row at `coordinate` along `axis`.
fn get_column_points(axis: Vec2, coordinate: f32) -> impl Iterator<Item = Vec2> {
    let get_point = move |row| axis * coordinate + (1.0 - axis) * (row + 0.37) / ROW_COUNT as f32;
    (0..ROW_COUNT).map(move |row| get_point(row as f32))
}

fn sample_column(submission: &mut Submission, axis: Vec2, coordinate: f32) -> RunResult<Vec<f32>> {
    submission.sample(&get_column_points(axis, coordinate).collect::<Vec<_>>())
}

/// Interval 0 contains the tile's edge.
fn get_interval_start(index: usize) -> f32 {
    (index as f32 - 0.5) / INTERVAL_COUNT as f32
}

/// The interval at the tile's edge, and those with the largest third differences across all rows.
fn select_intervals(submission: &mut Submission, axis: Vec2) -> RunResult<Vec<usize>> {
    let points = (0..INTERVAL_COUNT).flat_map(|i| get_column_points(axis, get_interval_start(i)));
    let wrap_index = |index: usize| index.rem_euclid(INTERVAL_COUNT);
    let values = submission.sample(&points.collect::<Vec<_>>())?;
    let measure_roughness = |index: usize| -> f32 {
        let get_difference = |row: usize| {
            let columns = [INTERVAL_COUNT - 1, 0, 1, 2].map(|offset| wrap_index(index + offset));
            let [a, b, c, d] = columns.map(|column| values[column * ROW_COUNT + row]);
            a - 3.0 * b + 3.0 * c - d
        };
        // The root favours a step in many rows over a tall step in a few.
        (0..ROW_COUNT).map(|row| get_difference(row).abs().sqrt()).sum()
    };
    let mut roughness: Vec<_> = (0..INTERVAL_COUNT).map(measure_roughness).collect();
    let take_roughest = |_| {
        let (index, _) = find_max(roughness.iter().copied());
        // A step also raises the differences of the intervals beside it.
        for offset in [INTERVAL_COUNT - 1, 0, 1] {
            roughness[wrap_index(index + offset)] = -1.0;
        }
        index
    };
    let roughest = (0..CANDIDATE_COUNT).map(take_roughest).filter(|&index| index != 0);
    Ok([0].into_iter().chain(roughest).collect())
}

/// Bisects the interval in all rows together, and reports the step that remains in enough of them.
fn find_straight_edge(submission: &mut Submission, axis: Vec2, interval: usize) -> CheckResult {
    let (mut low, mut high) = (get_interval_start(interval), get_interval_start(interval + 1));
    let mut low_values = sample_column(submission, axis, low)?;
    let mut high_values = sample_column(submission, axis, high)?;
    for _ in 0..BISECTION_COUNT {
        let middle = (low + high) / 2.0;
        let values = sample_column(submission, axis, middle)?;
        let sum_changes =
            |other| compute_abs_diffs(&values, other).into_iter().map(f32::sqrt).sum::<f32>();
        if sum_changes(&low_values) > sum_changes(&high_values) {
            (high, high_values) = (middle, values);
        } else {
            (low, low_values) = (middle, values);
        }
    }
    let steps = compute_abs_diffs(&low_values, &high_values);
    let (row, max_step) = find_max(steps.iter().copied());
    let is_edge = steps.iter().filter(|&&step| step > MIN_STEP).count() >= MIN_ROW_COUNT;
    let position = get_column_points(axis, high.rem_euclid(1.0)).nth(row).filter(|_| is_edge);
    Ok(position.map(|position| Violation::new(FailureKind::Seam, max_step).with_point(position)))
}
