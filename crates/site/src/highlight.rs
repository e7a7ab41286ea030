//! Marks up GLSL and Rust. Syntax gets only quiet tones, since colour is kept for meaning.

use crate::markup::escape;
use anyhow::{Context, Result};
use figure::Ink;

const KEYWORDS: &str = "as break const continue else false fn for if in inout let match mut out \
    pub return struct true uniform while";
const TYPES: &str = "bool float int uint void vec2 vec3 vec4 ivec2 ivec3 uvec2 uvec3 mat2 mat3 \
    f32 i32 u32 usize Vec2 Vec3 Vec4 IVec2 IVec3 Plot Uniforms";

/// The names that a page sets in an ink.
#[derive(Clone, Default)]
pub struct Inks(Vec<(String, Ink)>);

impl Inks {
    /// Adds entries such as `weight cubic smooth_saw`: an ink, then its names.
    pub fn with(&self, entries: &[impl AsRef<str>]) -> Result<Inks> {
        let mut inks = self.clone();
        for entry in entries.iter().map(AsRef::as_ref) {
            let mut words = entry.split_whitespace();
            let ink = words
                .next()
                .and_then(Ink::named)
                .with_context(|| format!("“{entry}” does not begin with an ink"))?;
            inks.0.extend(words.map(|name| (name.to_owned(), ink)));
        }
        Ok(inks)
    }

    pub fn of(&self, name: &str) -> Option<Ink> {
        self.0.iter().rfind(|entry| entry.0 == name).map(|entry| entry.1)
    }
}

pub fn highlight(code: &str, inks: &Inks) -> String {
    let mut html = String::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let length = match first {
            _ if rest.starts_with("//") || first == '#' => rest.find('\n'),
            _ if in_word(first) => rest.find(|letter| !in_word(letter)),
            _ => Some(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        let listed = |list: &str| list.split(' ').any(|word| word == token);
        let class = match inks.of(token) {
            Some(ink) => format!("ink-{}", ink.name()),
            None if token.starts_with("//") => "tok-comment".into(),
            None if first == '#' => "tok-meta".into(),
            None if listed(KEYWORDS) => "tok-keyword".into(),
            None if listed(TYPES) => "tok-type".into(),
            None => {
                html += &escape(token);
                continue;
            }
        };
        html += &format!("<span class=\"{class}\">{}</span>", escape(token));
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_text_is_kept_whole(code in "(float|cubic|//|[ -~é\n]){0,40}") {
            let html = highlight(&code, &Inks::default().with(&["weight cubic"]).unwrap());
            let text: String = html.split('<').enumerate().map(|(index, part)| {
                if index == 0 { part } else { part.split_once('>').unwrap().1 }
            }).collect();
            prop_assert_eq!(text, escape(&code));
        }
    }
}
