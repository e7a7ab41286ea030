//! The inputs that other hosts' vertex shaders supply, computed from `gl_FragCoord`.
//!
//! The prelude defines a function for each, which the checker makes the variable's initializer.

use super::detect::RawTokens;
use crate::Shader;
use crate::check::VARYING_FUNCTION_PREFIX;
use crate::tree::Storage;

pub(super) const RESOLUTION_UNIFORM: &str = "noisebook_resolution";

/// GLSL for the `xy` of the input `name`, from `pixel` and `size`.
fn find_expression(name: &str) -> Option<&'static str> {
    let normalized = name.replace('_', "").to_ascii_lowercase();
    let stems = ["", "v", "f", "vs", "fs", "frag", "vert", "in", "out"];
    stems.into_iter().find_map(|prefix| match normalized.strip_prefix(prefix)? {
        "uv" | "uv0" | "st" | "texcoord" | "texcoord0" | "texcoords" | "texturecoord"
        | "texturecoords" => Some("pixel / size"),
        // GLSL Sandbox's view is one unit high, and centred on the origin.
        "surfaceposition" => Some("(pixel - 0.5 * size) / size.y"),
        _ => None,
    })
}

pub(super) fn write_prelude(tokens: &RawTokens) -> String {
    let mut names = Vec::new();
    for statement in tokens.top_level.split(|token| matches!(*token, ";" | "}")) {
        if statement.contains(&"varying") || statement.contains(&"in") {
            names.extend(statement.iter().filter_map(|name| Some((*name, find_expression(name)?))));
        }
    }
    names.sort_unstable();
    names.dedup();
    let mut prelude = String::new();
    if !names.is_empty() {
        prelude += &format!("uniform highp vec2 {RESOLUTION_UNIFORM};\n");
    }
    for (name, expression) in names {
        prelude += &format!(
            "highp vec4 {VARYING_FUNCTION_PREFIX}{suffix}() {{
                highp vec2 pixel = gl_FragCoord.xy, size = {RESOLUTION_UNIFORM};
                return vec4({expression}, 0.0, 1.0);
            }}\n",
            suffix = name
        );
    }
    prelude
}

/// Makes each input that has an initializer a global, now that no code can have assigned to it.
pub(super) fn convert_to_globals(shader: &mut Shader) {
    let initialized = shader.globals().filter(|global| global.init.is_some());
    for index in initialized.map(|global| global.variable.index()).collect::<Vec<_>>() {
        if shader.variables[index].storage == Storage::Input {
            shader.variables[index].storage = Storage::Global;
        }
    }
}
