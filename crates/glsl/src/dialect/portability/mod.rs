//! Finds code that runs here, because it is rewritten, but fails elsewhere as written.

mod es100_tokens;
mod es100_tree;
mod precision;
mod syntax;

use super::{COMPILE_ORDER, Dialect, UserShader};
use crate::notice::PortabilityIssue;
use crate::preprocess::{self, Stream};
use crate::source::{COMMON, EPILOGUE, READER};
use crate::tree::{Expr, ExprKind, Node, Storage};
use crate::{Diagnostic, Options, Piece, Severity, Shader, Span, Version, limits};

type Issues = Vec<(Span, PortabilityIssue)>;

/// Orders spans as they are compiled. Included code is at its `#include`.
fn get_position(shader: &Shader, span: Span) -> (Option<usize>, u32) {
    let span = span.find_outermost_include(&shader.files).unwrap_or(span);
    (COMPILE_ORDER.iter().position(|&file| file == span.file), span.start)
}

fn is_user_code(span: Span) -> bool {
    matches!(span.file, READER | COMMON)
}

/// The tree has lost the directives, and the spelling of built-in names.
fn preprocess_again(shader: &Shader) -> Option<Stream> {
    let (pieces, included) = shader.files.split_at(COMPILE_ORDER.len());
    let pieces: Vec<_> =
        pieces.iter().map(|file| Piece { name: &file.name, text: &file.text }).collect();
    let include =
        |path: &str| included.iter().find(|file| file.name == path).map(|file| (*file.text).into());
    let options = Options { version: shader.version, include: &include };
    preprocess::run(&pieces, &COMPILE_ORDER, &options, &mut Vec::new()).ok()
}

fn find_version_issue(shader: &Shader, stream: &Stream) -> Option<(Span, PortabilityIssue)> {
    let Some(span) = stream.version_span else {
        let span = shader[shader.output()?].span;
        return (shader.version == Version::Es300)
            .then_some((span, PortabilityIssue::MissingVersion));
    };
    let is_late = shader.version == Version::Es300 && span.line > 1;
    is_late.then_some((span, PortabilityIssue::TextBeforeVersion))
}

fn check_constant_initializers(shader: &Shader, issues: &mut Issues) {
    for init in shader.globals().filter_map(|global| global.init.as_ref()) {
        if init.constant.is_none() {
            issues.push((init.span, PortabilityIssue::NonConstantGlobalWithLibrary));
        }
    }
}

fn check_output_indices(shader: &Shader, issues: &mut Issues) {
    shader.walk(&mut |node| {
        if let Node::Expr(Expr { kind: ExprKind::Index(base, index), span, .. }) = node
            && let ExprKind::Variable(id) = base.kind
            && matches!(shader[id].storage, Storage::Output(_))
            && index.constant.is_none()
        {
            issues.push((*span, PortabilityIssue::DynamicOutputIndex));
        }
    });
}

impl UserShader {
    /// Warnings for code that WebGL refuses as written, and for an integer hash that needs
    /// `highp int`. There is at most one of each kind on a line.
    pub fn list_portability_warnings(&self) -> Vec<Diagnostic> {
        let shader = &self.shader;
        // Shadertoy and a figure's prelude supply the version and the precision.
        let is_hosted = self.dialect == Dialect::Figure
            || shader.main().is_some_and(|main| shader[main].span.file == EPILOGUE);
        let Some(stream) = (!is_hosted).then(|| preprocess_again(shader)).flatten() else {
            return Vec::new();
        };
        let mut issues = Issues::new();
        let has_includes = shader.files.len() > COMPILE_ORDER.len();
        if shader.is_desktop {
            issues.extend(stream.version_span.map(|span| (span, PortabilityIssue::DesktopVersion)));
        } else if has_includes {
            // Such text is saved as GLSL ES 3.00, with its version and `highp` defaults.
            check_constant_initializers(shader, &mut issues);
        } else {
            issues.extend(find_version_issue(shader, &stream));
            issues.extend(precision::find_missing_float_precision(shader, &stream));
            issues.extend(precision::find_missing_volume_precision(shader, &stream));
            issues.extend(precision::find_imprecise_hash(shader, &stream));
            syntax::check_characters(shader, &mut issues);
            syntax::check_top_level(&stream, &mut issues);
            match shader.version {
                Version::Es100 => {
                    es100_tokens::check_tokens(shader, &stream, &mut issues);
                    es100_tree::check_tree(shader, &mut issues);
                }
                Version::Es300 => check_output_indices(shader, &mut issues),
            }
        }
        issues.retain(|(span, _)| is_user_code(*span));
        issues.sort_by_key(|(span, _)| get_position(shader, *span));
        let mut reported = Issues::new();
        for (span, issue) in issues {
            let is_repeat = |(earlier_span, earlier_issue): &(Span, PortabilityIssue)| {
                (earlier_span.file, earlier_span.line) == (span.file, span.line)
                    && *earlier_issue == issue
            };
            if reported.len() < limits::PORTABILITY_WARNINGS && !reported.iter().any(is_repeat) {
                reported.push((span, issue));
            }
        }
        let to_diagnostic =
            |(span, issue)| Diagnostic::new(&shader.files, span, Severity::Warning, issue);
        reported.into_iter().map(to_diagnostic).collect()
    }
}
