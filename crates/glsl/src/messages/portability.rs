//! The messages of [`PortabilityIssue`].

use crate::notice::PortabilityIssue;
use std::fmt::{self, Display, Formatter};

impl Display for PortabilityIssue {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::DesktopVersion => write!(
                f,
                "WebGL refuses desktop GLSL: it needs `#version 300 es`, and converts no `int` to \
                 a `float`"
            ),
            Self::MissingVersion => write!(
                f,
                "WebGL refuses an `out` variable unless the first line is `#version 300 es`"
            ),
            Self::TextBeforeVersion => {
                write!(f, "WebGL refuses `#version 300 es` unless it is on the first line")
            }
            Self::MissingFloatPrecision => write!(
                f,
                "WebGL refuses a float with no precision: add `precision highp float;` above"
            ),
            Self::HashWithoutHighp => write!(
                f,
                "this hash needs 32-bit integers, and phones may give it 16: add \
                 `precision highp int;` above"
            ),
            Self::MissingVolumePrecision => write!(
                f,
                "WebGL refuses a `sampler3D` with no precision: add `precision highp sampler3D;` \
                 above"
            ),
            Self::InvisibleCharacter { character } => write!(
                f,
                "WebGL refuses the invisible character U+{code_point:04X} outside a comment",
                code_point = u32::from(*character)
            ),
            Self::EmptyDeclaration => write!(f, "WebGL refuses this extra `;`"),
            Self::VaryingInEs300 => {
                write!(f, "WebGL refuses `varying` with `#version 300 es`: write `in`")
            }
            Self::DynamicOutputIndex => write!(
                f,
                "WebGL refuses a variable index into an `out` variable: index a local copy"
            ),
            Self::NonConstantGlobalWithLibrary => write!(
                f,
                "the library needs `#version 300 es`, where WebGL refuses a global that does not \
                 start from a constant: assign the value in `main`"
            ),
            Self::NeedsEs300 { code } => {
                write!(f, "WebGL refuses `{code}` without `#version 300 es`")
            }
            Self::NonFloatOverload { name } => write!(
                f,
                "WebGL refuses `{name}` with integer or boolean arguments without `#version 300 es`"
            ),
            Self::ArrayOperation => write!(
                f,
                "WebGL refuses an array constructor, or an operation on a whole array, without \
                 `#version 300 es`"
            ),
            Self::MissingExtension { name, extension } => {
                write!(f, "WebGL refuses `{name}` without `#extension {extension} : enable`")
            }
            Self::VertexOnlyFunction { name } => write!(
                f,
                "WebGL refuses `{name}` in a fragment shader: enable `GL_EXT_shader_texture_lod` \
                 and write `{name}EXT`"
            ),
            Self::InvalidGlobalInitializer => write!(
                f,
                "WebGL refuses a global that starts from an input, a texture or your own function: \
                 assign the value in `main`"
            ),
            Self::WhileLoop => write!(
                f,
                "WebGL refuses a `while` loop without `#version 300 es`: use `for` with a constant \
                 limit, and `break`"
            ),
            Self::NonConstantLoop => write!(
                f,
                "WebGL refuses this loop without `#version 300 es`: it must declare one index, \
                 with a constant start, limit and step"
            ),
            Self::LoopIndexWritten { name } => write!(
                f,
                "WebGL refuses an assignment to the loop index `{name}` without `#version 300 es`"
            ),
            Self::DynamicIndex => write!(
                f,
                "WebGL refuses this index without `#version 300 es`: it may use only constants \
                 and loop indices"
            ),
        }
    }
}
