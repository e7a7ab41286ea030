//! The Markdown file of a lesson or of another page.

use crate::error::Result;
use crate::front_matter::split_front_matter;

#[derive(Debug, PartialEq)]
pub struct PageFile {
    pub title: String,
    pub summary: String,
    /// The figure on a lesson's card.
    pub cover: Option<String>,
    /// Each is an ink's name, then the identifiers that listings show in it.
    pub inks: Vec<String>,
    /// The Markdown after the front matter.
    pub body: String,
}

impl PageFile {
    pub fn parse(text: &str) -> Result<PageFile> {
        let (settings, body) = split_front_matter(text, &["title", "summary", "cover", "ink"])?;
        Ok(PageFile {
            title: settings.require("title")?.into(),
            summary: settings.require("summary")?.into(),
            cover: settings.get("cover").map(String::from),
            inks: settings.get_all("ink").into_iter().map(String::from).collect(),
            body: body.into(),
        })
    }
}
