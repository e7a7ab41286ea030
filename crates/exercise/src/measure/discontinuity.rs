//! Finds discontinuities in a function's value (order 0), slope (1) or curvature (2).
//!
//! A scan of the image gives candidates, and repeated subdivision locates each one. The
//! oscillation around a discontinuity is the same in a narrow interval as in a wide one. Around a
//! point that is only steep, even infinitely steep like `sqrt` at 0, it shrinks with the interval.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::measure::domain::SampleDomain;
use crate::measure::statistics::{compute_range, compute_rms, find_max};
use crate::submission::{RunResult, Submission};
use figure::TOLERANCE;
use glam::Vec2;

const LINE_SAMPLES_PER_CELL: f32 = 64.0;
const MAX_LINE_SAMPLES_PER_AXIS: usize = 16_000;
const MAX_LINES_PER_AXIS: usize = 19;
/// Every disc with a radius of 0.4% of the image's width contains a point of a grid this wide.
const GRID_WIDTH: u32 = 180;
const MAX_LINE_CANDIDATES: usize = 160;
const MAX_GRID_CANDIDATES: usize = 40;
/// Differences this many orders above the derivative under test nearly vanish where it is smooth.
const FILTER_ORDER: usize = 4;
/// Each subdivision divides the step by this.
const SUBDIVISION_FACTOR: usize = 4;
/// An interval over which oscillation is measured has this many steps.
const INTERVAL_STEPS: usize = 8;

struct OrderSettings {
    /// The scan reads every `line_stride`th sample of a line.
    line_stride: usize,
    /// Steps to a cell in the narrow interval and in the wide one.
    narrow_steps_per_cell: f32,
    wide_steps_per_cell: f32,
    /// At a discontinuity, the narrow interval's oscillation exceeds this fraction of the wide one's.
    min_oscillation_ratio: f32,
    /// The smallest discontinuity that counts, as a fraction of the derivative's RMS.
    min_relative_size: f32,
    failure_kind: FailureKind,
}

// Rounding error grows with each derivative, so higher orders use longer steps.
static ORDERS: [OrderSettings; 3] = [
    OrderSettings {
        line_stride: 1,
        narrow_steps_per_cell: 131_072.0,
        wide_steps_per_cell: 8192.0,
        // `pow(t, a)` has a ratio of 16^-a: 0.25 for a square root, 0.5 for a fourth root.
        min_oscillation_ratio: 0.8,
        min_relative_size: 0.0,
        failure_kind: FailureKind::ValueDiscontinuity,
    },
    OrderSettings {
        line_stride: 1,
        narrow_steps_per_cell: 1024.0,
        wide_steps_per_cell: 256.0,
        // A discontinuity of the next order has a ratio of 0.25.
        min_oscillation_ratio: 0.75,
        min_relative_size: 0.1,
        failure_kind: FailureKind::SlopeDiscontinuity,
    },
    OrderSettings {
        line_stride: 2,
        narrow_steps_per_cell: 128.0,
        wide_steps_per_cell: 32.0,
        min_oscillation_ratio: 0.75,
        min_relative_size: 0.7,
        failure_kind: FailureKind::CurvatureDiscontinuity,
    },
];

/// Evenly spaced samples along `axis`, the first of them at `start`.
struct ScanLine {
    start: Vec2,
    axis: Vec2,
    step: f32,
    values: Vec<f32>,
}

/// A possible discontinuity, within `uncertainty` of `position` along `axis`.
#[derive(Clone, Copy)]
struct Candidate {
    position: Vec2,
    axis: Vec2,
    uncertainty: f32,
}

/// The samples of one expression and the results so far, which the checks of all orders share.
pub struct DiscontinuitySearch {
    /// A few finely sampled lines, which find small discontinuities along curves.
    lines: Vec<ScanLine>,
    /// The rows and columns of a grid, which find discontinuities around small regions.
    grid_lines: Vec<ScanLine>,
    results_by_order: Vec<Option<Violation>>,
}

impl DiscontinuitySearch {
    pub fn new(domain: &SampleDomain, submission: &mut Submission) -> RunResult<Self> {
        let is_plot = domain.rubric.image.is_plot();
        Ok(Self {
            lines: sample_lines(domain, submission)?,
            grid_lines: if is_plot { Vec::new() } else { sample_grid(domain, submission)? },
            results_by_order: Vec::new(),
        })
    }

