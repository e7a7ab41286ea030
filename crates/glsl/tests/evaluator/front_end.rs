//! Errors, places and what the tree keeps.

use noisebook_glsl::tree::{ExprKind, ItemKind, Precision, StmtKind};
use noisebook_glsl::{Error, Options, Piece, Shader, Version, compile, compile_text};

fn errors(text: &str) -> Vec<(u32, String)> {
    let errors = compile_text(text).expect_err(text);
    errors.into_iter().map(|error| (error.span.line, error.kind.to_string())).collect()
}

fn framed(text: &str) -> Result<Shader, Vec<Error>> {
    let include = |path: &str| match path {
        "a.glsl" => Some("#include \"b.glsl\"\nfloat a() { return b(); }".into()),
        "b.glsl" => Some("#include \"a.glsl\"\nfloat b() { return 1.0; }".into()),
        "broken.glsl" => Some("\n\nfloat c() { return nothing; }".into()),
        _ => None,
    };
    let pieces = [
        Piece { name: "prelude", text: "uniform float iTime;\n\n\nout vec4 color;\n" },
        Piece { name: "reader", text },
        Piece { name: "epilogue", text: "void main() { color = vec4(f()); }" },
    ];
    compile(&pieces, &Options { version: Version::Es300, include: &include })
}

fn constant(shader: &Shader, name: &str) -> Vec<f64> {
    let variable = shader.variables.iter().find(|variable| variable.name == name).unwrap();
    let bits = variable.constant.as_ref().unwrap();
    shader.numbers(variable.ty, bits)
}

#[test]
fn common_mistakes_are_named_in_plain_words() {
    for (body, words) in [
        ("float x = 1;", "write `1.0`"),
        ("float x = -2;", "write `2.0`"),
        ("p = p * 2;", "write `2.0`"),
        ("p.x += 3;", "write `3.0`"),
        ("p = pow(p, vec2(2)) * max(p.x, 0);", "write `0.0`"),
        ("p.x = smoothstep(0, 1, p.x);", "write `0.0`"),
        ("int i = 1; p.x = i;", "float(...)"),
        ("uint h = 5;", "`5u`"),
        ("p.x = 1f;", "write `1.0`"),
        ("p = p % 2.0;", "mod(a, b)"),
        ("p.x = smothstep(0.0, 1.0, p.x);", "did you mean `smoothstep`"),
        ("p = lerp(p, p, 0.5);", "did you mean `mix`"),
        ("float height = 1.0; p.x = heigth;", "did you mean `height`"),
        ("vce2 q = p; p = q;", "did you mean `vec2`"),
        ("p = texture2D(image, p).xy;", "write `texture`"),
        ("p = texture(image, p.x).xy;", "sampler2D, float"),
        ("p = textureOffset(image, p, ivec2(p)).xy;", "constant from -8 to 7"),
        ("p = textureOffset(image, p, ivec2(0, 8)).xy;", "constant from -8 to 7"),
        ("sampler2D copy;", "a uniform or an `in` parameter"),
        ("struct Material { sampler2D color; };", "a uniform or an `in` parameter"),
        ("p = texture(p.x > 0.0 ? image : image, p).xy;", "only be passed to a function"),
        ("p = texture(sampler2D(0), p).xy;", "only be passed to a function"),
        ("usampler2D counts;", "only `sampler2D`, `sampler3D` and `samplerCube`"),
        ("p.z = 1.0;", "`vec2` has no `.z`"),
        ("vec3 c = vec3(p);", "takes 3 numbers, but this gives it 2"),
        ("float sample = 1.0;", "reserved word"),
        ("time = 1.0;", "is a uniform"),
        ("if (p.x) {} else {}", "must be of type `bool`"),
        ("p = (p + p;", "`)` is missing"),
        ("p.x = 1.0 − p.y;", "`−` is not a character"),
        ("gl_FragColor = vec4(0);", "out vec4"),
        ("f(p);", "calling itself"),
    ] {
        let found = errors(&format!(
            "uniform float time; uniform sampler2D image;\nvoid f(vec2 p) {{\n{body}\n}}"
        ));
        assert!(
            matches!(&found[..], [(3, message)] if message.contains(words)),
            "{body}: {found:?}"
        );
    }
}

#[test]
fn several_errors_come_each_at_its_own_line() {
    let found = errors("void main() {\n float a = 1.0\n\n float b = 2;\n a = b + a;\n a = c;\n}");
    assert_eq!(found.iter().map(|error| error.0).collect::<Vec<_>>(), [2, 4, 6], "{found:?}");
    assert!(found[0].1.contains("semicolon"));
}

