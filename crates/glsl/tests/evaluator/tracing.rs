//! Events at a pixel, a value over the picture, and undefined results.

use crate::program;
use noisebook_glsl::{
    Detail, Event, Frame, Hazard, Occurrence, Point, Program, Region, Undefined, limits,
};

const TEXT: &str = "float twice(float x) { return x * 2.0; }
void main() {
    float sum = 0.0;
    for (int i = 0; float(i) < floor(gl_FragCoord.x); i++)
        sum += twice(gl_FragCoord.y + float(i));
    color.x = sum;
}";

fn describe(program: &Program, event: &Event) -> String {
    let frames = event.path.iter().map(|frame| match frame {
        Frame::Call { function, .. } => format!("{}/", program.shader()[*function].name),
        Frame::Loop { iteration, .. } => format!("{iteration}/"),
    });
    let value = program.shader().numbers(event.ty, &event.value)[0];
    format!("{}{} = {value}", frames.collect::<String>(), &TEXT[event.span.range()])
}

#[test]
fn a_trace_lists_what_happened_in_order() {
    let mut program = program(TEXT);
    let trace = program.trace([2.5, 0.5]).unwrap();
    let events: Vec<_> = trace.events.iter().map(|event| describe(&program, event)).collect();
    let wanted = "sum = 0
        i = 0
        0/float(i) < floor(gl_FragCoord.x) = 1
        0/twice/x = 0.5
        0/twice/return x * 2.0; = 1
        0/sum = 1
        0/i = 1
        1/float(i) < floor(gl_FragCoord.x) = 1
        1/twice/x = 1.5
        1/twice/return x * 2.0; = 3
        1/sum = 4
        1/i = 2
        2/float(i) < floor(gl_FragCoord.x) = 0
        color.x = 4";
    assert_eq!(events, wanted.lines().map(str::trim).collect::<Vec<_>>());
    assert_eq!((trace.events[10].occurrence, trace.events[10].span.line), (1, 5));
    assert_eq!((trace.color[0], trace.hazards.len()), (4.0, 0));
}

#[test]
fn later_events_follow_from_replaced_values() {
    let mut program = program(TEXT);
    let mut replace = |event: &Event| match (event.point, event.occurrence) {
        (Point::Argument(_), 0) => Some(vec![50f32.to_bits()]),
        (Point::Condition(_), 1) => Some(vec![1]),
        _ => None,
    };
    let trace = program.trace_with([1.5, 0.5], Detail::Operations, &mut replace).unwrap();
    let events: Vec<_> = trace.events.iter().map(|event| describe(&program, event)).collect();
    for wanted in ["0/twice/x = 0.5", "0/twice/x * 2.0 = 100", "color.x = 103"] {
        assert!(events.iter().any(|event| event == wanted), "{wanted} in {events:#?}");
    }
}

#[test]
fn one_occurrence_is_shown_over_the_picture() {
    let mut program = program(TEXT);
    let event = program.trace([2.5, 0.5]).unwrap().events.remove(10);
    let mut watch = |occurrence| {
        let watched = program.watch(&Region::whole(4, 2), event.point, occurrence).unwrap();
        let samples = watched.bits.iter().zip(watched.reached);
        samples
            .map(|(&bits, reached)| if reached { f32::from_bits(bits) } else { -1.0 })
            .collect::<Vec<_>>()
    };
    let second_turn = [-1.0, -1.0, 4.0, 4.0, -1.0, -1.0, 8.0, 8.0];
    assert_eq!(watch(Occurrence::At(&event.path)), second_turn);
    assert_eq!(watch(Occurrence::Nth(event.occurrence)), second_turn);
    assert_eq!(watch(Occurrence::Last), [-1.0, 1.0, 4.0, 9.0, -1.0, 3.0, 8.0, 15.0]);
}

#[test]
fn a_long_trace_is_cut_but_finishes() {
    let trace = program("void main() { int i = 0; while (i < 15000) i++; color = vec4(i); }")
        .trace([0.5; 2])
        .unwrap();
    assert_eq!((trace.events.len(), trace.color[0]), (limits::TRACE_EVENTS, 15000.0));
    assert_eq!(trace.events.len() + trace.dropped, 30_003);
}