    /// A discontinuity of the lowest order that has one, up to `max_order`.
    pub fn find(
        &mut self,
        domain: &SampleDomain,
        submission: &mut Submission,
        max_order: usize,
    ) -> CheckResult {
        for order in 0..=max_order {
            if order == self.results_by_order.len() {
                self.results_by_order.push(self.search_order(domain, submission, order)?);
            }
            if let Some(violation) = &self.results_by_order[order] {
                return Ok(Some(violation.clone()));
            }
        }
        Ok(None)
    }

    fn search_order(
        &self,
        domain: &SampleDomain,
        submission: &mut Submission,
        order: usize,
    ) -> CheckResult {
        let settings = &ORDERS[order];
        let narrow_step = domain.rubric.get_rounded_cell_size() / settings.narrow_steps_per_cell;
        let wide_step = domain.rubric.get_rounded_cell_size() / settings.wide_steps_per_cell;
        let lines: Vec<_> =
            self.lines.iter().map(|line| line.decimate(settings.line_stride)).collect();

        let mut candidates = Vec::new();
        for (lines, max_count) in
            [(&lines, MAX_LINE_CANDIDATES), (&self.grid_lines, MAX_GRID_CANDIDATES)]
        {
            let mut group = select_candidates(lines, order, max_count);
            while group.iter().any(|candidate| candidate.uncertainty > narrow_step) {
                refine_candidates(submission, &mut group, order, narrow_step)?;
            }
            candidates.extend(group);
        }

        let narrow = sample_derivative(submission, &candidates, order, narrow_step)?;
        let wide = sample_derivative(submission, &candidates, order, wide_step)?;
        let get_size = |(narrow, wide): (&Vec<f32>, &Vec<f32>)| {
            let min_oscillation = settings.min_oscillation_ratio * measure_oscillation(wide);
            let persists = measure_oscillation(narrow) > min_oscillation;
            if persists { measure_step_size(narrow, order) } else { 0.0 }
        };
        let sizes: Vec<_> = narrow.iter().zip(&wide).map(get_size).collect();
        let positions: Vec<_> = candidates.iter().map(|candidate| candidate.position).collect();
        let derivatives: Vec<_> =
            lines.iter().flat_map(|line| differentiate(&line.values, order, line.step)).collect();
        let min_size = TOLERANCE + settings.min_relative_size * compute_rms(&derivatives);
        let index = domain.find_worst(&positions, &sizes, min_size);
        let kind = settings.failure_kind.clone();
        Ok(index.map(|index| Violation::new(kind, sizes[index]).with_point(positions[index])))
    }
}

impl ScanLine {
    fn decimate(&self, stride: usize) -> ScanLine {
        let values = self.values.iter().copied().step_by(stride).collect();
        ScanLine { step: self.step * stride as f32, values, ..*self }
    }
}

fn sample_lines(domain: &SampleDomain, submission: &mut Submission) -> RunResult<Vec<ScanLine>> {
    let step = domain.rubric.get_rounded_cell_size() / LINE_SAMPLES_PER_CELL;
    let view = domain.grid.window();
    let max_line_count = if domain.rubric.image.is_plot() { 1 } else { MAX_LINES_PER_AXIS };
    let mut lines = Vec::new();
    for &axis in domain.get_axes() {
        let length = ((view.size().dot(axis) / step) as usize).clamp(32, MAX_LINE_SAMPLES_PER_AXIS);
        let line_count = (MAX_LINE_SAMPLES_PER_AXIS / length).min(max_line_count);
        for index in 0..line_count {
            let origin = view.point((1.0 - axis) * (index as f32 + 0.47) / line_count as f32);
            // An exact binary fraction of a step, so that no sample lies on a cell's edge.
            let start = ((origin / step).floor() + 0.375) * step;
            let points: Vec<_> = (0..length).map(|i| start + axis * i as f32 * step).collect();
            lines.push(ScanLine { start, axis, step, values: submission.sample(&points)? });
        }
    }
    Ok(lines)
}

fn sample_grid(domain: &SampleDomain, submission: &mut Submission) -> RunResult<Vec<ScanLine>> {
    let grid = domain.rubric.image.get_grid(GRID_WIDTH);
    let field = submission.render(grid)?;
    let rows = (0..grid.height).map(|y| ScanLine {
        start: grid.point(0, y),
        axis: Vec2::X,
        step: grid.step.x,
        values: (0..grid.width).map(|x| field.at(x, y)[0]).collect(),
    });
    let columns = (0..grid.width).map(|x| ScanLine {
        start: grid.point(x, 0),
        axis: Vec2::Y,
        step: grid.step.y,
        values: (0..grid.height).map(|y| field.at(x, y)[0]).collect(),
    });
    Ok(rows.chain(columns).collect())
}

