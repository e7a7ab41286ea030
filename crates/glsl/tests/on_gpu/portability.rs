//! Warnings for code that runs here but not elsewhere.

use noisebook_glsl::Diagnostic;
use noisebook_glsl::dialect::{PassContext, UserShader};

fn list_warnings(text: &str) -> Vec<Diagnostic> {
    let include = |path: &str| noise::glsl::file(path).map(String::from);
    let shader = UserShader::new(text, &PassContext::default(), &include);
    shader.unwrap_or_else(|errors| panic!("{}\n{text}", errors[0])).list_portability_warnings()
}

fn assert_warnings(text: &str, expected: &[(u32, &str)]) {
    let warnings = list_warnings(text);
    let matches = |(warning, (line, part)): (&Diagnostic, &(u32, &str))| {
        warning.line == *line && warning.message.contains(part)
    };
    let is_expected =
        warnings.len() == expected.len() && warnings.iter().zip(expected).all(matches);
    assert!(is_expected, "{warnings:#?}\n{text}");
}

/// `statement` is on line 2.
fn wrap_es100(statement: &str) -> String {
    format!(
        "precision highp float; uniform int n; uniform sampler2D image; const int LIMIT = 3; \
         void main() {{ float a[4], b[4], x; vec4 v; gl_FragColor = v;\n{statement}\n}}"
    )
}

/// Each statement, with a part of its one warning.
const REFUSED_STATEMENTS: &[(&str, &str)] = &[
    ("x = float(n % 3 + n % 2);", "`%`"),
    ("x = float(n >> 1);", "`>>`"),
    ("x = float(~n);", "`~`"),
    ("x = 1.0f;", "`1.0f`"),
    ("uint u;", "`uint`"),
    ("mat2x3 m;", "`mat2x3`"),
    ("x = round(x);", "`round`"),
    ("x = float(abs(n));", "`abs` with integer"),
    ("x = mix(x, x, true);", "`mix` with integer or boolean"),
    ("x = fwidth(x);", "GL_OES_standard_derivatives"),
    ("v = texture(image, v.xy);", "`texture`"),
    ("v = texture2DLod(image, v.xy, 0.0);", "`texture2DLodEXT`"),
    ("v = texture2DLodEXT(image, v.xy, 0.0);", "GL_EXT_shader_texture_lod"),
    ("a = b;", "whole array"),
    ("x = float(a.length());", "whole array"),
    ("float c[2] = float[2](0.0, 1.0);", "array constructor"),
    ("float[2] c;", "whole array"),
    ("struct Row { float cells[2]; } first, second; first = second;", "whole array"),
    ("x\u{a0}= 1.0;", "U+00A0"),
    ("while (x < 1.0) x++;", "`while`"),
    ("do x++; while (x < 1.0);", "`while`"),
    ("for (int i = 0; i < n; i++) x += a[i];", "this loop"),
    ("for (int i = n; i < 4; i++) x++;", "this loop"),
    ("for (int i = 1; i < 4; i *= 2) x++;", "this loop"),
    ("for (int i = 0; 4 > i; i++) x++;", "this loop"),
    ("for (int i = 0, j = 0; i < 4; i++) x++;", "this loop"),
    ("for (x = 0.0; x < 4.0; x++) v++;", "this loop"),
    ("for (int i = 0; i < 4; i++) i++;", "loop index `i`"),
    ("x = a[n];", "this index"),
    ("for (int i = 0; i < 2; i++) x = v[i + n];", "this index"),
];

const ACCEPTED_STATEMENTS: &[&str] = &[
    "for (int i = 0; i < LIMIT + 1; ++i) x += a[i] + v[3 - i] + b[LIMIT];",
    "for (float t = 1.0; t >= sin(0.5); t -= 0.25) for (int i = 3; i != 0; i--) x += a[int(t)];",
    "x = float(0xff) + abs(x) + mod(x, 2.0); bool is_set = x > 0.0 ^^ n > 0 && true;",
    "v = texture2D(image, v.xy, 1.0); float round = 1.0, inverse = round;",
    "float uint = 1.0; // 잡음\u{a0}",
    "struct Row { float cells[2]; } row; row.cells[1] = x;",
    "mat2 m = mat2(mat3(1.0));",
    "\n#if __VERSION__ >= 300\nx = float(n % 2);\n#endif",
];

