//! One named check, which is one line of the report.

use crate::runner::Runner;
use lessons::parity::Parity;

/// The largest difference from the CPU if the case compares with it, or why the case failed.
pub type CaseResult = Result<Option<f32>, String>;

pub struct Case {
    pub name: String,
    pub run: Box<dyn Fn(&mut Runner) -> CaseResult>,
}

impl Case {
    pub fn new(name: String, run: impl Fn(&mut Runner) -> CaseResult + 'static) -> Case {
        Case { name, run: Box::new(run) }
    }
}

pub fn check_parity(parity: Parity) -> CaseResult {
    match parity.mismatches.is_empty() {
        true => Ok(Some(parity.max_error)),
        false => Err(parity.mismatches.join("\n")),
    }
}