/// The `max_count` highest local maxima of roughness.
fn select_candidates(lines: &[ScanLine], order: usize, max_count: usize) -> Vec<Candidate> {
    let mut peaks = Vec::new();
    for &ScanLine { start, axis, step, ref values } in lines {
        let roughness = measure_roughness(values, order);
        for (index, &height) in roughness.iter().enumerate() {
            let neighbours = &roughness[index.saturating_sub(2)..roughness.len().min(index + 3)];
            if height > 0.0 && neighbours.iter().all(|&other| other <= height) {
                let filter_radius = (order + FILTER_ORDER) as f32 / 2.0;
                let position = start + axis * (index as f32 + filter_radius) * step;
                peaks.push((height, Candidate { position, axis, uncertainty: step }));
            }
        }
    }
    peaks.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    peaks.into_iter().take(max_count).map(|(_, candidate)| candidate).collect()
}

/// Moves each candidate to the roughest point nearby, at a shorter step of at least `min_step`.
fn refine_candidates(
    submission: &mut Submission,
    candidates: &mut [Candidate],
    order: usize,
    min_step: f32,
) -> RunResult<()> {
    // Two of the previous steps: at the end of a scan line, the peak is that far from its cause.
    let search_radius = 2 * SUBDIVISION_FACTOR;
    let sample_count = 2 * search_radius + 1 + order + FILTER_ORDER;
    let mut points = Vec::new();
    for candidate in candidates.iter_mut() {
        candidate.uncertainty = (candidate.uncertainty / SUBDIVISION_FACTOR as f32).max(min_step);
        points.extend(get_points_around(*candidate, sample_count, candidate.uncertainty));
    }
    let values = submission.sample(&points)?;
    for (candidate, values) in candidates.iter_mut().zip(values.chunks(sample_count)) {
        let (index, _) = find_max(measure_roughness(values, order).into_iter());
        let offset = (index as f32 - search_radius as f32) * candidate.uncertainty;
        candidate.position += candidate.axis * offset;
    }
    Ok(())
}

/// For each candidate, the derivative over an interval of `INTERVAL_STEPS` centred on it.
fn sample_derivative(
    submission: &mut Submission,
    candidates: &[Candidate],
    order: usize,
    step: f32,
) -> RunResult<Vec<Vec<f32>>> {
    let sample_count = INTERVAL_STEPS + 1 + order;
    let points = candidates.iter().flat_map(|&one| get_points_around(one, sample_count, step));
    let values = submission.sample(&points.collect::<Vec<_>>())?;
    Ok(values.chunks(sample_count).map(|values| differentiate(values, order, step)).collect())
}

fn get_points_around(candidate: Candidate, count: usize, step: f32) -> impl Iterator<Item = Vec2> {
    let center = (count - 1) as f32 / 2.0;
    (0..count).map(move |i| candidate.position + candidate.axis * (i as f32 - center) * step)
}

/// The range of `values` about their chord, which a constant slope does not change.
fn measure_oscillation(values: &[f32]) -> f32 {
    let chord_slope = (values[values.len() - 1] - values[0]) / (values.len() - 1) as f32;
    compute_range(values.iter().enumerate().map(|(i, value)| value - chord_slope * i as f32))
}

/// The largest change in `derivative`, less its median trend. Finite differences spread a
/// discontinuity over `order + 1` steps.
fn measure_step_size(derivative: &[f32], order: usize) -> f32 {
    let mut changes = differentiate(derivative, 1, 1.0);
    changes.sort_unstable_by(f32::total_cmp);
    let trend = changes[changes.len() / 2] * (order + 1) as f32;
    find_max(derivative.windows(order + 2).map(|run| (run[order + 1] - run[0] - trend).abs())).1
}

fn measure_roughness(values: &[f32], order: usize) -> Vec<f32> {
    differentiate(values, order + FILTER_ORDER, 1.0).into_iter().map(f32::abs).collect()
}

fn differentiate(values: &[f32], order: usize, step: f32) -> Vec<f32> {
    let mut values = values.to_vec();
    for _ in 0..order {
        values = values.windows(2).map(|pair| (pair[1] - pair[0]) / step).collect();
    }
    values
}
