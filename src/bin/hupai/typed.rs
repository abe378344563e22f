//! Reads what the user typed, and quotes it where it is wrong.

use anyhow::{Context, Result, anyhow};
use hupai::{Hand, Rules};

pub fn read_hand(rules: Rules, text: &str) -> Result<Hand> {
    read(text, |text| Hand::parse(rules, text)).context("hand")
}

/// Runs a parser, and quotes the text from the place of an error.
pub fn read<T>(text: &str, parse: impl Fn(&str) -> Result<T, hupai::Error>) -> Result<T> {
    const QUOTED_CHARACTERS: usize = 10;
    parse(text).map_err(|error| match error.column() {
        Some(column) => {
            let quote: String = text.chars().skip(column - 1).take(QUOTED_CHARACTERS).collect();
            anyhow!("{error} (at {quote:?})")
        }
        None => error.into(),
    })
}
