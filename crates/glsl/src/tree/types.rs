//! Types, their names and their layout as scalars.

use super::{Shader, StructId};
use texture::TextureKind;

/// In the order of [`TextureKind`]'s variants.
const SAMPLER_TYPES: [(&str, TextureKind); 3] = [
    ("sampler2D", TextureKind::Image),
    ("sampler3D", TextureKind::Volume),
    ("samplerCube", TextureKind::Cube),
];

/// The bits of `true`. Those of `false` are 0.
pub const TRUE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Float,
    Int,
    Uint,
    Bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    Void,
    Scalar(Scalar),
    Vector(Scalar, u8),
    Matrix { columns: u8, rows: u8 },
    Struct(StructId),
    Sampler(TextureKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub base: Base,
    /// The length, for an array. GLSL ES has no arrays of arrays.
    pub array: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    Low,
    Medium,
    High,
}

impl Precision {
    pub const ALL: [Precision; 3] = [Precision::Low, Precision::Medium, Precision::High];

    pub fn name(self) -> &'static str {
        ["lowp", "mediump", "highp"][self as usize]
    }
}

impl Scalar {
    pub const ALL: [Scalar; 4] = [Scalar::Float, Scalar::Int, Scalar::Uint, Scalar::Bool];

    pub fn name(self) -> &'static str {
        ["float", "int", "uint", "bool"][self as usize]
    }

    fn vector_name(self) -> &'static str {
        ["vec", "ivec", "uvec", "bvec"][self as usize]
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Scalar::Int | Scalar::Uint)
    }

    /// The number that `bits` stand for; a bool is 0 or 1.
    pub fn to_f64(self, bits: u32) -> f64 {
        match self {
            Scalar::Float => f32::from_bits(bits).into(),
            Scalar::Int => (bits as i32).into(),
            Scalar::Uint => bits.into(),
            Scalar::Bool => u8::from(bits != 0).into(),
        }
    }

    pub fn to_bits(self, number: f64) -> u32 {
        match self {
            Scalar::Float => (number as f32).to_bits(),
            Scalar::Int | Scalar::Uint => number as i64 as u32,
            Scalar::Bool => TRUE * u32::from(number != 0.0),
        }
    }
}

impl Type {
    pub const VOID: Type = Type::of(Base::Void);
    pub const FLOAT: Type = Type::vector(Scalar::Float, 1);
    pub const INT: Type = Type::vector(Scalar::Int, 1);
    pub const UINT: Type = Type::vector(Scalar::Uint, 1);
    pub const BOOL: Type = Type::vector(Scalar::Bool, 1);

    pub const fn of(base: Base) -> Type {
        Type { base, array: None }
    }

    /// A vector, or a scalar if `width` is 1.
    pub const fn vector(scalar: Scalar, width: u8) -> Type {
        Type::of(if width == 1 { Base::Scalar(scalar) } else { Base::Vector(scalar, width) })
    }

    pub const fn matrix(columns: u8, rows: u8) -> Type {
        Type::of(Base::Matrix { columns, rows })
    }

    /// The built-in type of that name.
    pub fn from_name(name: &str) -> Option<Type> {
        if let Some(&(_, kind)) = SAMPLER_TYPES.iter().find(|(other, _)| *other == name) {
            return Some(Type::of(Base::Sampler(kind)));
        }
        let size = |digit: u8| digit - b'0';
        match *name.as_bytes() {
            [b'v', b'o', b'i', b'd'] => Some(Type::VOID),
            [b'm', b'a', b't', n @ b'2'..=b'4'] => Some(Type::matrix(size(n), size(n))),
            [b'm', b'a', b't', c @ b'2'..=b'4', b'x', r @ b'2'..=b'4'] => {
                Some(Type::matrix(size(c), size(r)))
            }
            [ref stem @ .., n @ b'2'..=b'4'] => {
                let scalar =
                    Scalar::ALL.into_iter().find(|s| s.vector_name().as_bytes() == stem)?;
                Some(Type::vector(scalar, size(n)))
            }
            _ => Scalar::ALL.into_iter().find(|s| s.name() == name).map(|s| Type::vector(s, 1)),
        }
    }

