//! Whole numbers on their way in.

use wasm_bindgen::prelude::*;

use crate::convert::{Answer, Refusal};

/// A number or a `BigInt` in the range of `N`, or `None` if it was left out. Nothing is rounded or cut down.
pub fn optional<N: TryFrom<i128>>(name: &str, value: &JsValue) -> Answer<Option<N>> {
    (!value.is_undefined()).then(|| whole(name, value)).transpose()
}

pub fn whole<N: TryFrom<i128>>(name: &str, value: &JsValue) -> Answer<N> {
    let number = match value.as_f64() {
        Some(number) => js_sys::Number::is_safe_integer(value).then_some(number as i128),
        None => i128::try_from(value.clone()).ok(),
    };
    let in_range = number.and_then(|number| N::try_from(number).ok());
    in_range.ok_or_else(|| {
        Refusal::new("OutOfRange", format_args!("{name} is out of range, or not a whole number"))
            .with("code", "NotWhole")
    })
}