#[test]
fn undefined_results_are_flagged_only_where_they_happen() {
    use Undefined::*;
    // `x` is -1 at the left pixel and 1 at the right one.
    for (kind, culprit, statement) in [
        (PowOfNegative, "pow(x, 2.0)", "color.x = 1.0 + @;"),
        (PowOfZero, "pow(0.0, x)", "color.x = @;"),
        (RootOfNegative, "sqrt(x)", "color.x = x > 9.0 ? sqrt(-1.0) : @;"),
        (LogOfNonPositive, "log(x)", "color.x = @;"),
        (OutsideDomain, "acos(x - 1.0)", "color.x = @;"),
        (AtanOfOrigin, "atan(x + 1.0, 0.0)", "color.x = @;"),
        (NormalizedZero, "normalize(vec2(x + 1.0, 0))", "color.xy = @;"),
        (DivisionByZero, "x /= x + 1.0", "@;"),
        (NotANumber, "0.0 * exp(-999.0 * x)", "color.x = @ + 1.0;"),
        (ReversedSmoothstep, "smoothstep(0.0, x, 0.5)", "color.x = @;"),
        (ReversedClamp, "clamp(0.5, 0.0, x)", "color.x = @;"),
        (RemainderOfNegative, "int(x) % 4", "color.x = float(@);"),
        (ShiftOutOfRange, "1 << int(x)", "color.x = float(@);"),
        (NegativeToUint, "uvec2(1, x)", "color.xy = vec2(@);"),
        (TooBigForInteger, "int(1e10 - 1e10 * x)", "color.x = float(@);"),
        (IndexOutOfRange, "color[int(x)]", "@ = 1.0;"),
        (Unset, "v.y", "vec2 v; v.x = 1.0; if (x > 0.0) v[1] = v.x; color.x = @;"),
        (Unset, "v[0]", "float v[2]; v[int(x < 0.0)] = 1.0; color.x = @;"),
        (MissingReturn, "half_done", "color.x = half_done(x);"),
    ] {
        let text = format!(
            "float half_done(float x) {{ if (x > 0.0) return x; }}
            void main() {{ float x = gl_FragCoord.x * 2.0 - 2.0; {} }}",
            statement.replace('@', culprit)
        );
        let mut program = program(&text);
        let hazards = program.trace([0.5, 0.5]).unwrap().hazards;
        let found: Vec<_> =
            hazards.iter().map(|hazard| (hazard.kind, &text[hazard.span.range()])).collect();
        assert_eq!(found, [(kind, culprit)]);
        assert_eq!(program.trace([1.5, 0.5]).unwrap().hazards, [], "{text}");
        assert_eq!(program.hazards(&Region::whole(2, 1)).unwrap(), hazards);
    }
}

#[test]
fn each_hazard_of_a_region_is_reported_once_with_its_variable() {
    let mut program = program(
        "void main() {
            float unset, values[2] = float[2](0.0, 1.0), depth = 382.0 - gl_FragCoord.y;
            color.x = unset + unset;
            color.y = values[gl_FragCoord.x > 510.0 ? 2 : 0];
            for (int i = 0; i < 3; i++) color.z = sqrt(depth) + unset;
        }",
    );
    let hazards = program.hazards(&Region::whole(511, 383)).unwrap();
    let describe = |hazard: &Hazard| hazard.to_notice(program.shader(), |x| x.to_string());
    let expected = [
        "`unset` is read before it has been given a value (seen at pixel 0, 0)",
        "this index is out of range for `values` (seen at pixel 510, 0 with 2)",
        "the square root of a negative number is undefined (seen at pixel 0, 382 with `depth` = -0.5)",
    ];
    assert_eq!(
        hazards.iter().map(|hazard| describe(hazard).to_string()).collect::<Vec<_>>(),
        expected
    );
}
