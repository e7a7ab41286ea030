//! A parameter, declared once. Its uniform, control, link key and test sweep follow from this.

use crate::{EntryErrorKind, Ink, Uniform, number};

/// `(key, label)`. Links and files store the key, so it never changes; the reader sees the label.
pub type ChoiceOption = (&'static str, &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Slider,
    /// A slider that can also play, at one unit a second.
    Clock,
    Toggle,
    Choice(&'static [ChoiceOption]),
    /// Moved by a handle in the picture.
    Dragged,
}

#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub name: &'static str,
    pub label: &'static str,
    pub control: Control,
    pub min: f32,
    pub max: f32,
    pub step: f32,
    pub ink: Ink,
    pub glsl_type: &'static str,
    pub array_length: usize,
    pub floats: usize,
}

pub const fn slider(label: &'static str, min: f32, max: f32, step: f32) -> Param {
    Param {
        name: "",
        label,
        control: Control::Slider,
        min,
        max,
        step,
        ink: Ink::Scaffold,
        glsl_type: "",
        array_length: 0,
        floats: 0,
    }
}

pub const fn seed() -> Param {
    slider("Seed", 0.0, 99.0, 1.0).ink(Ink::Random)
}

pub const fn clock(label: &'static str, seconds: f32) -> Param {
    Param { control: Control::Clock, ..slider(label, 0.0, seconds, 0.01) }
}

pub const fn toggle(label: &'static str) -> Param {
    Param { control: Control::Toggle, ..slider(label, 0.0, 1.0, 1.0) }
}

/// The uniform is the index of the chosen option.
pub const fn choice(label: &'static str, options: &'static [ChoiceOption]) -> Param {
    let mut index = 0;
    while index < options.len() {
        assert!(is_valid_key(options[index].0), "an option's key must match [a-z0-9-]+");
        index += 1;
    }
    let last = (options.len() - 1) as f32;
    Param { control: Control::Choice(options), ..slider(label, 0.0, last, 1.0) }
}

/// Every component stays between `min` and `max`.
pub const fn dragged(label: &'static str, min: f32, max: f32) -> Param {
    Param { control: Control::Dragged, ..slider(label, min, max, 0.01) }
}

/// Whether `text` consists of lower-case ASCII letters, digits and dashes, which a URL never escapes.
pub const fn is_valid_key(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [b'a'..=b'z' | b'0'..=b'9' | b'-', tail @ ..] = rest {
        rest = tail;
    }
    rest.is_empty() && !text.is_empty()
}

impl Param {
    pub const fn ink(self, ink: Ink) -> Param {
        Param { ink, ..self }
    }

    #[doc(hidden)]
    pub const fn declared_as<T: Uniform>(self, name: &'static str) -> Param {
        let (glsl_type, array_length, floats) = (T::GLSL_TYPE, T::ARRAY_LENGTH, T::FLOATS);
        Param { name, glsl_type, array_length, floats, ..self }
    }

    /// The nearest value that the control can take.
    pub fn snap(&self, value: f32) -> f32 {
        let per_unit = f64::from(1.0 / self.step);
        // Dividing by 100 lands on the float that "0.07" parses to; multiplying by 0.01 may not.
        let per_unit = if per_unit > 1.0 { (per_unit * 1e3).round() / 1e3 } else { per_unit };
        (((f64::from(value) * per_unit).round() / per_unit) as f32).max(self.min).min(self.max)
    }

    pub fn write(&self, floats: &[f32]) -> String {
        match self.control {
            Control::Choice(options) => options[floats[0] as usize].0.into(),
            _ => write_list(floats),
        }
    }

    /// The inverse of [`write`](Self::write).
    pub fn read(&self, text: &str) -> Result<Vec<f32>, EntryErrorKind> {
        if let Control::Choice(options) = self.control {
            let keys = || options.iter().map(|&(key, _)| key);
            return match keys().position(|key| key.eq_ignore_ascii_case(text.trim())) {
                Some(index) => Ok(vec![index as f32]),
                None => {
                    Err(EntryErrorKind::ExpectedOption { keys: keys().map(String::from).collect() })
                }
            };
        }
        let Param { min, max, .. } = *self;
        let has_unit_step = matches!(self.control, Control::Slider) && self.step == 1.0;
        let is_integer = has_unit_step || !matches!(self.glsl_type, "float" | "vec2");
        let is_valid =
            |value: &f32| (min..=max).contains(value) && !(is_integer && value.floor() != *value);
        let error = match (self.floats, is_integer) {
            (1, true) => EntryErrorKind::ExpectedInteger { min, max },
            (1, false) => EntryErrorKind::ExpectedNumber { min, max },
            (count, _) => EntryErrorKind::ExpectedNumbers { count, min, max },
        };
        read_list(text, self.floats).filter(|floats| floats.iter().all(is_valid)).ok_or(error)
    }
}

pub(crate) fn write_list(floats: &[f32]) -> String {
    floats.iter().map(|&value| number::plain(value)).collect::<Vec<_>>().join(",")
}

pub(crate) fn read_list(text: &str, count: usize) -> Option<Vec<f32>> {
    let floats: Option<Vec<f32>> = text.split(',').take(count + 1).map(number::parse).collect();
    floats.filter(|floats| floats.len() == count)
}
