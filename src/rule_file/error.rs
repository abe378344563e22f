//! A mistake in a rule file.

use std::{error::Error, fmt};

use super::problem::Problem;

/// A rule file that was refused. Its message names the line, the key and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFileError {
    line: usize,
    key: String,
    problem: Problem,
}

impl RuleFileError {
    pub(super) fn new(line: usize, key: &str, mut problem: Problem) -> RuleFileError {
        problem.message = shown(&problem.message, 240);
        problem.values.iter_mut().for_each(|(_, value)| *value = shown(value, 240));
        RuleFileError { line, key: shown(key, 40), problem }
    }

    /// The line at fault, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The name of its cause, and the values in its message. The key at fault is among them.
    #[doc(hidden)]
    pub fn code_and_values(&self) -> (String, Vec<(&'static str, String)>) {
        let values = self.problem.values.iter().cloned().chain([("key", self.key.clone())]);
        (self.problem.code.clone(), values.collect())
    }
}

/// Text that may quote the file: at most `most` characters from its two ends, with none that could steer a terminal.
fn shown(text: &str, most: usize) -> String {
    let escaped =
        |typed: char| if is_plain(typed) { typed.to_string() } else { typed.escape_debug().to_string() };
    let letters: Vec<char> = text.chars().map(escaped).collect::<String>().chars().collect();
    if letters.len() <= most {
        return String::from_iter(letters);
    }
    let [head, tail] = [&letters[..most / 2], &letters[letters.len() - most / 2..]].map(String::from_iter);
    format!("{head}…{tail}")
}

/// Whether a character prints as itself, and changes nothing around it.
pub(super) fn is_plain(typed: char) -> bool {
    !typed.is_control()
        && !matches!(typed, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Display for RuleFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.key.as_str() {
            "" => write!(f, "line {}: {}", self.line, self.problem.message),
            key => write!(f, "line {}: {key}: {}", self.line, self.problem.message),
        }
    }
}

impl Error for RuleFileError {}
