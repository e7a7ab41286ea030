//! How the reader's code differs from the lesson's CPU reference.

use figure::{Field, Figure, TOLERANCE};

/// Few enough for the reference to run on the main thread.
const MAX_POINT_COUNT: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReferenceComparison {
    Matches { point_count: usize },
    Differs { percent: usize, max_error: f32 },
}

/// `field` is the evaluator's result for the reader's code.
pub fn compare(field: &Field, reference: &dyn Figure) -> ReferenceComparison {
    let (mut point_count, mut mismatch_count, mut max_error) = (0, 0, 0.0f32);
    // An odd stride does not keep to the same few columns.
    for index in (0..field.grid.count()).step_by(field.grid.count().div_ceil(MAX_POINT_COUNT) | 1) {
        let width = field.grid.width;
        let p = field.grid.point((index as u32).rem_euclid(width), index as u32 / width);
        if !reference.near_jump(p) {
            let error = figure::distance(field.samples[index], reference.sample(p));
            point_count += 1;
            mismatch_count += usize::from(error > TOLERANCE);
            max_error = max_error.max(error);
        }
    }
    if mismatch_count == 0 {
        return ReferenceComparison::Matches { point_count };
    }
    ReferenceComparison::Differs {
        percent: (100 * mismatch_count).div_ceil(point_count),
        max_error,
    }
}
