//! A `predict` block: a question, and answers that each open to say why.

use crate::document::Document;
use crate::inline;
use crate::markup::{html, render};
use anyhow::{Result, ensure};
use authoring::{Settings, split_pair};
use minijinja::context;

pub fn to_html(document: &mut Document, text: &str) -> Result<String> {
    let settings = Settings::parse(text, &["ask", "right", "wrong"])?;
    ensure!(
        settings.get("right").is_some() && settings.get("wrong").is_some(),
        "a prediction needs a right and a wrong answer"
    );
    let mut answers = Vec::new();
    for (kind, value) in settings.iter().filter(|entry| entry.0 != "ask") {
        let (answer, reason) = split_pair(value)?;
        answers.push(context! { right => kind == "right", text => html(inline::to_html(document, answer)?), reason => html(inline::to_html(document, reason)?) });
    }
    render(
        "prediction.html",
        context! { question => html(inline::to_html(document, settings.require("ask")?)?), answers },
    )
}
