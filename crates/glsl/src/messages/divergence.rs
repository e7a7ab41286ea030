//! The explanation of a [`Finding`]: whole sentences, joined by spaces.

use crate::divergence::{
    Cause, ControlDivergence, Divergence, Finding, IncludeLocation, Marker, Operation, Step,
    TextureCause, abs_diff,
};
use crate::tree::{BinaryOp, Scalar};
use std::fmt::{self, Display, Formatter};

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Finding::Divergence(divergence) => divergence.fmt(f),
            Finding::Agrees => write!(f, "The GPU and the CPU agree at this pixel."),
            Finding::NotReproduced(None) => write!(
                f,
                "The difference goes away when the GPU is asked for each step's value, and \
                 changing last digits on the CPU does not reproduce it. The driver may be at fault."
            ),
            Finding::NotReproduced(Some(step)) => {
                write!(
                    f,
                    "The difference goes away when the GPU is asked for each step's value. So its \
                     compiler fuses or regroups the arithmetic, which changes last digits."
                )?;
                write!(f, " {}", Marker::Sensitive(step))
            }
            Finding::TraceTruncated => write!(
                f,
                "This pixel takes too many steps to follow to the end, and the first of them do \
                 not explain the difference."
            ),
            Finding::Unexplained => write!(
                f,
                "None of the values that the GPU reported explains the difference at this pixel. \
                 The driver may be at fault."
            ),
        }
    }
}

impl Display for Divergence {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Divergence { start, visible, .. } = self;
        let mut sentences = vec![describe_start(start), describe_cause(self.cause)];
        sentences.extend(describe_iteration(start));
        let mut previous = start;
        if let Some(step) = &self.amplification {
            sentences.extend(describe_step(step, Some(previous), |line| {
                describe_growth(start, step, line)
            }));
            previous = step;
        }
        if visible != start {
            sentences.extend(describe_step(visible, Some(previous), |line| {
                describe_visible(visible, line)
            }));
        }
        sentences.extend(self.control_divergence.map(
            |control_divergence| match control_divergence {
                ControlDivergence::Branch => "From there the two take different branches.".into(),
                ControlDivergence::Loop => "So one side leaves the loop before the other.".into(),
            },
        ));
        if self.is_perturbed {
            let sentence = "Watching changed the GPU's result, so its numbers in the picture \
                differ from these.";
            sentences.push(sentence.into());
        }
        f.write_str(&sentences.join(" "))
    }
}

impl Display for Marker<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let step = self.get_step();
        let (operation, [gpu, cpu]) = (step.operation.get_token(), format_values(step));
        match self {
            Marker::Start(_) => {
                write!(f, "the difference starts at `{operation}`: GPU {gpu}, CPU {cpu}")
            }
            Marker::Visible(_) => {
                write!(f, "the difference becomes visible at `{operation}`: GPU {gpu}, CPU {cpu}")
            }
            Marker::Sensitive(_) => {
                let sentences = describe_step(step, None, |line| match line {
                    Some(line) => format!(
                        "A change that small is enough to show at `{operation}` on line {line}."
                    ),
                    None => format!("A change that small is enough to show at `{operation}`."),
                });
                f.write_str(&sentences.join(" "))
            }
        }
    }
}

fn describe_start(step: &Step) -> String {
    let (operation, line, [gpu, cpu]) =
        (step.operation.get_token(), step.line, format_values(step));
    match &step.included {
        _ if step.range.is_empty() => format!(
            "The difference starts outside your code: from the same inputs, `{operation}` gives \
             {gpu} on the GPU and {cpu} on the CPU."
        ),
        None => format!(
            "The difference starts on line {line}: from the same inputs, `{operation}` gives \
             {gpu} on the GPU and {cpu} on the CPU."
        ),
        Some(IncludeLocation { file, line: file_line, function: Some(function) }) => format!(
            "The difference starts in `{function}` ({file}, line {file_line}), which you reach \
             from line {line}: from the same inputs, `{operation}` gives {gpu} on the GPU and \
             {cpu} on the CPU."
        ),
        Some(IncludeLocation { file, line: file_line, function: None }) => format!(
            "The difference starts in a global ({file}, line {file_line}), which you reach from \
             line {line}: from the same inputs, `{operation}` gives {gpu} on the GPU and {cpu} on \
             the CPU."
        ),
    }
}

fn describe_cause(cause: Cause) -> String {
    match cause {
        Cause::Sine => "GLSL leaves its accuracy to each GPU.".into(),
        Cause::Period => {
            "That is a whole period off, because the division inside `mod` need not be exact."
                .into()
        }
        Cause::Derivative => {
            "Derivatives come from neighbouring pixels, and GPUs choose those differently.".into()
        }
        Cause::Texture(cause) => describe_texture_cause(cause).into(),
        Cause::Undefined(message) => format!("Any result is allowed here: {message}."),
        Cause::Rounding => "GPUs may round, fuse and regroup arithmetic.".into(),
        Cause::UndefinedElsewhere { kind: message, line } => format!(
            "That is more than the last digits. The driver may be at fault, or an undefined result \
             on line {line} may affect this step: {message}."
        ),
        Cause::Other => "That is more than the last digits. The GPU may approximate or rearrange \
            this step, or its driver may be at fault."
            .into(),
    }
}

