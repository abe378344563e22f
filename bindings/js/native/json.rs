//! Answers on their way out.

use std::fmt::Display;

use hupai::{Discard, Fraction};
use serde_json::{Value, json};

/// A number that `src/native.ts` makes into a `BigInt`.
pub fn big(number: impl Display) -> Value {
    json!({ "bigint": number.to_string() })
}

pub fn fraction(fraction: &Fraction) -> Value {
    json!({ "numerator": big(fraction.numerator()), "denominator": big(fraction.denominator()) })
}

pub fn names<T: Display>(items: impl IntoIterator<Item = T>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn discard(Discard { tile, shanten, useful, live, .. }: Discard) -> Value {
    json!({ "tile": tile.to_string(), "shanten": shanten, "useful": names(useful), "live": live })
}

pub fn list(items: impl IntoIterator<Item = Value>) -> String {
    Value::from_iter(items).to_string()
}
