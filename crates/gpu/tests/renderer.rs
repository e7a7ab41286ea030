#![cfg(not(target_arch = "wasm32"))]

use noisebook_gpu::{Draw, Error, Job, headless};

fn shader(declarations: &str, body: &str) -> String {
    format!(
        "#version 300 es\nprecision highp float; precision highp int; out highp uvec4 bits;\n\
         {declarations}\nvoid main() {{ vec4 v = vec4(0); {body}; bits = floatBitsToUint(v); }}"
    )
}

fn pixel<'a>(source: &'a str, uniforms: &'a [(&'a str, &'a [f64])]) -> Job<'a> {
    Job { source, uniforms, width: 1, height: 1 }
}

#[test]
fn rows_come_bottom_first_at_any_size() {
    let source = shader("", "v.xy = gl_FragCoord.xy");
    let mut renderer = headless().unwrap();
    println!("driver: {}", renderer.driver());
    for (width, height) in [(3, 2), (301, 7), (1, 515), (4096, 1), (1, 4096), (2, 2)] {
        let row = |y| (0..width).map(move |x| [x as f32 + 0.5, y as f32 + 0.5, 0.0, 0.0]);
        let expected: Vec<_> = (0..height).flat_map(row).collect();
        let pixels = renderer.run(&Job { width, height, ..pixel(&source, &[]) }).unwrap();
        assert!(pixels == expected, "{width} × {height}");
    }
}

#[test]
fn tiles_join_up_around_other_jobs_and_a_surface_can_be_sampled() {
    let source = shader("", "v.xy = gl_FragCoord.xy");
    let mut renderer = headless().unwrap();
    let surface = renderer.create_surface([5, 7]).unwrap();
    for rows in [0..3, 3..4, 4..7] {
        renderer
            .draw_rows(&Draw { source: &source, uniforms: &[], input: None }, &surface, rows)
            .unwrap();
        let fence = renderer.begin_readback(None).unwrap();
        assert!(renderer.finish(fence).unwrap().is_empty());
        renderer
            .run(&Job { width: 5, height: 7, ..pixel(&shader("", "v = vec4(9)"), &[]) })
            .unwrap();
    }
    let copy = shader(
        "uniform highp usampler2D field;",
        "v = uintBitsToFloat(texelFetch(field, ivec2(gl_FragCoord.xy), 0))",
    );
    let target = renderer.create_surface([5, 7]).unwrap();
    renderer
        .draw_rows(&Draw { source: &copy, uniforms: &[], input: Some(&surface) }, &target, 0..7)
        .unwrap();
    let readback = renderer.begin_readback(Some(&target)).unwrap();
    assert_eq!(
        renderer.finish(readback),
        renderer.run(&Job { width: 5, height: 7, ..pixel(&source, &[]) })
    );
}

#[test]
fn every_bit_survives() {
    let source = shader("uniform uvec4 given;", "bits = given; return");
    // A NaN with a payload, a denormal, minus zero and infinity.
    let bits = [0x7FC0_1234_u32, 1, 0x8000_0000, 0x7F80_0000];
    let pixels = headless().unwrap().run(&pixel(&source, &[("given", &bits.map(f64::from))]));
    assert_eq!(pixels.unwrap()[0].map(f32::to_bits), bits);
}

#[test]
fn uniforms_take_the_type_that_the_shader_declares() {
    let mut cases = Vec::new();
    for (scalar, prefix) in [("float", ""), ("int", "i"), ("uint", "u"), ("bool", "b")] {
        cases.push((scalar.to_owned(), 1, String::new()));
        cases.extend((2..=4).map(|n| (format!("{prefix}vec{n}"), n, format!("[{}]", n - 1))));
    }
    for (columns, rows) in (2..=4).flat_map(|columns| (2..=4).map(move |rows| (columns, rows))) {
        let last = format!("[{}][{}]", columns - 1, rows - 1);
        cases.push((format!("mat{columns}x{rows}"), columns * rows, last));
    }
    let mut renderer = headless().unwrap();
    let numbers: Vec<f64> = (1..=32).map(f64::from).collect();
    for (kind, components, last) in cases {
        let source = shader(
            &format!("uniform {kind} one, two[2];"),
            &format!("v.xy = vec2(one{last}, two[1]{last})"),
        );
        let got = renderer.run(&pixel(&source, &[("one", &numbers), ("two", &numbers)])).unwrap();
        let count = components as f32;
        let expected = if kind.starts_with('b') { [1.0, 1.0] } else { [count, 2.0 * count] };
        assert_eq!(got[0][..2], expected, "{kind}");
    }
}

#[test]
fn matrices_go_by_column_and_integers_keep_their_sign() {
    let source = shader("uniform mat2 m; uniform int i;", "v.xyz = vec3(m[0], i)");
    let job = pixel(&source, &[("m", &[1.0, 2.0, 3.0, 4.0]), ("i", &[-7.0])]);
    assert_eq!(headless().unwrap().run(&job).unwrap(), [[1.0, 2.0, -7.0, 0.0]]);
}

