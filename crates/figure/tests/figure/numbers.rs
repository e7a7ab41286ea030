use crate::seeded;
use noisebook_figure::Table;
use noisebook_figure::number::*;
use proptest::prelude::*;

#[test]
fn numbers_read_as_a_book_would_set_them() {
    assert_eq!([fixed(-0.25, 3), fixed(-0.0001, 2), fixed(9.996, 2)], ["−0.250", "0.00", "10.00"]);
    let written = [0.0, 1.19e-7, 9.97e-5, 0.0391, 0.93, 4184.0, f32::INFINITY].map(scientific);
    assert_eq!(written, ["0", "1.2 × 10⁻⁷", "1.0 × 10⁻⁴", "0.039", "0.93", "4184", "∞"]);
}

#[test]
fn only_finite_numbers_parse() {
    assert_eq!([" 2 ", "−.5", "+1.", "1E-3"].map(parse), [2.0, -0.5, 1.0, 0.001].map(Some));
    for text in ["", "-", ".", "1e", "--1", "1.2.3", "1,5", "NaN", "inf", "1e39", "0x10"] {
        assert_eq!(parse(text), None, "{text}");
    }
}

#[test]
fn misplaced_signs_and_overflowing_exponents_do_not_parse() {
    for text in ["+-1", "−−1", "-+1", "1e−3", "- 1", "-infinity", "1e-9999999999", "0e9999999999"]
    {
        assert_eq!(parse(text), None, "{text}");
    }
}

#[test]
fn ties_round_away_from_zero() {
    assert_eq!([fixed(0.125, 2), fixed(2.5, 0), fixed(-0.5, 0)], ["0.13", "3", "−1"]);
}

#[test]
fn plain_text_has_an_exponent_only_at_extreme_magnitudes() {
    let actual = [2.0, -0.25, 1e-7, 1.5e-12, 1e10, 1e30].map(plain);
    assert_eq!(actual, ["2", "-0.25", "0.0000001", "1.5e-12", "10000000000", "1e30"]);
}

#[test]
fn a_table_keeps_text_as_text() {
    let mut table = Table::default();
    table.text("<i>", "<b> & [x #]");
    table.row("sum", "[term #] < @", &[0.5, -2.0]);
    let expected = "<div><dt>&lt;i></dt><dd>&lt;b> &amp; [x #]</dd></div>\
        <div><dt>sum</dt><dd><span class=\"ink-term\">0.500</span> &lt; −2</dd></div>";
    assert_eq!(table.html(), expected);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn parsing_matches_the_standard_library(text in "-?[0-9]{1,7}(\\.[0-9]{0,7})?(e-?[0-9])?") {
        prop_assert_eq!(parse(&text), text.parse().ok());
    }

    #[test]
    fn plain_text_reads_back(value in prop_oneof![-1e6f32..-0.1, 0.1f32..10.0]) {
        prop_assert_eq!(parse(&plain(value)), Some(value));
    }

    #[test]
    fn exponential_text_is_close(value in prop::num::f32::NORMAL) {
        let read: f64 = exponential(value).parse().unwrap();
        prop_assert!((read / f64::from(value) - 1.0).abs() < 1e-6);
    }
}
