//! The parameters of the built-in functions that read a texture.

use super::{Base, Builtin, Expr, Scalar, Shader, Storage, Type, VariableId};
use texture::TextureKind;
use vm::ReadMode;

/// GLSL ES 1.00's names, and those of `EXT_shader_texture_lod`, with the function that each is.
const ES100_FUNCTIONS: [(&str, Builtin); 12] = [
    ("texture2D", Builtin::Texture),
    ("texture2DProj", Builtin::TextureProj),
    ("texture2DLod", Builtin::TextureLod),
    ("texture2DLodEXT", Builtin::TextureLod),
    ("texture2DProjLod", Builtin::TextureProjLod),
    ("texture2DProjLodEXT", Builtin::TextureProjLod),
    ("texture2DGradEXT", Builtin::TextureGrad),
    ("texture2DProjGradEXT", Builtin::TextureProjGrad),
    ("textureCube", Builtin::Texture),
    ("textureCubeLod", Builtin::TextureLod),
    ("textureCubeLodEXT", Builtin::TextureLod),
    ("textureCubeGradEXT", Builtin::TextureGrad),
];

/// Its parameters are the sampler, the coordinates, those of `mode`, the offset and the bias.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextureFunction {
    pub mode: ReadMode,
    pub is_projective: bool,
    pub has_offset: bool,
}

impl Builtin {
    /// The function that a GLSL ES 1.00 name such as `texture2D` stands for, and its sampler.
    pub fn from_es100_texture_name(name: &str) -> Option<(Builtin, TextureKind)> {
        let (_, builtin) = ES100_FUNCTIONS.iter().find(|(es100_name, _)| *es100_name == name)?;
        Some((*builtin, if name.contains("Cube") { TextureKind::Cube } else { TextureKind::Image }))
    }

    pub(crate) fn as_texture_function(self) -> Option<TextureFunction> {
        let name = self.name().strip_prefix("tex")?;
        let mode = match self {
            Builtin::TextureSize => ReadMode::Size,
            Builtin::TexelFetch | Builtin::TexelFetchOffset => ReadMode::Fetch,
            _ if name.contains("Lod") => ReadMode::ExplicitLod,
            _ if name.contains("Grad") => ReadMode::Gradients,
            _ => ReadMode::ImplicitLod,
        };
        let (is_projective, has_offset) = (name.contains("Proj"), name.ends_with("Offset"));
        Some(TextureFunction { mode, is_projective, has_offset })
    }
}

impl TextureFunction {
    /// The number of arguments, without the optional bias.
    pub fn get_required_count(self) -> usize {
        usize::from(self.has_offset)
            + match self.mode {
                ReadMode::ImplicitLod | ReadMode::Size => 2,
                ReadMode::ExplicitLod | ReadMode::Fetch => 3,
                ReadMode::Gradients => 4,
            }
    }

    pub fn get_offset(self, arguments: &[Expr]) -> Option<&Expr> {
        arguments.get(self.get_required_count() - 1).filter(|_| self.has_offset)
    }

    /// `None` if no overload takes `types`.
    pub fn get_result_type(self, types: &[Type]) -> Option<Type> {
        let (sampler, given) = types.split_first()?;
        let kind = sampler.get_sampler_kind()?;
        let is_cube = kind == TextureKind::Cube;
        if is_cube && (self.is_projective || self.has_offset || self.mode == ReadMode::Fetch) {
            return None;
        }
        let width = if kind == TextureKind::Image { 2 } else { 3 };
        let [vec, ivec] = [Scalar::Float, Scalar::Int].map(|scalar| Type::vector(scalar, width));
        let vec4 = Type::vector(Scalar::Float, 4);
        let coordinates = match self.is_projective {
            true if given.first() == Some(&vec4) => vec4,
            true => Type::vector(Scalar::Float, width + 1),
            false => vec,
        };
        let mut expected = match self.mode {
            ReadMode::Size => {
                let size = if is_cube { Type::vector(Scalar::Int, 2) } else { ivec };
                return (given == [Type::INT]).then_some(size);
            }
            ReadMode::ImplicitLod => vec![coordinates],
            ReadMode::ExplicitLod => vec![coordinates, Type::FLOAT],
            ReadMode::Gradients => vec![coordinates, vec, vec],
            ReadMode::Fetch => vec![ivec, Type::INT],
        };
        expected.extend(self.has_offset.then_some(ivec));
        let has_bias = self.mode == ReadMode::ImplicitLod && given.len() > expected.len();
        expected.extend(has_bias.then_some(Type::FLOAT));
        (given == expected).then_some(vec4)
    }
}

impl Type {
    /// `None` for any other type, an array of samplers included.
    pub fn get_sampler_kind(self) -> Option<TextureKind> {
        match (self.base, self.array) {
            (Base::Sampler(kind), None) => Some(kind),
            _ => None,
        }
    }

    /// Whether it is a sampler or an array of them.
    pub fn is_opaque(self) -> bool {
        matches!(self.base, Base::Sampler(_))
    }
}

impl Shader {
    /// The uniforms that are samplers or arrays of them, in order of declaration.
    pub fn get_sampler_uniforms(&self) -> impl Iterator<Item = VariableId> {
        let is_sampler = |&id: &VariableId| self[id].ty.is_opaque();
        self.variable_ids().filter(is_sampler).filter(|&id| self[id].storage == Storage::Uniform)
    }
}