#[test]
fn es_100_restrictions_are_reported_at_their_line() {
    for (statement, expected) in REFUSED_STATEMENTS {
        assert_warnings(&wrap_es100(statement), &[(2, expected)]);
    }
}

#[test]
fn valid_es_100_has_no_warning() {
    for statement in ACCEPTED_STATEMENTS {
        assert_warnings(&wrap_es100(statement), &[]);
    }
    assert_warnings(
        "// A comment may precede this version.\n#version 100
        #extension GL_OES_standard_derivatives : enable
        uniform highp float time;
        highp float start = time;
        highp float round(highp float x) { return floor(x + 0.5); }
        void main() { precision lowp float; float x = dFdx(start); gl_FragColor = vec4(round(x)); }",
        &[],
    );
}

#[test]
fn each_refused_line_has_its_warning() {
    let text = "void main() {
        int remainder = int(gl_FragCoord.y) % 5;
        vec3 color = vec3(0);
        while (color.x < float(remainder)) color += 1.0;
        gl_FragColor = vec4(color, 1);
    }";
    assert_warnings(text, &[(2, "`%`"), (3, "precision highp float"), (4, "`while`")]);
}

#[test]
fn the_version_must_be_present_first_and_es() {
    let body = "precision highp float;\nout vec4 color; void main() { color = vec4(1); }";
    assert_warnings(&format!("#version 300 es\n{body}"), &[]);
    assert_warnings(&format!("// Title\n#version 300 es\n{body}"), &[(2, "on the first line")]);
    assert_warnings(&format!("#version 330\n{body}"), &[(1, "desktop GLSL")]);
    assert_warnings(body, &[(2, "`out` variable")]);
}

#[test]
fn top_level_declarations_are_checked() {
    let es100 = |item| {
        format!(
            "precision highp float; varying vec2 vUv;\n{item}\nvoid main() {{ gl_FragColor.x = 1.0; }}"
        )
    };
    let es300 = |item| {
        format!("#version 300 es\nprecision highp float; out vec4 c; {item}\nvoid main() {{}}")
    };
    for (text, expected) in [
        (es100("void reset() {};"), "extra `;`"),
        (es100("in vec2 v_texcoord;"), "`in`"),
        (es100("vec2 position = gl_FragCoord.xy;"), "assign the value in `main`"),
        (es100("vec2 position = vUv;"), "assign the value in `main`"),
        (es100("float get_one() { return 1.0; } float one = get_one();"), "your own function"),
        (es100("uniform float time; float start = time;\n#include \"noise/fade.glsl\""), "library"),
        (es300("varying vec2 vUv;"), "write `in`"),
        (es300("uniform sampler3D volume;"), "precision highp sampler3D"),
        (es300("void clear(int index) { c[index] = 0.0; }"), "variable index"),
    ] {
        assert_warnings(&text, &[(2, expected)]);
    }
    assert_warnings(&es100("struct Ray { vec3 origin; }; void trace(in Ray ray) {;}"), &[]);
}

#[test]
fn a_32_bit_hash_needs_highp_integers() {
    let wrap = |header: &str, body: &str| {
        format!(
            "#version 300 es\nprecision highp float; {header} out vec4 color;
            void main() {{ uint x = uint(gl_FragCoord.x);\n{body} }}"
        )
    };
    for body in ["x *= 0x9e3779b1u;", "x ^= x >> 16;", "uint y = uint(color.x) * 747796405u + 1u;"]
    {
        assert_warnings(&wrap("", body), &[(4, "precision highp int")]);
        assert_warnings(&wrap("precision highp int;", body), &[]);
    }
    for body in ["x = x * 31u + (x >> 3);", "highp uint y = x; y *= 0x9e3779b1u;"] {
        assert_warnings(&wrap("", body), &[]);
    }
}

#[test]
fn hosted_code_and_the_library_have_no_warning() {
    let body = "uint x = uint(gl_FragCoord.x) * 747796405u; while (x % 2u > 0u) x >>= 16;";
    assert_warnings(&format!("void mainImage(out vec4 color, vec2 position) {{ {body} }}"), &[]);
    let included = "#include \"noise/value.glsl\"\nvoid main() { gl_FragColor.x = 1.0;";
    assert_warnings(&format!("{included} {body} }}"), &[]);
    let epilogue = "out vec4 color; void main() { figure(); }";
    let figure =
        UserShader::figure("", &format!("void figure() {{ {body} }}"), epilogue, &|_| None);
    assert_eq!(figure.unwrap().list_portability_warnings(), []);
}
