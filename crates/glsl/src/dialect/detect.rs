//! Tells the dialects apart by their tokens, and supplies what each leaves undeclared.

use super::{Dialect, PassContext, shadertoy, varyings};
use crate::lex::{self, Kind, Symbols};
use crate::tree::Type;
use crate::{Options, Piece, Version, limits, preprocess};

/// What goes around the user's text.
pub(super) struct Wrapping {
    pub dialect: Dialect,
    pub version: Version,
    pub prelude: String,
    pub epilogue: String,
}

/// The tokens of a pass and its Common text, before preprocessing and without comments.
pub(super) struct RawTokens<'a> {
    pub all: Vec<&'a str>,
    /// Those outside all brackets.
    pub top_level: Vec<&'a str>,
}

impl RawTokens<'_> {
    pub fn contains(&self, token: &str) -> bool {
        self.all.contains(&token)
    }

    pub fn declares(&self, name: &str) -> bool {
        has_declaration(&self.top_level, name)
    }
}

fn has_declaration(top_level: &[&str], name: &str) -> bool {
    let precedes_name = |token: &str| token == "," || Type::from_name(token).is_some();
    top_level.windows(2).any(|pair| pair[1] == name && precedes_name(pair[0]))
}

/// Those of `names` that are still declared after preprocessing. A shader that also runs on other
/// hosts declares Shadertoy's uniforms inside an `#if`.
fn filter_active_declarations<'a>(
    mut names: Vec<&'a str>,
    texts: [&str; 3],
    version: Version,
) -> Vec<&'a str> {
    let pieces = texts.map(|text| Piece { name: "", text });
    let options = Options { version, include: &|_| Some(String::new()) };
    if !names.is_empty()
        && let Ok(stream) = preprocess::run(&pieces, &[0, 1, 2], &options, &mut Vec::new())
    {
        let tokens: Vec<_> =
            stream.tokens.iter().map(|token| stream.symbols.text(token.symbol)).collect();
        let top_level = filter_top_level(&tokens);
        names.retain(|name| has_declaration(&top_level, name));
    }
    names
}

/// The likeliest wrapping, and one to try if that fails.
pub(super) fn list_wrappings(text: &str, context: &PassContext) -> (Wrapping, Option<Wrapping>) {
    let mut symbols = Symbols::default();
    let lexed = [context.common, text].map(|text| {
        // Text that is too long or does not lex is refused by the compiler, whatever its dialect.
        let text = if text.len() > limits::SOURCE_BYTES { "" } else { text };
        lex::tokens(text, 0, &mut symbols).unwrap_or_default()
    });
    let [common_tokens, pass_tokens] = lexed.map(|tokens| {
        let code = tokens.iter().filter(|token| token.kind != Kind::Comment);
        code.map(|token| symbols.text(token.symbol)).collect::<Vec<_>>()
    });
    let stated = find_stated_version(&pass_tokens).or(find_stated_version(&common_tokens));
    let top_level = [filter_top_level(&common_tokens), filter_top_level(&pass_tokens)].concat();
    let tokens = RawTokens { all: [common_tokens, pass_tokens].concat(), top_level };

    let sets_color = tokens.contains("gl_FragColor") || tokens.contains("gl_FragData");
    let has_out = tokens.top_level.contains(&"out") && !sets_color;
    let version = stated.unwrap_or(if has_out { Version::Es300 } else { Version::Es100 });
    let varying_prelude = varyings::write_prelude(&tokens);
    if !tokens.contains("mainImage") {
        let dialect = if version == Version::Es100 { Dialect::Es100 } else { Dialect::Es300 };
        let wrapping =
            Wrapping { dialect, version, prelude: varying_prelude, epilogue: String::new() };
        return (wrapping, None);
    }
    let wrap = |version| {
        let candidates = shadertoy::list_header_names().filter(|name| tokens.declares(name));
        let texts = [shadertoy::HEADER, context.common, text];
        let declared_names = filter_active_declarations(candidates.collect(), texts, version);
        let header = shadertoy::Header { tokens: &tokens, declared_names, context };
        Wrapping {
            dialect: Dialect::Shadertoy,
            version,
            prelude: header.write_prelude() + &varying_prelude,
            epilogue: header.write_epilogue(version),
        }
    };
    match stated {
        // Its `main` may be switched off by an `#if`.
        _ if tokens.declares("main") => {
            (Wrapping { epilogue: String::new(), ..wrap(version) }, Some(wrap(Version::Es300)))
        }
        Some(version) => (wrap(version), None),
        // Shadertoy ran ES 1.00 for its first years.
        None => (wrap(Version::Es300), Some(wrap(Version::Es100))),
    }
}

fn find_stated_version(tokens: &[&str]) -> Option<Version> {
    match tokens {
        ["#", "version", "100" | "110" | "120", ..] => Some(Version::Es100),
        ["#", "version", ..] => Some(Version::Es300),
        _ => None,
    }
}

fn filter_top_level<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut depth = 0;
    let is_top_level = |token: &&str| {
        depth += i32::from(matches!(*token, "(" | "{")) - i32::from(matches!(*token, ")" | "}"));
        depth <= 0
    };
    tokens.iter().copied().filter(is_top_level).collect()
}
