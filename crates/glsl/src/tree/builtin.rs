//! The built-in functions and their signatures.

macro_rules! builtins {
    ($($variant:ident $name:literal $signatures:expr,)*) => {
        /// Every built-in function of GLSL ES 3.00.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Builtin { $($variant),* }

        impl Builtin {
            pub const ALL: &[Builtin] = &[$(Builtin::$variant),*];

            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),*];
                NAMES[self as usize]
            }

            /// Overloads, each a letter per parameter and then one for the result. `f`, `i`, `u`
            /// and `b` are scalars, and their capitals are scalars or vectors of one common width.
            /// `2` and `3` are `vec2` and `vec3`. A leading `+` rules out a width of 1.
            /// The matrix and texture functions have none: their types follow from rules.
            pub(crate) fn signatures(self) -> &'static str {
                const SIGNATURES: &[&str] = &[$($signatures),*];
                SIGNATURES[self as usize]
            }
        }
    };
}

const EXTREME: &str = "FFF FfF III IiI UUU UuU";
const ORDER: &str = "+FFB +IIB +UUB";
const EQUALITY: &str = "+FFB +IIB +UUB +BBB";

builtins! {
    Radians "radians" "FF", Degrees "degrees" "FF",
    Sin "sin" "FF", Cos "cos" "FF", Tan "tan" "FF",
    Asin "asin" "FF", Acos "acos" "FF", Atan "atan" "FF FFF",
    Sinh "sinh" "FF", Cosh "cosh" "FF", Tanh "tanh" "FF",
    Asinh "asinh" "FF", Acosh "acosh" "FF", Atanh "atanh" "FF",
    Pow "pow" "FFF", Exp "exp" "FF", Log "log" "FF", Exp2 "exp2" "FF", Log2 "log2" "FF",
    Sqrt "sqrt" "FF", InverseSqrt "inversesqrt" "FF",
    Abs "abs" "FF II", Sign "sign" "FF II",
    Floor "floor" "FF", Trunc "trunc" "FF", Round "round" "FF", RoundEven "roundEven" "FF",
    Ceil "ceil" "FF", Fract "fract" "FF", Mod "mod" "FFF FfF", Modf "modf" "FFF",
    Min "min" EXTREME, Max "max" EXTREME, Clamp "clamp" "FFFF FffF IIII IiiI UUUU UuuU",
    Mix "mix" "FFFF FFfF FFBF", Step "step" "FFF fFF", Smoothstep "smoothstep" "FFFF ffFF",
    IsNan "isnan" "FB", IsInf "isinf" "FB",
    FloatBitsToInt "floatBitsToInt" "FI", FloatBitsToUint "floatBitsToUint" "FU",
    IntBitsToFloat "intBitsToFloat" "IF", UintBitsToFloat "uintBitsToFloat" "UF",
    PackSnorm2x16 "packSnorm2x16" "2u", UnpackSnorm2x16 "unpackSnorm2x16" "u2",
    PackUnorm2x16 "packUnorm2x16" "2u", UnpackUnorm2x16 "unpackUnorm2x16" "u2",
    PackHalf2x16 "packHalf2x16" "2u", UnpackHalf2x16 "unpackHalf2x16" "u2",
    Length "length" "Ff", Distance "distance" "FFf", Dot "dot" "FFf", Cross "cross" "333",
    Normalize "normalize" "FF", FaceForward "faceforward" "FFFF",
    Reflect "reflect" "FFF", Refract "refract" "FFfF",
    MatrixCompMult "matrixCompMult" "", OuterProduct "outerProduct" "",
    Transpose "transpose" "", Determinant "determinant" "", Inverse "inverse" "",
    LessThan "lessThan" ORDER, LessThanEqual "lessThanEqual" ORDER,
    GreaterThan "greaterThan" ORDER, GreaterThanEqual "greaterThanEqual" ORDER,
    Equal "equal" EQUALITY, NotEqual "notEqual" EQUALITY,
    Any "any" "+Bb", All "all" "+Bb", Not "not" "+BB",
    DFdx "dFdx" "FF", DFdy "dFdy" "FF", Fwidth "fwidth" "FF",
    Texture "texture" "", TextureOffset "textureOffset" "",
    TextureProj "textureProj" "", TextureProjOffset "textureProjOffset" "",
    TextureLod "textureLod" "", TextureLodOffset "textureLodOffset" "",
    TextureProjLod "textureProjLod" "", TextureProjLodOffset "textureProjLodOffset" "",
    TextureGrad "textureGrad" "", TextureGradOffset "textureGradOffset" "",
    TextureProjGrad "textureProjGrad" "", TextureProjGradOffset "textureProjGradOffset" "",
    TexelFetch "texelFetch" "", TexelFetchOffset "texelFetchOffset" "",
    TextureSize "textureSize" "",
}

impl Builtin {
    pub fn from_name(name: &str) -> Option<Builtin> {
        Builtin::ALL.iter().copied().find(|builtin| builtin.name() == name)
    }
}
