//! Draws and grades answers to exercises.

use crate::platform::worker_server;
use exercise::{ImageSpec, Rubric};
use figure::prelude::Vec2;
use figure::{Grid, Sample};
use rpc::Request;
use serde::{Deserialize, Serialize};
use workbench::Diagnostic;

const TIMEOUT_SECONDS: u32 = 15;

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub rubric: Rubric,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    /// In samples.
    pub width: u32,
    /// Where the last check failed. The image pans to include it.
    pub failure_position: Option<[f32; 2]>,
}

impl Viewport {
    pub fn resolve(self, rubric: &Rubric) -> (ImageSpec, Grid) {
        let image = match self.failure_position {
            Some(position) => rubric.image.pan_to_include(Vec2::from(position)),
            None => rubric.image,
        };
        (image, image.get_grid(self.width))
    }
}

/// The reply's samples are the image.
#[derive(Serialize, Deserialize)]
pub struct DrawAnswer {
    pub answer: Answer,
    pub viewport: Viewport,
    pub needs_gpu_shader: bool,
}

impl Request for DrawAnswer {
    /// The GPU's shader, if it was requested.
    type Response = Result<Option<String>, Vec<Diagnostic>>;
    const METHOD: &'static str = "draw_answer";
    const TIMEOUT_SECONDS: u32 = TIMEOUT_SECONDS;
}

#[derive(Serialize, Deserialize)]
pub struct GradeAnswer(pub Answer);

impl Request for GradeAnswer {
    type Response = Result<GradeResult, Vec<Diagnostic>>;
    const METHOD: &'static str = "grade_answer";
    const TIMEOUT_SECONDS: u32 = TIMEOUT_SECONDS;
}

#[derive(Serialize, Deserialize)]
pub struct GradeResult {
    /// As in [`exercise::Report`].
    pub passed: Vec<bool>,
    /// What is wrong, then any advice. Empty for a pass.
    pub messages: Vec<String>,
    pub failure_position: Option<[f32; 2]>,
}

pub fn serve() {
    worker_server::serve(|dispatcher, attachments| {
        dispatcher.on(|request| draw_answer(request, &mut attachments.samples));
        dispatcher.on(grade_answer);
    });
}

fn draw_answer(
    request: DrawAnswer,
    samples: &mut Vec<Sample>,
) -> Result<Option<String>, Vec<Diagnostic>> {
    let Answer { rubric, text } = &request.answer;
    let (_, grid) = request.viewport.resolve(rubric);
    *samples = exercise::render_answer(rubric, text, grid)?.samples;
    Ok(request.needs_gpu_shader.then(|| exercise::create_gpu_shader(rubric, text).ok()).flatten())
}

fn grade_answer(
    GradeAnswer(Answer { rubric, text }): GradeAnswer,
) -> Result<GradeResult, Vec<Diagnostic>> {
    let report = exercise::grade(&rubric, &text)?;
    let mut result =
        GradeResult { passed: report.passed, messages: Vec::new(), failure_position: None };
    if let Some(failure) = report.failure {
        let advice = failure.mistake_index.map(|index| rubric.mistakes[index].advice.clone());
        result.messages.extend([failure.to_string()].into_iter().chain(advice));
        result.failure_position = failure.position.map(|position| position.point.to_array());
    }
    Ok(result)
}
