use crate::seeded;
use noisebook_figure::number::plain;
use noisebook_figure::number_input::{NumberError, NumberRange};
use proptest::prelude::*;

const ANY: NumberRange = NumberRange::UNBOUNDED;
const GAIN: NumberRange = NumberRange { min: 0.0, max: 2.0, is_integer: false };
const SIZE: NumberRange = NumberRange { min: 1.0, max: 8192.0, is_integer: true };

#[test]
fn regional_spellings_parse() {
    for (text, expected) in [
        ("0,7", 0.7),
        (",5", 0.5),
        ("0,125", 0.125),
        ("−2", -2.0),
        ("–1,5", -1.5),
        ("１２．５", 12.5),
        ("ー０。５", -0.5),
        ("\u{3000}7\u{a0}", 7.0),
        ("1\u{202f}024", 1024.0),
        ("1’024", 1024.0),
        ("1,000,000", 1e6),
        ("1.234,5", 1234.5),
        ("1,234.5", 1234.5),
        ("1.250", 1.25),
        ("1,5e-3", 0.0015),
    ] {
        assert_eq!(ANY.parse(text), Ok(expected), "{text}");
    }
}

#[test]
fn the_range_decides_between_decimals_and_thousands_or_neither_is_chosen() {
    assert_eq!(GAIN.parse("1,250"), Ok(1.25));
    assert_eq!([SIZE.parse("1,024"), SIZE.parse("1.024")], [Ok(1024.0); 2]);
    assert_eq!(SIZE.parse("2,000"), Err(NumberError::Ambiguous(2000.0, 2.0)));
    assert_eq!(ANY.parse("1,250"), Err(NumberError::Ambiguous(1250.0, 1.25)));
}

#[test]
fn other_text_is_not_a_number() {
    for text in ["", "-", "1 5", "1,2,3", "1..2", "1/2", "50%", "0x10", "NaN", "1e39", "１ｘ"] {
        assert_eq!(ANY.parse(text), Err(NumberError::NotANumber), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_field_parses_its_own_text(value in prop::num::f32::NORMAL) {
        let parsed = ANY.parse(&plain(value));
        prop_assert_eq!(parsed, Ok(value));
    }

    #[test]
    fn full_width_text_with_a_decimal_comma_has_the_same_value(text in "-?[0-9]{1,4}\\.[0-9]{1,2}") {
        let widen = |character| char::from_u32(character as u32 + 0xfee0).unwrap();
        let typed: String = text.replace('.', ",").chars().map(widen).collect();
        prop_assert_eq!(ANY.parse(&typed), Ok(text.parse().unwrap()));
    }

    #[test]
    fn any_text_clamps_into_the_range(text in "[-0-9.,' e]{0,8}|\\PC{0,4}") {
        let value = SIZE.clamp(SIZE.parse(&text).unwrap_or_default());
        prop_assert!((1.0..=8192.0).contains(&value) && value.round() == value);
    }
}
