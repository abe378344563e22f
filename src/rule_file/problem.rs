//! What can be wrong in a rule file. Each has a code, so that a front end can word it in another language.

use std::fmt::Display;

use crate::tiles::{Error, Place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: String,
    pub message: String,
    /// What stands in the message for each of its placeholders.
    pub values: Vec<(&'static str, String)>,
}

impl Problem {
    /// The `message` has `{0}` and `{1}` for the values.
    pub fn new(code: &str, message: &str, values: &[&dyn Display]) -> Problem {
        let values: Vec<(&str, String)> =
            ["0", "1"].into_iter().zip(values.iter().map(ToString::to_string)).collect();
        let filled = |(index, piece): (usize, &str)| {
            let value = values.iter().find(|(name, _)| index % 2 == 1 && *name == piece);
            value.map_or(piece, |(_, value)| value).to_owned()
        };
        Problem {
            code: code.into(),
            message: message.split(['{', '}']).enumerate().map(filled).collect(),
            values,
        }
    }

    pub fn plain(code: &str, message: &str) -> Problem {
        Problem::new(code, message, &[])
    }

    pub fn too_large() -> Problem {
        Problem::plain("TableTooLarge", "the table of these wins is too large: use fewer or simpler forms")
    }

    /// With more in its message, which another language can do without.
    pub fn between(self, before: &str, after: &str) -> Problem {
        Problem { message: [before, &self.message, after].concat(), ..self }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let (code, values) = error.code_and_values();
        Problem { code, message: error.at(Place::Nowhere).to_string(), values }
    }
}

impl Error {
    /// The name of its cause, and what stands for each placeholder of that cause's message.
    #[doc(hidden)]
    pub fn code_and_values(&self) -> (String, Vec<(&'static str, String)>) {
        let value = |placeholder: &'static str| {
            let mut text = String::new();
            _ = self.write_value(&mut text, placeholder, &crate::tiles::IN_RUST);
            (placeholder, text)
        };
        let placeholders = self.cause.message().split(['{', '}']).skip(1).step_by(2);
        (format!("{:?}", self.cause), placeholders.map(value).collect())
    }
}