    /// What a scalar, vector or matrix is made of; `None` for arrays and structs.
    pub fn scalar(self) -> Option<Scalar> {
        match (self.base, self.array) {
            (Base::Scalar(scalar) | Base::Vector(scalar, _), None) => Some(scalar),
            (Base::Matrix { .. }, None) => Some(Scalar::Float),
            _ => None,
        }
    }

    /// The components of a vector, or 1 for a scalar.
    pub fn width(self) -> Option<u8> {
        match (self.base, self.array) {
            (Base::Scalar(_), None) => Some(1),
            (Base::Vector(_, width), None) => Some(width),
            _ => None,
        }
    }

    pub fn is_scalar(self) -> bool {
        self.width() == Some(1)
    }

    /// The columns and rows of a matrix.
    pub fn dimensions(self) -> Option<(u8, u8)> {
        match (self.base, self.array) {
            (Base::Matrix { columns, rows }, None) => Some((columns, rows)),
            _ => None,
        }
    }

    /// The type that indexing gives, and how many of those there are.
    pub fn elements(self) -> Option<(Type, u32)> {
        match (self.base, self.array) {
            (base, Some(length)) => Some((Type::of(base), length)),
            (Base::Vector(scalar, width), _) => Some((Type::vector(scalar, 1), width.into())),
            (Base::Matrix { columns, rows }, _) => {
                Some((Type::vector(Scalar::Float, rows), columns.into()))
            }
            _ => None,
        }
    }
}

impl Shader {
    /// The type as GLSL writes it, such as `vec3` or `Ray[2]`.
    pub fn type_name(&self, ty: Type) -> String {
        let base = match ty.base {
            Base::Void => "void".into(),
            Base::Scalar(scalar) => scalar.name().into(),
            Base::Vector(scalar, width) => format!("{}{width}", scalar.vector_name()),
            Base::Matrix { columns, rows } if columns == rows => format!("mat{columns}"),
            Base::Matrix { columns, rows } => format!("mat{columns}x{rows}"),
            Base::Struct(id) => self[id].name.clone(),
            Base::Sampler(kind) => SAMPLER_TYPES[kind as usize].0.into(),
        };
        ty.array.map_or(base.clone(), |length| format!("{base}[{length}]"))
    }

    /// The number of scalars in a value of this type.
    pub fn size_of(&self, ty: Type) -> usize {
        let one = match ty.base {
            Base::Void => 0,
            Base::Scalar(_) | Base::Sampler(_) => 1,
            Base::Vector(_, width) => width.into(),
            Base::Matrix { columns, rows } => (columns * rows).into(),
            Base::Struct(id) => self[id].size,
        };
        one.saturating_mul(ty.array.unwrap_or(1) as usize)
    }

    /// The kind of each of those scalars.
    pub fn scalars_of(&self, ty: Type) -> Vec<Scalar> {
        let element = Type::of(ty.base);
        let mut one = Vec::new();
        match (ty.base, element.scalar()) {
            (Base::Struct(id), _) => {
                self[id].fields.iter().for_each(|f| one.extend(self.scalars_of(f.ty)))
            }
            (Base::Sampler(_), _) => one.push(Scalar::Int),
            (_, Some(scalar)) => one.resize(self.size_of(element), scalar),
            _ => {}
        }
        one.repeat(ty.array.unwrap_or(1) as usize)
    }

    /// The numbers that the bits of a value of this type stand for.
    pub fn numbers(&self, ty: Type, bits: &[u32]) -> Vec<f64> {
        self.scalars_of(ty)
            .into_iter()
            .zip(bits)
            .map(|(scalar, &bits)| scalar.to_f64(bits))
            .collect()
    }

    /// Where a field's scalars start within a value of the struct type `ty`.
    pub fn offset_of(&self, ty: Type, field: usize) -> usize {
        let Base::Struct(id) = ty.base else { return 0 };
        self[id].fields.iter().take(field).map(|field| self.size_of(field.ty)).sum()
    }
}
