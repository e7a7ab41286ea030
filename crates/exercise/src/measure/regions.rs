//! Checks that a function is positive only in small connected regions of the unit tile.

use crate::failure::{CheckResult, FailureKind, Violation};
use crate::submission::Submission;
use figure::{Grid, Window};

/// Resolves a line that is 1/200 of the tile wide.
const GRID_WIDTH: u32 = 200;
const MAX_AREA_FRACTION: f32 = 0.3;

pub fn check_enclosed(submission: &mut Submission) -> CheckResult {
    let field = submission.render(Grid::over(Window::UNIT, GRID_WIDTH, GRID_WIDTH))?;
    let width = field.grid.width as usize;
    let mut unvisited: Vec<_> = field.samples.iter().map(|sample| sample[0] > 0.0).collect();
    let mut largest = Vec::new();
    for start in 0..unvisited.len() {
        let (mut region, mut stack) = (Vec::new(), vec![start]);
        while let Some(index) = stack.pop() {
            if unvisited.get_mut(index).is_some_and(std::mem::take) {
                region.push(index);
                stack.extend([index + width, index.wrapping_sub(width)]);
                stack.extend((!index.is_multiple_of(width)).then(|| index - 1));
                stack.extend((!(index + 1).is_multiple_of(width)).then_some(index + 1));
            }
        }
        if region.len() > largest.len() {
            largest = region;
        }
    }
    let area_fraction = largest.len() as f32 / unvisited.len() as f32;
    Ok((area_fraction > MAX_AREA_FRACTION).then(|| {
        let index = largest[largest.len() / 2];
        let point = field.grid.point(index.rem_euclid(width) as u32, (index / width) as u32);
        Violation::new(FailureKind::RegionTooLarge, area_fraction).with_point(point)
    }))
}