#[test]
fn errors_are_placed_in_the_readers_piece() {
    let text = "#define HALF(x) (x / 2)\n// 한글\nfloat f() {\n  return HALF(iTime);\n}";
    let error = &framed(text).unwrap_err()[0];
    assert_eq!((error.file.as_str(), error.span.line), ("reader", 4));
    assert_eq!(&text[error.span.range()], "HALF(iTime)");

    let unclosed = &framed("\nfloat f() {\n  return 1.0;\n").unwrap_err()[0];
    assert_eq!((unclosed.file.as_str(), unclosed.span.line), ("reader", 2));

    let included = &framed("\n#include \"broken.glsl\"").unwrap_err()[0];
    assert_eq!((included.file.as_str(), included.span.line), ("broken.glsl", 3));
    assert_eq!(included.included_at.map(|span| (span.file, span.line)), Some((1, 2)));
}

#[test]
fn each_file_is_included_once() {
    let shader =
        framed("#include \"a.glsl\"\n#include \"b.glsl\"\nfloat f() { return a(); }").unwrap();
    assert_eq!(shader.files.len(), 5);
    assert_eq!(shader.functions.len(), 4);
}

#[test]
fn pasted_text_compiles_like_clean_text() {
    let text = "\u{feff}\r\n\r\n#version\u{a0}100\r\n// 주석\r\nconst\u{a0}flo\u{200b}at a = \\\r\n1.5;\r\nconst int line = __LINE__;";
    let shader = compile_text(text).unwrap();
    assert_eq!(shader.version, Version::Es100);
    assert_eq!((constant(&shader, "a"), constant(&shader, "line")), (vec![1.5], vec![7.0]));
}

#[test]
fn es_100_may_use_the_names_that_300_took() {
    let text = "#version 100\nfloat round(float x) { float x = floor(x + 0.5); return x; }
        uniform float t; float smooth = t * 2.0;
        void main() { float sample = round(smooth); gl_FragData[0] = vec4(sample); }";
    let shader = compile_text(text).unwrap();
    assert_eq!(shader[shader.output().unwrap()].name, "gl_FragColor");
}

#[test]
fn constants_are_folded_and_kept_unfolded() {
    let text = "struct S { ivec2 a; float b[2]; };
        const mediump float k = (1.50 + .5) * sqrt(4e0);
        const S s = S(ivec2(7 / 2, 0x9E3779B9), float[](k, (mat2(1, 2, 3, 4) * vec2(1, 10)).y));";
    let shader = compile_text(text).unwrap();
    assert_eq!(constant(&shader, "s"), [3.0, -1640531527.0, 4.0, 42.0]);
    let k = shader.globals().next().unwrap();
    assert_eq!(shader[k.variable].precision, Some(Precision::Medium));
    let sum = k.init.as_ref().unwrap().kind.operands()[0];
    assert!(
        sum.parenthesized
            && matches!(&sum.kind.operands()[0].kind, ExprKind::Literal(text) if text == "1.50")
    );
}

#[test]
fn float_literals_round_as_rusts_do() {
    let edges = "1. .5 1e3 1.E+2 0e999 1e999 1e-999 1e-45 16777217.0 16777219.0 3.4028235e38 3.14159265358979323846264338327950288";
    let mut literals: Vec<_> = edges.split(' ').map(String::from).collect();
    for seed in 0..3000 {
        let [a, b] = [0, 1].map(|i| noise::hash1(i, seed));
        literals.push(format!("{:e}", f32::from_bits(a % 0x7f80_0000)));
        literals.push(format!("{}.{b}", a >> (b & 31)));
    }
    let shader =
        compile_text(&format!("const float all[] = float[]({});", literals.join(", "))).unwrap();
    for (literal, found) in literals.iter().zip(constant(&shader, "all")) {
        assert_eq!(found, f64::from(literal.parse::<f32>().unwrap()), "{literal}");
    }
    for malformed in ["1e", "1.2.3", "1.0e+", "1.0ff", "1e2.0", "1.0u"] {
        assert!(errors(&format!("float x = {malformed};"))[0].1.contains("not a number"));
    }
}

#[test]
fn comments_and_blank_lines_stay_with_their_code() {
    let text = "// Header.\n\n// Doc.\nvoid f() {\n  // First.\n  int a; // After.\n\n  a++;\n  /* End. */\n}";
    let shader = compile_text(text).unwrap();
    let item = &shader.items[0];
    let leading: Vec<_> =
        item.trivia.leading.iter().map(|c| (c.text.as_str(), c.blank_before)).collect();
    assert_eq!(leading, [("// Header.", false), ("// Doc.", true)]);
    let ItemKind::Function(id) = item.kind else { panic!("{item:?}") };
    let body = shader[id].body.as_ref().unwrap();
    let [first, second] = &body.statements[..] else { panic!("{body:?}") };
    assert_eq!(
        (&*first.trivia.leading[0].text, &*first.trivia.trailing[0].text),
        ("// First.", "// After.")
    );
    assert!(!first.trivia.blank_before && second.trivia.blank_before);
    assert!(matches!(second.kind, StmtKind::Expr(_)));
    assert_eq!(body.closing[0].text, "/* End. */");
}
