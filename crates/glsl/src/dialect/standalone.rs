//! The user's text as a file that compiles elsewhere.

use super::detect::list_wrappings;
use super::{Dialect, Include, PassContext};
use crate::lex::{self, Kind, Symbols};
use crate::tree::Type;
use crate::{Version, limits};
use std::ops::Range;

const LIBRARY_PRECISION: &str = "precision highp float;\nprecision highp int;\n";

/// Lets GLSL ES 1.00 code compile as 3.00, which the library is written in. Each entry is added
/// if the text has its token.
const ES100_ADAPTERS: [(&str, &str); 9] = [
    ("gl_FragColor", "out vec4 noisebook_color;\n#define gl_FragColor noisebook_color"),
    ("gl_FragData", "out vec4 noisebook_colors[1];\n#define gl_FragData noisebook_colors"),
    ("varying", "#define varying in"),
    ("texture2D", "#define texture2D texture"),
    ("texture2DProj", "#define texture2DProj textureProj"),
    ("texture2DLodEXT", "#define texture2DLodEXT textureLod"),
    ("texture2DGradEXT", "#define texture2DGradEXT textureGrad"),
    ("textureCube", "#define textureCube texture"),
    ("textureCubeLodEXT", "#define textureCubeLodEXT textureLod"),
];

struct Directive {
    name: String,
    /// The token after the name.
    argument: String,
    /// From the `#` to the last token that is not a comment.
    range: Range<usize>,
    is_conditional: bool,
}

fn list_directives(text: &str, symbols: &mut Symbols) -> Vec<Directive> {
    let mut tokens = lex::tokens(text, 0, symbols).unwrap_or_default();
    tokens.retain(|token| token.kind != Kind::Comment);
    let (mut directives, mut depth) = (Vec::new(), 0);
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        let get_text =
            |index: usize| line.get(index).map_or("", |token| symbols.text(token.symbol));
        if get_text(0) == "#" {
            let (name, argument) = (get_text(1).to_owned(), get_text(2).into());
            depth += i32::from(name.starts_with("if")) - i32::from(name == "endif");
            let range = line[0].span.to(line[line.len() - 1].span).range();
            directives.push(Directive { name, argument, range, is_conditional: depth > 0 });
        }
    }
    directives
}

struct Expander<'a> {
    include: Include<'a>,
    output: String,
    /// The paths that need no further expansion, whichever branches of the `#if`s are taken.
    expanded_paths: Vec<String>,
    /// An `#include` inside an `#if` may or may not be the first, so files need include guards.
    needs_guards: bool,
    /// Extension directives are commented out: GLSL ES 3.00 has those features built in.
    is_upgrade: bool,
    has_precision: bool,
}

impl Expander<'_> {
    fn append_text(&mut self, text: &str, directives: &[Directive], depth: usize) {
        let mut position = 0;
        for directive in directives {
            self.output += &text[position..directive.range.start];
            position = directive.range.end;
            match directive.name.as_str() {
                "version" => position += count_line_end_bytes(&text[position..]),
                "include" if self.append_file(directive, depth) => {
                    position += count_line_end_bytes(&text[position..]);
                }
                name => {
                    self.output += if name == "extension" && self.is_upgrade { "// " } else { "" };
                    self.output += &text[directive.range.clone()];
                }
            }
        }
        self.output += &text[position..];
    }

    /// Returns false if the directive has to stay, as one that names no file does.
    fn append_file(&mut self, directive: &Directive, depth: usize) -> bool {
        let path = directive.argument.trim_matches('"');
        if self.expanded_paths.iter().any(|expanded| expanded == path) {
            return true;
        }
        let is_within_limits =
            depth < limits::PREPROCESSOR_NESTING && self.output.len() <= 2 * limits::SOURCE_BYTES;
        let Some(text) = (self.include)(path).filter(|_| is_within_limits) else { return false };
        let outer_state = (self.expanded_paths.len(), self.has_precision);
        self.expanded_paths.push(path.into());
        if !std::mem::replace(&mut self.has_precision, true) {
            self.output += LIBRARY_PRECISION;
        }
        if self.needs_guards {
            let guard = path.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_uppercase();
            self.output += &format!("#ifndef INCLUDED_{guard}\n#define INCLUDED_{guard}\n");
        }
        self.append_text(&text, &list_directives(&text, &mut Symbols::default()), depth + 1);
        self.output += if self.output.ends_with('\n') { "" } else { "\n" };
        self.output += if self.needs_guards { "#endif\n" } else { "" };
        if directive.is_conditional {
            self.expanded_paths.truncate(outer_state.0);
            self.has_precision = outer_state.1;
        }
        true
    }
}

fn count_line_end_bytes(text: &str) -> usize {
    ["\r\n", "\n"].into_iter().find(|line_end| text.starts_with(line_end)).map_or(0, str::len)
}

/// Whether a `precision` statement precedes every use of a type.
fn starts_with_precision(text: &str) -> bool {
    let mut symbols = Symbols::default();
    let tokens = lex::tokens(text, 0, &mut symbols).unwrap_or_default();
    let mut texts = tokens.iter().map(|token| symbols.text(token.symbol));
    texts.find(|text| *text == "precision" || Type::from_name(text).is_some()) == Some("precision")
}

/// `text` with each `#include` expanded once, and with the version and precision that the library
/// needs. Text without an `#include` is returned unchanged.
pub fn write_standalone(text: &str, include: Include) -> String {
    let (source, mut symbols) = (text.trim_start_matches('\u{feff}'), Symbols::default());
    let directives = list_directives(source, &mut symbols);
    let list_named = |name| directives.iter().filter(move |directive| directive.name == name);
    if list_named("include").next().is_none() {
        return text.into();
    }
    let (wrapping, _) = list_wrappings(source, &PassContext::default());
    // Shadertoy supplies the version and the precision itself.
    let is_hosted = wrapping.dialect == Dialect::Shadertoy && !wrapping.epilogue.is_empty();
    let is_upgrade = !is_hosted && wrapping.version == Version::Es100;
    let mut output = match list_named("version").next() {
        Some(directive) if !is_upgrade => format!("{}\n", &source[directive.range.clone()]),
        _ if is_hosted => String::new(),
        _ => "#version 300 es\n".into(),
    };
    let adds_precision = !is_hosted && (is_upgrade || !starts_with_precision(source));
    if adds_precision {
        output += LIBRARY_PRECISION;
    }
    for (token, adapter) in ES100_ADAPTERS {
        if is_upgrade && symbols.find(token).is_some() {
            output += &format!("{adapter}\n");
        }
    }
    let mut expander = Expander {
        include,
        // The user's own `precision` statements may lower the defaults again.
        has_precision: adds_precision && symbols.find("precision").is_none(),
        output,
        expanded_paths: Vec::new(),
        needs_guards: list_named("include").any(|directive| directive.is_conditional),
        is_upgrade,
    };
    expander.append_text(source, &directives, 0);
    expander.output
}