#[test]
fn what_is_not_given_is_zero_whatever_ran_before() {
    let source = shader("uniform vec2 a, b;", "v = vec4(a, b)");
    let mut renderer = headless().unwrap();
    let full = pixel(&source, &[("a", &[1.0, 2.0]), ("b", &[3.0, 4.0])]);
    assert_eq!(renderer.run(&full).unwrap(), [[1.0, 2.0, 3.0, 4.0]]);
    let partial = pixel(&source, &[("a", &[5.0]), ("unknown", &[6.0])]);
    assert_eq!(renderer.run(&partial).unwrap(), [[5.0, 0.0, 0.0, 0.0]]);
}

#[test]
fn a_discarded_pixel_is_zero_whatever_ran_before() {
    let source = shader("uniform bool skip;", "if (skip) discard; v = vec4(1)");
    let mut renderer = headless().unwrap();
    assert_eq!(renderer.run(&pixel(&source, &[])).unwrap(), [[1.0; 4]]);
    assert_eq!(renderer.run(&pixel(&source, &[("skip", &[1.0])])).unwrap(), [[0.0; 4]]);
}

#[test]
fn jobs_in_flight_keep_their_own_values() {
    let source = shader("uniform float n;", "v = vec4(n)");
    let mut renderer = headless().unwrap();
    while !renderer.prepare(&source) {}
    let [first, second, third] =
        [1.0, 2.0, 3.0].map(|n| renderer.start(&pixel(&source, &[("n", &[n])])).unwrap());
    while !renderer.is_ready(&third) {}
    assert_eq!(renderer.finish(third).unwrap(), [[3.0; 4]]);
    assert_eq!(renderer.finish(first).unwrap(), [[1.0; 4]]);
    assert_eq!(renderer.finish(second).unwrap(), [[2.0; 4]]);
}

#[test]
fn a_job_that_nobody_collects_holds_up_no_other() {
    let source = shader("uniform float n;", "v = vec4(n)");
    let mut renderer = headless().unwrap();
    let [kept, dropped] =
        [1.0, 2.0].map(|n| renderer.start(&pixel(&source, &[("n", &[n])])).unwrap());
    drop(dropped);
    while !renderer.is_ready(&kept) {}
    assert_eq!(renderer.finish(kept).unwrap(), [[1.0; 4]]);
}

#[test]
fn a_bad_shader_gives_the_log_and_harms_nothing() {
    let mut renderer = headless().unwrap();
    let undeclared = shader("", "v.x = missing");
    let unlinkable = shader("in float missing;", "v.x = missing");
    for source in [&undeclared, &unlinkable, &undeclared] {
        let result = renderer.run(&pixel(source, &[]));
        assert!(
            matches!(&result, Err(Error::Compile(log)) if log.contains("missing")),
            "{result:?}"
        );
    }
    assert_eq!(renderer.run(&pixel(&shader("", "v = vec4(2)"), &[])).unwrap(), [[2.0; 4]]);
}

/// Samplers of two types on one texture unit link, and make every draw an `INVALID_OPERATION`.
fn create_undrawable_shader(extra_statement: &str) -> String {
    shader(
        "uniform sampler2D plane; uniform samplerCube cube;",
        &format!("v = texture(plane, vec2(0)) + texture(cube, vec3(1)); {extra_statement}"),
    )
}

#[test]
fn a_failed_draw_is_an_error_every_time() {
    let mut renderer = headless().unwrap();
    for source in ["", "if (v.x > 9.0) discard"].map(create_undrawable_shader) {
        for (width, height) in [(1, 1), (300, 7)] {
            let result = renderer.run(&Job { width, height, ..pixel(&source, &[]) });
            assert_eq!(result, Err(Error::Draw), "{source}");
        }
    }
}

#[test]
fn a_failed_draw_is_not_attributed_to_another_job() {
    let (undrawable, black) = (create_undrawable_shader(""), shader("", ""));
    let discarding = shader("", "discard");
    let mut renderer = headless().unwrap();
    let readbacks = [&black, &undrawable, &discarding, &undrawable, &black]
        .map(|source| renderer.start(&pixel(source, &[])).unwrap());
    let (zeros, failure) = (Ok(vec![[0.0; 4]]), Err(Error::Draw));
    let expected = [&zeros, &failure, &zeros, &failure, &zeros];
    assert_eq!(readbacks.map(|readback| renderer.finish(readback)).each_ref(), expected);
}

#[test]
fn impossible_sizes_are_refused() {
    let source = shader("", "");
    let mut renderer = headless().unwrap();
    for (width, height) in [(0, 4), (4, 0), (4097, 4096), (1 << 20, 1), (u32::MAX, u32::MAX)] {
        let result = renderer.run(&Job { width, height, ..pixel(&source, &[]) });
        assert_eq!(result, Err(Error::Size { width, height }));
    }
}

#[test]
fn renderers_share_neither_threads_nor_state() {
    let take_turns = |n: f32| {
        let source = |n: f32| shader("", &format!("v = vec4({n})"));
        let (mut one, mut other) = (headless().unwrap(), headless().unwrap());
        let pending = one.start(&pixel(&source(n), &[])).unwrap();
        assert_eq!(other.run(&pixel(&source(-n), &[])).unwrap(), [[-n; 4]]);
        drop(other);
        assert_eq!(one.finish(pending).unwrap(), [[n; 4]]);
    };
    std::thread::scope(|scope| {
        for n in [1.0, 2.0, 3.0, 4.0] {
            scope.spawn(move || take_turns(n));
        }
    });
}
