//! Half-typed and damaged shaders: each gets an answer, and none a panic.

use noisebook_glsl::error::NameError;
use noisebook_glsl::{Error, ErrorKind, Options, Piece, Program, Region, compile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use std::cell::Cell;
use std::path::Path;

/// Stands in for the library, so that each attempt reads one file and not all that it includes.
fn attempt(text: &str, library: bool) -> Option<Program> {
    let include =
        |path: &str| Some(noise::glsl::file(path).filter(|_| library).unwrap_or("").into());
    match compile(
        &[Piece { name: "test", text }],
        &Options { include: &include, ..Options::default() },
    ) {
        Ok(shader) => Some(Program::new(&shader)),
        Err(errors) => {
            let placed = |span: noisebook_glsl::Span| {
                span.line > 0 && (span.file > 0 || text.get(span.range()).is_some())
            };
            let is_follow_up = |error: &Error| {
                matches!(error.kind, ErrorKind::Name(NameError::InvalidDeclaration { .. }))
            };
            assert!(
                !errors.is_empty()
                    && errors.iter().all(|error| placed(error.span) && !is_follow_up(error)),
                "{errors:?}\n{text}"
            );
            None
        }
    }
}

fn collect(folder: &Path, texts: &mut Vec<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            collect(&path, texts);
        } else if path.extension().is_some_and(|extension| extension == "glsl") {
            texts.push(std::fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn every_prefix_and_deletion_of_the_projects_shaders() {
    let mut texts = Vec::new();
    for folder in ["../noise/src", "../../lessons"] {
        collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut texts);
    }
    assert!(texts.len() > noise::glsl::FILES.len());
    for text in texts {
        // A comment is one token whatever its text is, so a few edits stand for all the rest in it.
        let deep_in_comment = |at: usize| {
            let line = text[..at].rsplit('\n').next().unwrap();
            line.find("//").is_some_and(|start| line.len() > start + 3)
        };
        for (start, character) in
            text.char_indices().filter(|&(at, c)| c == '\n' || !deep_in_comment(at))
        {
            attempt(&text[..start], false);
            attempt(&format!("{}{}", &text[..start], &text[start + character.len_utf8()..]), false);
        }
    }
}

const SEED: &str = "#define SQ( x ) ( ( x ) * ( x ) ) \n #if defined( GL_ES ) && 1 \n out vec4 color ; \n #endif \n \
    struct S { vec2 p ; int n [ 2 ] ; } ; const int k = 2 ; uniform float t ; float g = 1.0 ; \
    float f ( inout S s , out mat2 m ) { m = mat2 ( s . p , t , g ) ; s . n [ s . n [ 0 ] & 1 ] ++ ; \
    if ( s . p . x > 1.0 ) return t ; return SQ( m [ 1 ] . y ) ; } \
    void main ( ) { S s = S ( gl_FragCoord . xy , int [ k ] ( 0 , 1 ) ) ; mat2 m ; color = vec4 ( 0 ) ; \
    for ( int i = 0 ; i < k ; i ++ ) { switch ( i ) { case 0 : g += f ( s , m ) ; default : continue ; } } \
    do { s . p = m * s . p . yx ; if ( t > g ) discard ; } while ( g -- > 0.0 && s != s ) ; \
    color . xy = g < t ? mix ( s . p , m [ 0 ] , 0.5 ) : dFdx ( modf ( s . p , color . zw ) ) ; }";

fn words() -> Vec<&'static str> {
    let extra = "\n # \\ /* // \" é \u{200b} 0x 1e 4294967295u void bool uint mat3x2 vec3 length() , , break true % << ^^ ~ - /= \
        inverse transpose cross normalize atan gl_FragData #include #undef #line #else __LINE__";
    SEED.split(' ').chain(extra.split(' ')).collect()
}

/// Runs whatever compiles, so that the checker is held to all that the evaluator assumes. Returns
/// the colour of a pixel if both rendering and tracing reached its end, having compared the two.
fn compare_trace_with_render(text: &str) -> Option<[f32; 4]> {
    let mut program = attempt(text, true)?;
    program.set_work_budget(2000);
    let colors = program.render(&Region::whole(3, 3)).ok()?;
    let same = |(a, b): (&f32, &f32)| a == b || (a.is_nan() && b.is_nan());
    // One pixel in each lane of a 2 × 2 quad, since derivatives depend on the lane.
    for (x, y) in [(2, 1), (1, 1), (1, 2), (0, 0)] {
        let trace = program.trace([x as f32 + 0.5, y as f32 + 0.5]).unwrap();
        assert_eq!(trace.stopped, None, "at ({x}, {y}) of {text}");
        let rendered = colors[3 * y + x];
        assert!(
            trace.color.iter().zip(&rendered).all(same),
            "traced {:?}, rendered {rendered:?} at ({x}, {y}) of {text}",
            trace.color
        );
    }
    Some(colors[5])
}

#[test]
fn every_change_of_one_word() {
    let (mut seed, mut words): (Vec<_>, _) = (SEED.split(' ').collect(), words());
    words.sort_unstable();
    words.dedup();
    let seed_color = compare_trace_with_render(SEED).unwrap();
    assert_ne!(seed_color, [0.0; 4], "a trace that computes nothing would match");
    let mut traced_colors = Vec::new();
    for index in 0..seed.len() {
        let original = seed[index];
        for word in words.iter().filter(|&&word| word != original) {
            seed[index] = word;
            traced_colors.extend(compare_trace_with_render(&seed.join(" ")));
        }
        seed[index] = original;
    }
    let traced_count = traced_colors.len();
    let changed_count = traced_colors.iter().filter(|&&color| color != seed_color).count();
    assert!(traced_count > seed.len(), "only {traced_count} shaders were traced");
    assert!(changed_count > 50, "only {changed_count} traced shaders have a colour of their own");
}

#[test]
fn several_edits_at_once() {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let edit = (any::<Index>(), 0..6usize, prop::collection::vec(select(words()), 0..3));
    let traced_count = Cell::new(0);
    let result = runner.run(&prop::collection::vec(edit, 1..4), |edits| {
        let mut text: Vec<_> = SEED.split(' ').collect();
        for (index, removed, inserted) in edits {
            let start = index.index(text.len());
            text.splice(start..text.len().min(start + removed), inserted);
        }
        let text = text.join(" ");
        let is_traced = text != SEED && compare_trace_with_render(&text).is_some();
        traced_count.set(traced_count.get() + usize::from(is_traced));
        Ok(())
    });
    result.unwrap();
    assert!(traced_count.get() >= 10, "only {} shaders were traced", traced_count.get());
}
