//! `hupai generate`, in a module of its own so that nobody else downloads it.

use hupai::{
    Rules,
    generator::{Need, RuleFile, Standalone},
};
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, switches};

/// The rules are a built-in name, or else the text of a `file`. It gives the name of the source file, and its text.
#[wasm_bindgen]
pub fn generate(
    language: &str,
    rules: Option<String>,
    file: Option<String>,
    void: Option<String>,
    wild: &JsValue,
    fifth_copy: Option<bool>,
) -> Answer<Vec<String>> {
    let needs =
        if fifth_copy == Some(true) { &[Need::Distance, Need::FifthCopy][..] } else { &[Need::Distance] };
    let rules = match file {
        Some(text) => text.parse::<RuleFile>()?.only(needs).compile()?,
        None => rules.map_or(Ok(Rules::default()), |name| name.parse())?,
    };
    let file = Standalone::new(switches(void, wild, fifth_copy)?.on(rules)?, language.parse()?);
    Ok(vec![file.file_name(), file.to_source()])
}
