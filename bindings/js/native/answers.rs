//! The crate's records as JavaScript values.

use hupai::{BigUint, records::Value};
use js_sys::{Array, Map, Object};
use wasm_bindgen::prelude::*;

use crate::convert::Answer;

pub fn answer(value: impl Into<Value>) -> Answer {
    Ok(converted(&value.into()))
}

fn converted(value: &Value) -> JsValue {
    match value {
        Value::Nothing => JsValue::NULL,
        Value::Truth(truth) => (*truth).into(),
        Value::Integer(number) => (*number as f64).into(),
        Value::Count(count) => big(count),
        Value::Real(number) => (*number).into(),
        Value::Fraction(fraction) => object(
            &mut [("numerator", fraction.numerator()), ("denominator", fraction.denominator())]
                .into_iter()
                .map(|(key, number)| (key.into(), big(number))),
        ),
        Value::Text(text) => text.into(),
        Value::Tile(tile) => tile.to_string().into(),
        Value::Kinds(kinds) => Array::from_iter(kinds.iter().map(|tile| converted(&tile.into()))).into(),
        Value::Tuple(items) | Value::List(items) => Array::from_iter(items.iter().map(converted)).into(),
        Value::ByName(entries) => {
            object(&mut entries.iter().map(|(name, value)| (name.into(), converted(value))))
        }
        Value::ByNumber(entries) => {
            let map = Map::new();
            entries
                .iter()
                .for_each(|(number, value)| _ = map.set(&(*number as f64).into(), &converted(value)));
            map.into()
        }
        Value::Record(_, fields) => {
            object(&mut fields.iter().map(|(key, value)| (camel_case(key).into(), converted(value))))
        }
    }
}

fn big(number: &BigUint) -> JsValue {
    JsValue::bigint_from_str(&number.to_string())
}

/// `fromEntries` makes own properties, even of a form that a rule file calls `__proto__`.
fn object(entries: &mut dyn Iterator<Item = (JsValue, JsValue)>) -> JsValue {
    let entries = Array::from_iter(entries.map(|(key, value)| Array::of2(&key, &value)));
    Object::from_entries(&entries).expect("each entry is a pair").into()
}

fn camel_case(key: &str) -> String {
    let mut words = key.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}
