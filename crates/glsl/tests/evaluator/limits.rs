//! Input at and past each limit, on a stack no bigger than WebAssembly's.

use crate::shader;
use noisebook_glsl::{Program, Region, limits};

/// Compiles, draws and traces. Gives the first error's message.
fn outcome(text: String) -> Result<(), String> {
    let run = move || {
        let mut program =
            Program::new(&shader(&text).map_err(|mut errors| errors.remove(0).kind.to_string())?);
        program.render(&Region::whole(2, 2)).map_err(|error| error.kind.to_string())?;
        program.trace([0.5; 2]).map(drop).map_err(|error| error.kind.to_string())
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap()
}

fn in_main(body: &str) -> String {
    format!(
        "float id(float x) {{ return x; }} void main() {{ float x = gl_FragCoord.x; int i = 0; ivec2 v = ivec2(0);\n{body}\ncolor.x = x; }}"
    )
}

fn nested(open: &str, inner: &str, close: &str, levels: usize) -> String {
    format!("{}{inner}{}", open.repeat(levels), close.repeat(levels))
}

/// `line(n)` for each `n` from 1, where `@` stands for `n - 1` and `$` for `n`.
fn chain(line: &str, levels: usize) -> String {
    (1..=levels)
        .map(|n| line.replace('@', &(n - 1).to_string()).replace('$', &n.to_string()))
        .collect()
}

#[test]
fn deep_code_runs_up_to_the_limit_and_is_refused_past_it() {
    type Shape = fn(usize) -> String;
    let shapes: [(Shape, usize); 15] = [
        (|n| in_main(&format!("x = {};", nested("(", "x", ")", n))), 125),
        (|n| in_main(&format!("x = {};", nested("id(", "x", ")", n))), 125),
        (|n| in_main(&format!("x = {};", nested("float(", "x", ")", n))), 125),
        (|n| in_main(&format!("i = {};", nested("v[", "0", "]", n))), 125),
        (|n| in_main(&format!("x = {};", nested("x > 1.0 ? id(x) : ", "x", "", n))), 124),
        (|n| in_main(&nested("x += ", "x;", "", n)), 126),
        (|n| in_main(&format!("x = x{};", " + x".repeat(n))), 254),
        (|n| in_main(&format!("x = {}x;", "- ".repeat(n))), 254),
        (|n| in_main(&nested("{", "x++;", "}", n)), 126),
        (|n| in_main(&nested("if (x > 9.0) x--; else ", "x++;", "", n)), 126),
        (|n| in_main(&nested("for (; i < 1; i++) ", "x++;", "", n)), 126),
        (|n| in_main(&nested("switch (i) { case 0: ", "x++;", "}", n)), 126),
        (
            |n| {
                format!(
                    "void f0() {{}}{} void main() {{ f{n}(); }}",
                    chain("void f$() { f@(); }", n)
                )
            },
            199,
        ),
        (
            |n| {
                format!(
                    "#define F(a) a\n{}",
                    in_main(&format!("x = {};", nested("F(", "x", ")", n)))
                )
            },
            32,
        ),
        (
            |n| {
                format!(
                    "struct S0 {{ int a; }};{} void main() {{}}",
                    chain("struct S$ { S@ a; };", n)
                )
            },
            7,
        ),
    ];
    for (shape, deepest) in shapes {
        assert_eq!(outcome(shape(deepest)), Ok(()), "{}", shape(2));
        for levels in [deepest + 1, 5000] {
            assert!(
                outcome(shape(levels)).is_err_and(|message| message.contains("limit")),
                "{levels} of {}",
                shape(2)
            );
        }
    }
}

#[test]
fn loops_through_calls_fit_the_stack() {
    let functions = chain(
        "void f$() { while (color.x < 1.0) while (color.y < 1.0) while (color.z < 1.0) f@(); }",
        78,
    );
    assert_eq!(
        outcome(format!("void f0() {{ color = vec4(1); }} {functions} void main() {{ f78(); }}")),
        Ok(())
    );
}

#[test]
fn small_text_that_asks_for_too_much_is_refused() {
    for text in [
        " ".repeat(300_000),
        in_main(&format!("x = 0.{};", "0".repeat(limits::WORD_BYTES))),
        format!(
            "#version 100\nfloat f0() {{ return 1.0; }}{}{}",
            chain("float f$() { return f@() + f@(); }", 15),
            chain("float g$ = f15();", 99)
        ),
        format!("#define A0 x\n{}{}", chain("#define A$ A@ A@\n", 60), in_main("A60")),
        format!("#define A0\n{}{}", chain("#define A$ A@ A@\n", 60), in_main("A60")),
        format!("#define F(a) a a a a\n{}", in_main(&nested("F(", "x", ")", 30))),
        format!("#if {}\n#endif", nested("(", "1", ")", 5000)),
        format!(
            "void f0() {{}}{} void main() {{ f60(); }}",
            chain("void f$() { f@(); f@(); }", 60)
        ),
        in_main("float a[2000000000];"),
        in_main(&chain("mat4 a$[1000];", 9)),
        format!("struct S0 {{ vec4 a[64]; }};{}", chain("struct S$ { S@ a[64]; };", 6)),
        in_main(&format!("mat4 a[1000], b[1000]; a[i] = b[i]; {}", "b = a; a = b;".repeat(9000))),
        in_main(&format!("mat4 a[1000]; {}", "if (x > 1.0) return;".repeat(9000))),
        in_main(&format!(
            "mat4 a[1000]; for (;;) {{ a[0] = mat4(x); {} }}",
            "x = x * x; if (x > 1.0) break;".repeat(400)
        )),
        format!(
            "const vec4 t[] = vec4[]({}vec4(0)); void main() {{ {} }}",
            "vec4(1),".repeat(4000),
            "t == t;".repeat(9000)
        ),
    ] {
        let result = outcome(text.clone());
        assert!(
            result.as_ref().is_err_and(|message| message.contains("limit")),
            "{result:?} for {text:.200}"
        );
    }
}

#[test]
fn errors_stop_at_the_limit() {
    assert_eq!(shader(&in_main(&"x = 1;\n".repeat(999))).unwrap_err().len(), limits::ERRORS);
    let repeated =
        format!("#define A0 x = unknown;\n{}{}", chain("#define A$ A@ A@\n", 15), in_main("A15"));
    assert_eq!(shader(&repeated).unwrap_err().len(), 1);
}

#[test]
fn what_can_be_drawn_can_be_traced() {
    let mut program =
        crate::program(&in_main("for (; i < 1000; i++) x = x / 3.0 + sqrt(x) * x - x * x;"));
    let draws = |steps: &u64| {
        program.set_work_budget(*steps);
        program.evaluate(&[[0.5; 2]]).is_ok()
    };
    assert!((1000..99_000).step_by(1000).find(draws).is_some_and(|steps| steps > 1000));
    assert_eq!(program.trace([0.5; 2]).unwrap().stopped, None);
}

#[test]
fn big_shaders_within_the_limits_run() {
    let table = format!("const int t[] = int[]({}0);", "151, 160, ".repeat(1000));
    assert_eq!(outcome(table + &in_main(&"x += float(t[int(x) & 255]);".repeat(200))), Ok(()));
    assert_eq!(
        outcome(in_main("vec4 a[1024]; for (; i < 1024; i++) a[i] = vec4(x); x = a[int(x)].y;")),
        Ok(())
    );
    assert_eq!(outcome(in_main(&"x = id(x) * 0.5 + 1.0;\n".repeat(5000))), Ok(()));
}
