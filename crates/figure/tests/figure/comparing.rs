use crate::sample::SPEC;
use noisebook_figure::{Comparison, Field, State, Verdict, VisibleDifference};

fn cpu() -> Field {
    let state = State::new(&SPEC, false);
    Field::sampled(&*state.figure(), state.grid(8))
}

fn compare_with(index: usize, channel: usize, change: f32) -> Comparison {
    let mut gpu = cpu();
    gpu.samples[index][channel] += change;
    Comparison::new(&gpu, &cpu())
}

fn create_verdict(comparison: Comparison, visible: VisibleDifference, playing: bool) -> Verdict {
    Verdict::Compared { comparison, visible, is_sampled: false, cause: "unused", playing }
}

#[test]
fn only_a_change_of_more_than_one_shown_step_is_visible() {
    let measure = |cpu_value: f32, gpu_value: f32| {
        let [cpu, gpu] =
            [cpu_value, gpu_value].map(|value| Field::new(cpu().grid, vec![[value; 4]; 64]));
        VisibleDifference::between_pictures(&*State::new(&SPEC, false).figure(), &gpu, &cpu)
            .get_name()
    };
    assert_eq!(measure(100.0 / 255.0, 101.0 / 255.0), "none");
    assert_eq!(measure(100.0 / 255.0, 102.0 / 255.0), "widespread");
    assert_eq!(measure(86_738.0, 86_739.0), "none");
}

#[test]
fn the_headline_follows_the_visible_difference_and_the_name_does_not() {
    let describe = |differing_count| {
        let visible = VisibleDifference { differing_count, pixel_count: 196_608 };
        let verdict = create_verdict(compare_with(9, 0, 1.0), visible, false);
        assert_eq!(verdict.name(), "differ");
        format!("{} {} {}", visible.get_name(), verdict.headline(), verdict.detail())
    };
    assert!(describe(0).starts_with("none The same picture. Largest difference"));
    assert_eq!(
        describe(25),
        "isolated The same picture. 25 of 196,608 pixels fall on the other side of an edge."
    );
    let visible = VisibleDifference { differing_count: 4, pixel_count: 196_608 };
    let slight = create_verdict(compare_with(9, 0, 0.006), visible, false);
    assert_eq!(slight.detail(), "A slight difference, at 4 of 196,608 pixels.");
    assert!(describe(983).starts_with("isolated"));
    assert!(describe(984).starts_with("widespread GPU and CPU differ."));
}

#[test]
fn one_value_past_the_tolerance_is_enough() {
    assert!(compare_with(9, 3, 0.001).agrees());
    let comparison = compare_with(9, 3, 0.0011);
    assert_eq!((comparison.agrees(), comparison.max_error, comparison.worst), (false, 0.0011, 9));
}

#[test]
fn a_nan_matches_only_a_nan() {
    assert_eq!(compare_with(0, 1, f32::NAN).max_error, f32::INFINITY);
    let mut both = cpu();
    both.samples[0] = [f32::NAN, f32::INFINITY, 0.0, 0.0];
    assert_eq!(Comparison::new(&both, &both).max_error, 0.0);
}

#[test]
fn samples_on_a_jump_are_left_out_and_counted() {
    let comparison = compare_with(7, 0, 1.0);
    assert_eq!((comparison.max_error, comparison.left_out, comparison.compared), (0.0, 8, 56));
    let verdict = create_verdict(comparison, VisibleDifference::default(), true);
    assert_eq!((verdict.name(), verdict.why().as_str()), ("agree", ""));
    assert!(verdict.detail().contains("8 samples") && verdict.detail().contains("last frame"));
}

#[test]
fn one_excluded_sample_takes_the_singular() {
    let comparison = Comparison { left_out: 1, ..compare_with(0, 0, 0.0) };
    let verdict = create_verdict(comparison, VisibleDifference::default(), false);
    assert_eq!(verdict.detail(), "Largest difference: 0 (1 sample on a jump left out)");
}
