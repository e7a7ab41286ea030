//! Errors in the use of samplers and texture functions.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SamplerError {
    /// A sampler that is neither a uniform nor an `in` parameter.
    InvalidDeclaration,
    InvalidOperand,
    NonConstantIndex,
    InvalidOffset {
        min: i32,
        max: i32,
    },
    /// A GLSL ES 1.00 name in a GLSL ES 3.00 shader.
    RemovedFunction {
        name: String,
        replacement: &'static str,
    },
}
