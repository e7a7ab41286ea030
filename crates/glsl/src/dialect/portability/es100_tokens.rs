//! Operators, keywords, names and literals that GLSL ES 1.00 lacks.

use super::Issues;
use crate::Shader;
use crate::lex::Kind;
use crate::notice::PortabilityIssue;
use crate::preprocess::Stream;
use crate::tree::{Builtin, Scalar, Type};

const ES300_OPERATORS: &str = "% %= & &= | |= ^ ^= ~ << <<= >> >>=";

const ES300_KEYWORDS: &str = "flat sampler3D gl_FragDepth";

/// With the functions whose names start with `tex`.
const ES300_FUNCTIONS: &str = "sinh cosh tanh asinh acosh atanh trunc round roundEven modf isnan \
    isinf floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 \
    unpackSnorm2x16 packUnorm2x16 unpackUnorm2x16 packHalf2x16 unpackHalf2x16 outerProduct \
    transpose determinant inverse";

const DERIVATIVE_EXTENSION: &str = "GL_OES_standard_derivatives";
const LOD_EXTENSION: &str = "GL_EXT_shader_texture_lod";

fn is_listed(list: &str, text: &str) -> bool {
    list.split(' ').any(|entry| entry == text)
}

fn is_es300_type(name: &str) -> bool {
    Type::from_name(name).is_some_and(|ty| ty.scalar() == Some(Scalar::Uint) || name.contains('x'))
}

fn has_suffix(number: &str) -> bool {
    number.ends_with(['u', 'U']) || (number.ends_with(['f', 'F']) && !number.contains(['x', 'X']))
}

fn check_function_name(name: &str, stream: &Stream) -> Option<PortabilityIssue> {
    let extension = match name {
        "dFdx" | "dFdy" | "fwidth" => DERIVATIVE_EXTENSION,
        _ if name.starts_with("tex") && name.ends_with("EXT") => LOD_EXTENSION,
        "texture2DLod" | "texture2DProjLod" | "textureCubeLod" => {
            return Some(PortabilityIssue::VertexOnlyFunction { name: name.into() });
        }
        _ => {
            let reads_texture = name.starts_with("tex") && Builtin::from_name(name).is_some();
            return (reads_texture || is_listed(ES300_FUNCTIONS, name))
                .then(|| PortabilityIssue::NeedsEs300 { code: name.into() });
        }
    };
    let is_enabled = stream.extensions.iter().any(|enabled| enabled == extension);
    (!is_enabled).then(|| PortabilityIssue::MissingExtension { name: name.into(), extension })
}

pub(super) fn check_tokens(shader: &Shader, stream: &Stream, issues: &mut Issues) {
    let is_user_function = |name| shader.functions.iter().any(|function| function.name == name);
    // GLSL ES 1.00 does not reserve the newer types' names.
    let is_user_variable = |name| shader.variables.iter().any(|variable| variable.name == name);
    for pair in stream.tokens.windows(2) {
        let [text, next] = [pair[0], pair[1]].map(|token| stream.symbols.text(token.symbol));
        let needs_es300 = match pair[0].kind {
            Kind::Mark => is_listed(ES300_OPERATORS, text),
            Kind::Number => has_suffix(text),
            _ => {
                is_listed(ES300_KEYWORDS, text) || (is_es300_type(text) && !is_user_variable(text))
            }
        };
        let issue = match text {
            _ if needs_es300 => Some(PortabilityIssue::NeedsEs300 { code: text.into() }),
            _ if next == "[" && Type::from_name(text).is_some() => {
                Some(PortabilityIssue::ArrayOperation)
            }
            _ if next == "(" => {
                check_function_name(text, stream).filter(|_| !is_user_function(text))
            }
            _ => None,
        };
        issues.extend(issue.map(|issue| (pair[0].span, issue)));
    }
}
