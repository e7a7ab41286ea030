//! The `key: value` lines of front matter and of a page's fenced blocks.

use crate::error::{ParseError, Result};

#[derive(Debug, Default, PartialEq)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    /// An indented line continues the previous value. A key may occur more than once.
    pub fn parse(text: &str, keys: &'static [&'static str]) -> Result<Settings> {
        let mut entries: Vec<(String, String)> = Vec::new();
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match (line.split_once(':'), entries.last_mut()) {
                (_, Some((_, value))) if line.starts_with([' ', '\t']) => {
                    value.extend([" ", line.trim()]);
                }
                (Some((key, value)), _) if keys.contains(&key) => {
                    entries.push((key.into(), value.trim().into()));
                }
                _ => return Err(ParseError::UnknownKey { line: line.into(), keys }),
            }
        }
        Ok(Settings(entries))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn get_all(&self, key: &str) -> Vec<&str> {
        self.iter().filter(|entry| entry.0 == key).map(|entry| entry.1).collect()
    }

    /// The last value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.get_all(key).pop()
    }

    pub fn require(&self, key: &'static str) -> Result<&str> {
        self.get(key).ok_or(ParseError::MissingKey { key })
    }

    /// The comma-separated items of the value of `key`. "none" is an empty list.
    pub fn get_list(&self, key: &str) -> Option<Vec<&str>> {
        Some(self.get(key)?.split(',').map(str::trim).filter(|item| *item != "none").collect())
    }
}

/// Splits `left | right`.
pub fn split_pair(value: &str) -> Result<(&str, &str)> {
    let (left, right) = value
        .split_once('|')
        .ok_or_else(|| ParseError::MissingSeparator { value: value.into() })?;
    Ok((left.trim(), right.trim()))
}
