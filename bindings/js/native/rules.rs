//! Rules, each known to JavaScript by a number. Equal rules get one number, so the list stays short.

use std::cell::RefCell;

use hupai::Rules;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, Refusal, Tiles};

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

/// A switch that is left out stays as it is.
#[wasm_bindgen]
pub fn switched(
    rules: usize,
    void: Option<String>,
    wild: &JsValue,
    fifth_copy: Option<bool>,
) -> Answer<usize> {
    let mut rules = rules_at(rules);
    if let Some(suit) = void {
        rules = rules.with_void(suit.parse()?)?;
    }
    if !wild.is_undefined() {
        rules = rules.with_wild(Tiles::kinds("wild", wild)?)?;
    }
    Ok(number_of(match fifth_copy {
        Some(true) if cfg!(feature = "whole") => rules.with_fifth_copy()?,
        Some(true) => {
            return Err(Refusal::new("Rules", "hupai/lite has no tables for the fifth copy: import hupai"));
        }
        Some(false) => rules.without_fifth_copy(),
        None => rules,
    }))
}

#[cfg(feature = "whole")]
mod whole {
    use std::collections::BTreeMap;

    use hupai::{Suit, front_end, generator::RuleFile};
    use serde_json::json;

    use super::*;
    use crate::json::names;

    /// Tables are never freed, so each file is compiled once.
    #[wasm_bindgen]
    pub fn compile(text: String) -> Answer<usize> {
        thread_local! {
            static COMPILED: RefCell<BTreeMap<String, usize>> = const { RefCell::new(BTreeMap::new()) };
        }
        if let Some(number) = COMPILED.with_borrow(|compiled| compiled.get(&text).copied()) {
            return Ok(number);
        }
        let rules = text.parse::<RuleFile>().and_then(|file| file.compile());
        let number =
            number_of(rules.map_err(|error| Refusal::new("RuleFile", &error).with("line", error.line()))?);
        COMPILED.with_borrow_mut(|compiled| compiled.insert(text, number));
        Ok(number)
    }

    /// So many bytes of a file tell whether it is too long.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read() -> usize {
        front_end::RULE_FILE_BYTES_TO_READ
    }

    #[wasm_bindgen(js_name = isPath)]
    pub fn is_path(name: &str) -> bool {
        front_end::is_path(name)
    }

    #[wasm_bindgen(js_name = ruleSets)]
    pub fn rule_sets() -> String {
        names(Rules::all().map(Rules::name)).to_string()
    }

    #[wasm_bindgen(js_name = aboutRules)]
    pub fn about_rules(rules: usize) -> String {
        let rules = rules_at(rules);
        json!({
            "name": rules.name(),
            "kinds": names(rules.kinds()),
            "forms": names(rules.forms().map(|form| form.name())),
            "winSize": rules.win_size(),
            "takesVoid": rules.with_void(Suit::Man).is_ok(),
            "void": rules.void().map(|suit| suit.to_string()),
            "wild": names(rules.wild()),
            "fifthCopy": rules.has_fifth_copy(),
            "text": rules.to_string(),
        })
        .to_string()
    }
}
