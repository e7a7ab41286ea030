use crate::sample::SPEC;
use crate::seeded;
use noisebook_figure::prelude::*;
use noisebook_figure::{State, link, sweep};
use proptest::prelude::*;

fn open(id: &str, query: &str) -> (State, Vec<String>) {
    let pairs = link::parse_query(query);
    let mut state = State::new(&SPEC, false);
    let ignored = link::read(&pairs, &mut [(id, &mut state)]);
    (state, ignored.iter().map(ToString::to_string).collect())
}

#[test]
fn only_changes_are_written() {
    let mut state = State::new(&SPEC, false);
    assert_eq!(link::write(false, &[("a", &state)]), "");
    state.set("kind", "f2-f1").unwrap();
    state.change(|figure| figure.drag(1, vec2(0.0712, -9.0)));
    let expected = "?v=1&formulas=classic&a.kind=f2-f1&a.points=0,0,0.07,-2";
    assert_eq!(link::write(true, &[("a", &state)]), expected);
}

#[test]
fn every_state_survives_its_link() {
    for (index, mut state) in sweep::states(&SPEC, 200).into_iter().enumerate() {
        state.classic = index.is_multiple_of(2);
        state.show(Instrument::Histogram, index.is_multiple_of(3));
        for id in ["a", ""] {
            let (opened, problems) = open(id, &link::write(state.classic, &[(id, &state)]));
            assert_eq!(problems, [""; 0]);
            assert!(opened.samples_like(&state) && opened.entries() == state.entries());
        }
    }
}

#[test]
fn a_bad_value_falls_back_and_is_named() {
    for (entry, cause) in [
        ("a.gain=7", "a number from 0.1 to 0.9"),
        ("a.gain=NaN", "a number from 0.1 to 0.9"),
        ("a.seed=1.5", "a whole number from 0 to 99"),
        ("a.kind=wood", "one of value, f2-f1"),
        ("a.points=1,1,1", "4 numbers"),
        ("a.view=0,0,0", "within the figure’s range"),
        ("a.show=radar", "instruments"),
        ("a.gian=0.2", "not a setting"),
        ("b.gain=0.2", "no figure"),
        ("formulas=new", "portable or classic"),
        ("v=2", "does not know"),
    ] {
        let (state, problems) = open("a", &format!("{entry}&a.lattice=0&utm_source=mail"));
        assert_eq!(link::write(state.classic, &[("a", &state)]), "?v=1&a.lattice=0");
        assert!(
            problems.len() == 1 && problems[0].contains(entry) && problems[0].contains(cause),
            "{problems:?}"
        );
    }
}

#[test]
fn a_clock_starts_again_at_its_end() {
    let mut state = State::new(&SPEC, false).with_preset("time=9.9").unwrap();
    state.advance(0.25);
    assert_eq!(link::write(false, &[("", &state)]), "?v=1&time=0.15");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_query_leaves_a_state_in_range(query in "(&a\\.(gain|seed|kind|points|view|section|show)=([-0-9.,e]{0,9}|\\PC{0,4})){0,6}") {
        let (state, _) = open("a", &query);
        for (param, floats) in state.params() {
            prop_assert!(floats.iter().all(|value| (param.min..=param.max).contains(value)));
        }
        prop_assert_eq!(SPEC.frame.confine(state.view), state.view);
    }
}
