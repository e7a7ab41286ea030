//! Checks on a function's frequency content.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::measure::domain::{SampleDomain, translate_points};
use crate::measure::statistics::{compute_rms, find_max};
use crate::submission::{RunResult, Submission};
use figure::instruments::spectrum::{self, SIDE};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Noise has far less of its power than this in its strongest bins, and sinusoids far more.
const MAX_POWER_FRACTION: f32 = 0.85;
/// How deeply a lattice modulates the squared slope of a sum in which it is one of a few layers.
const MIN_MODULATION_DEPTH: f32 = 0.12;

pub fn check_irregular(
    domain: &SampleDomain,
    submission: &mut Submission,
    bin_count: usize,
) -> CheckResult {
    let is_plot = domain.rubric.image.is_plot();
    let area = domain.get_area(if is_plot { 2048.0 } else { 48.0 });
    let side = SIDE as f32;
    // A long interval of a curve, split into rows, has the curve's spectrum split into columns.
    let get_point = |x: f32, y: f32| match is_plot {
        true => area.point(vec2((y + x / side) / side, 0.5)),
        false => area.point(vec2(x, y) / side),
    };
    let bins = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| vec2(x as f32, y as f32)));
    let points: Vec<_> = bins.clone().map(|bin| get_point(bin.x + 0.31, bin.y + 0.31)).collect();
    // Weighting by frequency keeps one low frequency from masking the higher ones.
    let get_weight =
        |bin: Vec2| ((bin - side / 2.0) * vec2(1.0, f32::from(!is_plot))).length_squared();
    let powers = spectrum::power(&submission.sample(&points)?).into_iter().zip(bins);
    let mut powers: Vec<_> = powers.map(|(power, bin)| power * get_weight(bin)).collect();
    powers.sort_unstable_by(|a, b| b.total_cmp(a));
    let total = powers.iter().sum::<f32>();
    let fraction =
        if total > 0.0 { powers.iter().take(bin_count).sum::<f32>() / total } else { 1.0 };
    Ok((fraction > MAX_POWER_FRACTION).then(|| Violation::new(FailureKind::TooRegular, fraction)))
}

pub fn check_like(
    domain: &SampleDomain,
    submission: &mut Submission,
    reference: &mut Submission,
    max_factor: f32,
) -> CheckResult {
    const WIDTHS_IN_CELLS: [f32; 6] = [4.0, 1.0, 0.5, 0.25, 0.125, 0.0625];
    let widths = WIDTHS_IN_CELLS.map(|width| width * domain.rubric.cell_size);
    let actual = measure_amplitudes(domain, submission, &widths)?;
    let expected = measure_amplitudes(domain, reference, &widths)?;
    // Each amplitude is relative to that of the largest width, so the overall gain is free.
    let get_ratio = |index: usize| (actual[index] / actual[0]) / (expected[index] / expected[0]);
    let factors = (0..widths.len()).map(get_ratio).map(|ratio| ratio.max(1.0 / ratio));
    let (index, factor) = find_max(factors);
    let kind = FailureKind::DetailMismatch { width: widths[index] };
    Ok((factor > max_factor).then(|| Violation::new(kind, get_ratio(index))))
}

/// For each of `widths`, the RMS of the second difference over an interval that wide.
fn measure_amplitudes(
    domain: &SampleDomain,
    submission: &mut Submission,
    widths: &[f32],
) -> RunResult<Vec<f32>> {
    // Along a curve the points share cells, and spreading them out halves the sampling error.
    let is_unbounded_plot = domain.rubric.image.is_plot() && !domain.rubric.is_limited_to_image;
    let scale = vec2(if is_unbounded_plot { 4.0 } else { 1.0 }, 1.0);
    let points = &domain.scattered_points[..domain.scattered_points.len() / 2];
    let points: Vec<_> = points.iter().map(|&point| point * scale).collect();
    let centers = submission.sample(&points)?;
    let mut amplitudes = Vec::new();
    for width in widths {
        let mut differences = Vec::new();
        for &axis in domain.get_axes() {
            let before = submission.sample(&translate_points(&points, -axis * width / 2.0))?;
            let after = submission.sample(&translate_points(&points, axis * width / 2.0))?;
            differences.extend((0..points.len()).map(|i| before[i] + after[i] - 2.0 * centers[i]));
        }
        amplitudes.push(compute_rms(&differences));
    }
    Ok(amplitudes)
}

/// The slope of lattice noise depends on the position in a cell, so the lattice modulates it.
pub fn check_lattice(
    domain: &SampleDomain,
    submission: &mut Submission,
    cell_count: f32,
) -> CheckResult {
    let points: Vec<_> = domain.scattered_points.iter().map(|point| point.fract_gl()).collect();
    let values = submission.sample(&points)?;
    let next_values =
        submission.sample(&translate_points(&points, Vec2::X / (16.0 * cell_count)))?;
    let squared_slopes: Vec<_> =
        values.iter().zip(next_values).map(|(a, b)| (a - b) * (a - b)).collect();
    let has_lattice = |frequency: f32| {
        let get_phasor = |cycles: f32| vec2(noise::cosine(TAU * cycles), noise::sine(TAU * cycles));
        let terms = points.iter().zip(&squared_slopes);
        let coefficient: Vec2 =
            terms.map(|(p, &weight)| get_phasor(frequency * p.x) * weight).sum();
        coefficient.length() / squared_slopes.iter().sum::<f32>() >= MIN_MODULATION_DEPTH
    };
    if has_lattice(cell_count) {
        return Ok(None);
    }
    let mut counts = (2..=2 * cell_count as u32).rev().map(|count| count as f32);
    let finest_cell_count = counts.find(|&count| has_lattice(count));
    let kind = FailureKind::LatticeMissing { cell_count, finest_cell_count };
    Ok(Some(Violation::new(kind, finest_cell_count.unwrap_or_default())))
}
