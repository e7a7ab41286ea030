//! Converts plain numbers to the type that ANGLE reports for a uniform.

use gpu::glow;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ScalarType {
    Float,
    Int,
    Uint,
    Bool,
}

/// Each scalar type's GL types, with 1 to 4 components.
const GL_TYPES: [(ScalarType, [u32; 4]); 4] = {
    use glow::*;
    [
        (ScalarType::Float, [FLOAT, FLOAT_VEC2, FLOAT_VEC3, FLOAT_VEC4]),
        (ScalarType::Int, [INT, INT_VEC2, INT_VEC3, INT_VEC4]),
        (ScalarType::Uint, [UNSIGNED_INT, UNSIGNED_INT_VEC2, UNSIGNED_INT_VEC3, UNSIGNED_INT_VEC4]),
        (ScalarType::Bool, [BOOL, BOOL_VEC2, BOOL_VEC3, BOOL_VEC4]),
    ]
};

#[derive(Clone, Debug)]
pub struct Uniform {
    pub name: String,
    pub location: u32,
    pub array_length: u32,
    scalar_type: ScalarType,
    component_count: usize,
}

impl Uniform {
    /// Parses the runner's `location type size name`.
    pub fn parse(line: &str) -> Result<Uniform, String> {
        let parse_fields = || {
            let mut fields = line.split(' ');
            let mut parse_number = || fields.next()?.parse::<u32>().ok();
            let (location, gl_type, array_length) =
                (parse_number()?, parse_number()?, parse_number()?);
            // A sampler's value is the index of its texture unit.
            let gl_type = if matches!(gl_type, glow::SAMPLER_2D | glow::UNSIGNED_INT_SAMPLER_2D) {
                glow::INT
            } else {
                gl_type
            };
            let (scalar_type, index) = GL_TYPES.iter().find_map(|(scalar_type, gl_types)| {
                Some((*scalar_type, gl_types.iter().position(|&known| known == gl_type)?))
            })?;
            let name = fields.next()?.trim_end_matches("[0]").into();
            Some(Uniform { name, location, array_length, scalar_type, component_count: index + 1 })
        };
        parse_fields().ok_or_else(|| format!("the uniform {line:?} is not a scalar or a vector"))
    }

    pub fn get_setter_name(&self) -> String {
        let suffix = match self.scalar_type {
            ScalarType::Float => "f",
            ScalarType::Int | ScalarType::Bool => "i",
            ScalarType::Uint => "ui",
        };
        format!("glUniform{}{suffix}v", self.component_count)
    }

    /// The setter's array: `numbers`, cut or padded with zeros to the uniform's length.
    pub fn encode(&self, numbers: &[f64]) -> Vec<u8> {
        let padded = numbers.iter().copied().chain(std::iter::repeat(0.0));
        let words = padded.map(|number| match self.scalar_type {
            ScalarType::Float => (number as f32).to_bits(),
            ScalarType::Int | ScalarType::Uint => number as i64 as u32,
            ScalarType::Bool => u32::from(number != 0.0),
        });
        let length = self.component_count * self.array_length as usize;
        words.take(length).flat_map(u32::to_le_bytes).collect()
    }
}
