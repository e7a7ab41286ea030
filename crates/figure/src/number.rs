//! Numbers as readers and links see them.

/// `value` with exactly `decimals` places and a typographic minus.
///
/// A tie rounds away from zero, where `format!` would round it to even.
pub fn fixed(value: f32, decimals: usize) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    let scale = 10u64.pow(decimals as u32);
    let scaled = (f64::from(value.abs()) * scale as f64).round();
    let sign = if value < 0.0 && scaled > 0.0 { "−" } else { "" };
    match scaled {
        f64::INFINITY => format!("{sign}∞"),
        1e18.. => scientific(value),
        _ if decimals == 0 => format!("{sign}{}", scaled as u64),
        _ => format!(
            "{sign}{}.{:0decimals$}",
            scaled as u64 / scale,
            scaled as u64 - scaled as u64 / scale * scale
        ),
    }
}

/// The shortest ASCII text that reads back as `value`.
pub fn plain(value: f32) -> String {
    let text = |decimals| fixed(value, decimals).replace('−', "-");
    let exact = (0..10).map(text).find(|text| parse(text) == Some(value));
    exact.unwrap_or_else(|| format!("{value:?}"))
}

/// Two significant digits, as `1.2 × 10⁻⁷` where a decimal would be hard to read.
pub fn scientific(value: f32) -> String {
    if value == 0.0 || !value.is_finite() {
        return fixed(value, 0);
    }
    let (mantissa, exponent) = split(value);
    match exponent {
        -3..=0 => fixed(value, (1 - exponent) as usize),
        1..=5 => fixed(value, 0),
        _ => format!("{} × {}", fixed(mantissa, 1), power_of_ten(exponent)),
    }
}

/// Seven significant digits for a program to read, as `1.192093e-7`.
pub fn exponential(value: f32) -> String {
    if value == 0.0 || !value.is_finite() {
        return if value == 0.0 { "0" } else { "Infinity" }.into();
    }
    let (mantissa, exponent) = split(value);
    format!("{}e{exponent}", fixed(mantissa, 6).replace('−', "-"))
}

pub fn power_of_ten(exponent: i32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: char| digit.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    "10".chars().chain(exponent.to_string().chars().map(raise)).collect()
}

/// A finite number, as typed or as copied from the page.
pub fn parse(text: &str) -> Option<f32> {
    let text = text.trim();
    let value = parse_decimal(&text.replacen('−', "-", 1))?;
    // The parser saturates an exponent that overflows, which would read `1e-9999999999` as 0.
    let exponent = text.split_once(['e', 'E']).map_or("0", |(_, exponent)| exponent);
    (value.is_finite() && exponent.parse::<i32>().is_ok()).then_some(value)
}

#[cfg(not(target_arch = "wasm32"))]
fn parse_decimal(text: &str) -> Option<f32> {
    text.parse().ok()
}

/// By the browser, since the tables of `f32::from_str` cost a lesson 12 KB of its 220.
#[cfg(target_arch = "wasm32")]
fn parse_decimal(text: &str) -> Option<f32> {
    // JavaScript would also accept `0x10`, and an empty string as 0.
    let is_decimal =
        !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
    is_decimal.then(|| wasm_bindgen::JsValue::from_str(text).unchecked_into_f64() as f32)
}

/// Mantissa and exponent, the mantissa small enough not to round up to 10.0.
fn split(value: f32) -> (f32, i32) {
    let (mut mantissa, mut exponent) = (f64::from(value), 0);
    while mantissa.abs() < 0.995 {
        (mantissa, exponent) = (mantissa * 10.0, exponent - 1);
    }
    while mantissa.abs() >= 9.95 {
        (mantissa, exponent) = (mantissa / 10.0, exponent + 1);
    }
    (mantissa as f32, exponent)
}

/// As `196,608`.
pub fn group_digits(count: usize) -> String {
    let mut text = count.to_string();
    for index in (1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(index, ',');
    }
    text
}
