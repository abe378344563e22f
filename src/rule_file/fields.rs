//! TOML values that know their line and their key.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};
use toml_parser::lexer::TokenKind;

use super::{error::RuleFileError, problem::Problem};

pub type Result<T> = std::result::Result<T, RuleFileError>;

#[derive(Clone)]
pub struct Field<'a> {
    text: &'a str,
    key: String,
    value: Spanned<DeValue<'a>>,
}

/// The fields of one table, by their keys in lower case.
pub struct Fields<'a> {
    table: Field<'a>,
    prefix: &'static str,
    fields: Vec<Field<'a>>,
}

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Twice what any rule file needs. `toml` allows 80 levels of brackets with 80 dots in each, which overflows a stack.
const DEEPEST: usize = 12;

/// Where the text first passes that depth, in brackets or in the dots of one key.
fn too_deep(text: &str) -> Option<usize> {
    let (mut brackets, mut dots) = (0usize, 0);
    let deep = toml_parser::Source::new(text).lex().find(|token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1)
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        brackets.max(dots) > DEEPEST
    });
    deep.map(|token| token.span().start())
}

impl<'a> Field<'a> {
    /// The whole file.
    pub fn document(text: &'a str) -> Result<Field<'a>> {
        let fault = |offset: usize, cause: Problem| {
            let line = line_at(text, offset);
            let key = text.lines().nth(line - 1).and_then(|line| line.split_once('='));
            RuleFileError::new(line, key.map_or("", |(key, _)| key.trim()), cause)
        };
        if let Some(offset) = too_deep(text) {
            return Err(fault(
                offset,
                Problem::new("TooDeep", "lists, tables and dotted keys nest at most {0} deep", &[&DEEPEST]),
            ));
        }
        let table = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(line_at(text, offset) - 1).unwrap_or_default();
            // Such a space comes with pasted text, and cannot be seen.
            let odd_space = line.chars().find(|typed| typed.is_whitespace() && !typed.is_ascii());
            let problem = match odd_space.map(|space| format!("U+{:04X}", u32::from(space))) {
                Some(space) => {
                    let message = "not valid TOML: {0}; the line has {1} in place of a plain space";
                    Problem::new("OddSpace", message, &[&error.message(), &space])
                }
                None => Problem::new("NotToml", "not valid TOML: {0}", &[&error.message()]),
            };
            fault(offset, problem)
        })?;
        Ok(Field { text, key: String::new(), value: Spanned::new(0..0, DeValue::Table(table.into_inner())) })
    }

    pub fn line(&self) -> usize {
        line_at(self.text, self.value.span().start)
    }

    pub fn fault(&self, cause: Problem) -> RuleFileError {
        RuleFileError::new(self.line(), &self.key, cause)
    }

    pub fn get<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(ValueDeserializer::from(self.value.clone()))
            .map_err(|error| self.fault(Problem::new("WrongType", "{0}", &[&error.message()])))
    }

    pub fn number(&self, range: RangeInclusive<u8>) -> Result<u8> {
        let number = self.get().ok().filter(|number| range.contains(number));
        let message = "must be a whole number from {0} to {1}, with no quotes";
        number.ok_or_else(|| self.fault(Problem::new("NotANumber", message, &[range.start(), range.end()])))
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn is_empty_list(&self) -> bool {
        self.value.get_ref().as_array().is_some_and(|items| items.is_empty())
    }

    /// The items of a list of 1 to `most`. Any other value is a list of one.
    pub fn items(&self, most: usize) -> Result<Vec<Field<'a>>> {
        let items =
            self.value.get_ref().as_array().map_or(std::slice::from_ref(&self.value), |items| &items[..]);
        if !(1..=most).contains(&items.len()) {
            let message = "has {0} entries, and the limit is 1 to {1}";
            return Err(self.fault(Problem::new("ListLength", message, &[&items.len(), &most])));
        }
        Ok(items
            .iter()
            .map(|value| Field { text: self.text, key: self.key.clone(), value: value.clone() })
            .collect())
    }

    /// The value as a table with only these keys, which are shown after `prefix`.
    pub fn table(self, prefix: &'static str, keys: &[&str]) -> Result<Fields<'a>> {
        let known = keys.join(", ");
        let table = self.value.get_ref().as_table().ok_or_else(|| {
            self.fault(Problem::new("NotATable", "must be a table, with keys out of {0}", &[&known]))
        })?;
        let mut fields: Vec<Field<'a>> = Vec::new();
        for (key, value) in table {
            let name = key.get_ref().to_lowercase().replace('-', "_");
            let field = Field { text: self.text, key: format!("{prefix}{name}"), value: value.clone() };
            if !keys.contains(&name.as_str()) {
                let key = format!("{prefix}{}", key.get_ref());
                let problem = Problem::new("UnknownKey", "unknown key; choose from {0}", &[&known]);
                return Err(Field { key, ..field }.fault(problem));
            }
            if fields.iter().any(|earlier| earlier.key == field.key) {
                return Err(field.fault(Problem::plain("KeyTwice", "given twice, in different spellings")));
            }
            fields.push(field);
        }
        Ok(Fields { table: self, prefix, fields })
    }
}

impl<'a> Fields<'a> {
    fn find(&self, key: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.key.strip_prefix(self.prefix) == Some(key))
    }

    pub fn required(&self, key: &str) -> Result<&Field<'a>> {
        self.find(key).ok_or_else(|| {
            RuleFileError::new(
                self.table.line(),
                &format!("{}{key}", self.prefix),
                Problem::plain("KeyMissing", "this key is missing"),
            )
        })
    }

    pub fn optional<T>(&self, key: &str, read: impl Fn(&Field<'a>) -> Result<T>) -> Result<Option<T>> {
        self.find(key).map(read).transpose()
    }
}
