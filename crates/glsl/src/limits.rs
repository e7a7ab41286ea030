//! Every limit on what a shader may ask for. Past one of them, it is refused with a message.

/// Bytes of source, over all pieces and included files.
pub const SOURCE_BYTES: usize = 256 * 1024;
/// Tokens read or written while expanding macros.
pub const MACRO_WORK: usize = 1_000_000;
/// Tokens left once macros are expanded.
pub const TOKENS: usize = 200_000;
/// Levels of includes, of macro calls within arguments, and of brackets in an `#if`.
pub const PREPROCESSOR_NESTING: usize = 32;
/// Levels of statements and brackets inside each other. An `else if` is one level.
pub const NESTING: usize = 128;
/// Levels of structs inside structs.
pub const STRUCT_NESTING: usize = 8;
/// Levels of one expression's tree: a sum of `n` terms has `n`.
pub const EXPRESSION_DEPTH: u32 = 256;
/// Levels of statements and expressions, counted through calls.
pub const INLINED_DEPTH: u32 = 400;
/// Statements and expressions in a function once every call is replaced by its body.
pub const INLINED_SIZE: u32 = 500_000;
/// Tests of a loop's condition for one pixel on the GPU, over all loops. Mesa's llvmpipe stops
/// loops in silence at 65,535, so this stays well below that.
pub const LOOP_PASSES: u32 = 30_000;
/// Statements and expressions, calls written out, that one pass of a loop may hold before it
/// counts as two passes.
pub const LOOP_PASS_SIZE: u32 = 512;
/// Bytes in one name or number, as in WebGL 2.
pub const WORD_BYTES: usize = 1024;
/// Functions, counting each overload.
pub const FUNCTIONS: usize = 2048;
/// Parameters of a function or a macro, and fields of a struct.
pub const PARAMETERS: usize = 256;
/// Scalars in one value: a `vec4[1024]` has 4096.
pub const VALUE_SCALARS: usize = 16_384;
/// Scalars in all declared variables together.
pub const STORAGE_SCALARS: usize = 65_536;
/// Scalars computed for constant expressions.
pub const CONSTANT_SCALARS: usize = 1_000_000;
/// Errors reported for one shader.
pub const ERRORS: usize = 20;
/// Portability warnings reported for one shader.
pub const PORTABILITY_WARNINGS: usize = 50;

/// Instructions and registers handled while a shader is prepared for the evaluator.
pub const PREPARATION_WORK: usize = 8_000_000;
/// Scalar instructions in a prepared shader.
pub const INSTRUCTIONS: usize = 1_000_000;
/// Scalars that a pixel holds at one time. Each takes 1 KB in the evaluator.
pub const REGISTERS: usize = 100_000;
/// Steps for one pixel, or for neighbours that run together. An addition is one step, a sine 16.
pub const WORK_PER_PIXEL: u64 = 4_000_000;
/// Events in one pixel's trace. Later ones are counted, not kept.
pub const TRACE_EVENTS: usize = 20_000;
/// The same, for a trace of every operation.
pub const TRACE_OPERATIONS: usize = 100_000;
/// Numbers in those events, and frames in their paths, together.
pub const TRACE_SCALARS: usize = 1_000_000;
/// Undefined results reported for one pixel or picture.
pub const HAZARDS: usize = 100;
/// Samples asked for in one call.
pub const SAMPLES: usize = 1 << 24;