fn describe_texture_cause(cause: TextureCause) -> &'static str {
    match cause {
        TextureCause::TexelChoice => {
            "Near the border between two texels, GPUs may round to either of them."
        }
        TextureCause::FilterWeights => "GPUs may filter a texture with 8-bit weights.",
        TextureCause::MipLevel => {
            "GPUs may filter a texture with 8-bit weights, and choose mip levels differently."
        }
        TextureCause::BufferContents => {
            "The buffer that is read already differs, so look in the pass that draws it."
        }
        TextureCause::SampledBuffer => {
            "The buffer that is read may already differ, so look in the pass that draws it. GPUs \
             may also filter with 8-bit weights, and choose texels and mip levels differently."
        }
    }
}

/// Multiplication and division cause nearly all growth, so they are named in words.
fn describe_growth(start: &Step, step: &Step, line: Option<u32>) -> String {
    use {BinaryOp::*, Operation::Binary};
    let [before, after] = [start, step].map(|step| format_error(abs_diff(step.gpu, step.cpu)));
    let operation = step.operation.get_token();
    match (&step.operation, line) {
        (Binary(Multiply), Some(line)) => {
            format!("The gap of {before} grows to {after} in the multiplication on line {line}.")
        }
        (Binary(Multiply), None) => {
            format!("The gap of {before} grows to {after} in the multiplication.")
        }
        (Binary(Divide), Some(line)) => {
            format!("The gap of {before} grows to {after} in the division on line {line}.")
        }
        (Binary(Divide), None) => format!("The gap of {before} grows to {after} in the division."),
        (_, Some(line)) => {
            format!("The gap of {before} grows to {after} in `{operation}` on line {line}.")
        }
        (_, None) => format!("The gap of {before} grows to {after} in `{operation}`."),
    }
}

fn describe_visible(step: &Step, line: Option<u32>) -> String {
    let (operation, [gpu, cpu]) = (step.operation.get_token(), format_values(step));
    match line {
        Some(line) => format!(
            "It becomes visible at `{operation}` on line {line}: {gpu} on the GPU and {cpu} on \
             the CPU."
        ),
        None => {
            format!("It becomes visible at `{operation}`: {gpu} on the GPU and {cpu} on the CPU.")
        }
    }
}

/// The sentence from `describe`, then the location of `step` unless it is that of `previous`.
/// `describe` gets the line if that alone locates the step.
fn describe_step(
    step: &Step,
    previous: Option<&Step>,
    describe: impl Fn(Option<u32>) -> String,
) -> Vec<String> {
    let get_location = |step: &Step| (step.line, describe_external_location(step), step.iteration);
    if previous.is_some_and(|previous| get_location(previous) == get_location(step)) {
        return vec![describe(None)];
    }
    let mut sentences = match describe_external_location(step) {
        Some(location) => vec![describe(None), location],
        None => vec![describe(Some(step.line))],
    };
    sentences.extend(describe_iteration(step));
    sentences
}

/// `None` for a step in the user's own text.
fn describe_external_location(step: &Step) -> Option<String> {
    if step.range.is_empty() {
        return Some("That step is outside your code.".into());
    }
    let (IncludeLocation { file, line: file_line, function }, line) =
        (step.included.as_ref()?, step.line);
    Some(match function {
        Some(function) => format!(
            "That step is in `{function}` ({file}, line {file_line}), which you reach from line \
             {line}."
        ),
        None => format!(
            "That step is in a global ({file}, line {file_line}), which you reach from line {line}."
        ),
    })
}

fn describe_iteration(step: &Step) -> Option<String> {
    step.iteration.map(|iteration| format!("This happens in turn {iteration} of the loop."))
}

/// The GPU's and the CPU's value, as GLSL writes the step's type.
fn format_values(step: &Step) -> [String; 2] {
    [step.gpu, step.cpu].map(|value| match step.scalar {
        Scalar::Float => format!("{:?}", value as f32),
        Scalar::Bool => (value != 0.0).to_string(),
        Scalar::Int | Scalar::Uint => (value as i64).to_string(),
    })
}

/// Two significant digits, or the nearest integer from 10 up.
fn format_error(error: f64) -> String {
    // `format!` rounds a tie to even, and `next_up` makes it round up.
    let value = f64::from(error as f32).next_up();
    let scientific = format!("{value:.1e}");
    match scientific.split_once('e').and_then(|(_, exponent)| exponent.parse::<i32>().ok()) {
        _ if (9.95..1e16).contains(&error) => error.round().to_string(),
        Some(exponent @ -4..=0) => format!("{value:.*}", (1 - exponent) as usize),
        _ => scientific,
    }
}
