//! Labelled rows of numbers, in the colours of the prose: the opened machine, and readings.

use crate::number;

/// The inside of a `<dl>`.
#[derive(Default)]
pub struct Table {
    html: String,
}

impl Table {
    /// Adds a row that holds a formula. In `template`, `#` is the next number to three places, `@` as
    /// an integer, `~` to two significant digits and `$` to seven places. `[random text]` sets text
    /// in an ink, and `good` and `bad` serve as inks too.
    pub fn row(&mut self, label: &str, template: &str, numbers: &[f32]) {
        self.open_row(label);
        let mut numbers = numbers.iter().copied();
        let mut next = || numbers.next().unwrap_or(f32::NAN);
        let mut letters = template.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '#' => self.html += &number::fixed(next(), 3),
                '@' => self.html += &number::fixed(next(), 0),
                '$' => self.html += &number::fixed(next(), 7),
                '~' => self.html += &number::scientific(next()),
                '[' => {
                    self.html += "<span class=\"ink-";
                    self.html.extend(letters.by_ref().take_while(char::is_ascii_lowercase));
                    self.html += "\">";
                }
                ']' => self.html += "</span>",
                _ => self.push_text(letter),
            }
        }
        self.html += "</dd></div>";
    }

    /// Like [`row`](Self::row), for a template with words, whose numbers a translation may reorder.
    /// `{age:#}` is the argument named `age`, in the format `#`.
    pub fn add_message(&mut self, label: &str, template: &str, arguments: &[(&str, f32)]) {
        let (mut positional, mut numbers, mut rest) = (String::new(), Vec::new(), template);
        while let Some((text, placeholder)) = rest.split_once('{')
            && let Some((placeholder, after)) = placeholder.split_once('}')
            && let Some((name, format)) = placeholder.split_once(':')
        {
            let argument = arguments.iter().find(|(other, _)| *other == name);
            numbers.push(argument.map_or(f32::NAN, |(_, value)| *value));
            positional.extend([text, format]);
            rest = after;
        }
        self.row(label, &(positional + rest), &numbers);
    }

    /// Adds a row whose text is shown exactly as given.
    pub fn text(&mut self, label: &str, text: &str) {
        self.open_row(label);
        text.chars().for_each(|letter| self.push_text(letter));
        self.html += "</dd></div>";
    }

    pub fn html(&self) -> &str {
        &self.html
    }

    fn open_row(&mut self, label: &str) {
        self.html += "<div><dt>";
        label.chars().for_each(|letter| self.push_text(letter));
        self.html += "</dt><dd>";
    }

    fn push_text(&mut self, letter: char) {
        match letter {
            '<' => self.html += "&lt;",
            '&' => self.html += "&amp;",
            _ => self.html.push(letter),
        }
    }
}
