//! The request that runs a figure's CPU reference in a worker.

use crate::side::Rendering;
use figure::prelude::Vec2;
use figure::{Field, Grid, Spec};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SampleRows {
    /// In the list of specs that the page and its worker share.
    spec_index: usize,
    is_classic: bool,
    values: Vec<f32>,
    origin: [f32; 2],
    step: [f32; 2],
    size: [u32; 2],
    rows: Range<u32>,
}

impl rpc::Request for SampleRows {
    /// The indices of the samples that are next to a discontinuity.
    type Response = Vec<u32>;
    const METHOD: &'static str = "sample_rows";
    const TIMEOUT_SECONDS: u32 = 4;
}

impl SampleRows {
    pub fn new(spec_index: usize, job: &Rendering, rows: Range<u32>) -> SampleRows {
        let Grid { origin, step, width, height } = job.field.grid;
        SampleRows {
            spec_index,
            is_classic: job.document.state.classic,
            values: job.document.state.values.clone(),
            origin: origin.to_array(),
            step: step.to_array(),
            size: [width, height],
            rows,
        }
    }

    /// The same rows in at most `max_count` requests, in order.
    pub fn split(&self, max_count: usize) -> Vec<SampleRows> {
        let row_count = self.rows.len().div_ceil(max_count).max(1);
        let create_part = |start: u32| SampleRows {
            rows: start..self.rows.end.min(start + row_count as u32),
            ..self.clone()
        };
        self.rows.clone().step_by(row_count).map(create_part).collect()
    }

    pub fn run(&self, specs: &[&Spec]) -> Field {
        let mut figure = (specs[self.spec_index].create)(self.is_classic);
        figure.load(&self.values);
        let ([width, height], [origin, step]) =
            (self.size, [self.origin, self.step].map(Vec2::from));
        Field::band(&*figure, Grid { origin, step, width, height }, self.rows.clone())
    }
}
