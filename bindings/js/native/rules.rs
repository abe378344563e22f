//! Rules, each known to JavaScript by a number. Equal rules get one number, so the list stays short.

use std::cell::RefCell;

use hupai::Rules;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, Refusal, switches};

thread_local! {
    static KNOWN: RefCell<Vec<Rules>> = const { RefCell::new(Vec::new()) };
}

#[inline]
pub fn rules_at(number: usize) -> Rules {
    KNOWN.with_borrow(|known| known[number])
}

fn number_of(rules: Rules) -> usize {
    KNOWN.with_borrow_mut(|known| {
        known.iter().position(|&other| other == rules).unwrap_or_else(|| {
            known.push(rules);
            known.len() - 1
        })
    })
}

/// The default rules, if there is no name.
#[wasm_bindgen(js_name = rulesNamed)]
pub fn rules_named(name: Option<String>) -> Answer<usize> {
    Ok(number_of(name.map_or(Ok(Rules::default()), |name| name.parse())?))
}

#[wasm_bindgen]
pub fn switched(
    rules: usize,
    void: Option<String>,
    wild: &JsValue,
    fifth_copy: Option<bool>,
) -> Answer<usize> {
    let switches = switches(void, wild, fifth_copy)?;
    let with_fifth_copy = |rules: Rules| match cfg!(feature = "whole") {
        true => Ok(rules.with_fifth_copy()?),
        false => Err(Refusal::new("Rules", "hupai/lite has no tables for the fifth copy: import hupai")),
    };
    switches.on_by(rules_at(rules), with_fifth_copy).map(number_of)
}

#[cfg(feature = "whole")]
mod whole {
    use hupai::records::{self, Value};

    use super::*;
    use crate::answers::answer;

    #[wasm_bindgen]
    pub fn compile(text: &str) -> Answer<usize> {
        Ok(number_of(records::compile_text(text)?))
    }

    /// So many bytes of a file tell whether it is too long.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read() -> usize {
        records::RULE_FILE_BYTES_TO_READ
    }

    #[wasm_bindgen(js_name = isPath)]
    pub fn is_path(name: &str) -> bool {
        records::is_path(name)
    }

    #[wasm_bindgen(js_name = ruleSets)]
    pub fn rule_sets() -> Answer {
        answer(Value::list(Rules::all().map(Rules::name)))
    }

    #[wasm_bindgen(js_name = aboutRules)]
    pub fn about_rules(rules: usize) -> Answer {
        answer(records::about_rules(rules_at(rules)))
    }
}
