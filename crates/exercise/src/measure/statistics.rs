//! Statistics of sampled values.

/// The index and the value of the maximum. NaN counts as infinity.
pub fn find_max(values: impl Iterator<Item = f32>) -> (usize, f32) {
    let values = values.map(|value| if value.is_nan() { f32::INFINITY } else { value });
    values.enumerate().fold((0, f32::MIN), |max, next| if next.1 > max.1 { next } else { max })
}

/// The maximum less the minimum.
pub fn compute_range(values: impl Iterator<Item = f32> + Clone) -> f32 {
    find_max(values.clone()).1 + find_max(values.map(|value| -value)).1
}

pub fn compute_abs_diffs(left: &[f32], right: &[f32]) -> Vec<f32> {
    left.iter().zip(right).map(|(left, right)| (left - right).abs()).collect()
}

pub fn compute_mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}

pub fn compute_rms(values: &[f32]) -> f32 {
    compute_mean(values.iter().map(|value| value * value)).sqrt()
}
