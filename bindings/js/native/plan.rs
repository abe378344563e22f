//! A hand's chances over the draws to come.

use hupai::{Hand, Tile, records::PlanOptions};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::{
    answers::answer,
    callbacks::Callbacks,
    convert::{Answer, tiles},
    hand::{hand, hand_and_wall},
    numbers::optional,
};

#[wasm_bindgen]
pub fn odds(rules: usize, text: &str, seen: &JsValue, progress: Option<Function>) -> Answer {
    let (hand, callbacks) = (hand(rules, text)?, Callbacks::new(progress));
    let odds = hand.odds(&tiles(seen)?.seen(hand.rules())?, |done| callbacks.goes_on(done));
    answer(&callbacks.finish(odds)?)
}

#[wasm_bindgen(js_name = usualDraws)]
pub fn usual_draws() -> usize {
    hupai::records::USUAL_DRAWS
}

/// `value` is given a hand's text and a tile, and gives a number.
#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "they are options in JavaScript")]
pub fn plan(
    rules: usize,
    text: &str,
    seen: &JsValue,
    draws: &JsValue,
    detours: &JsValue,
    memory_limit: &JsValue,
    value: Option<Function>,
    progress: Option<Function>,
) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    let options = PlanOptions {
        draws: optional("draws", draws)?,
        detours: optional("detours", detours)?,
        memory_limit: optional("memoryLimit", memory_limit)?,
    };
    let (plan, callbacks) = (options.plan(&hand, &wall), Callbacks::new(progress));
    let plan = plan.goes_on(|done| callbacks.goes_on(done));
    let advice = match value {
        None => plan.solve(),
        Some(value) => {
            let worth = |win: &Hand, tile: Tile| {
                let ask =
                    || value.call2(&JsValue::UNDEFINED, &win.to_string().into(), &tile.to_string().into());
                let worth = (!callbacks.has_thrown()).then(|| callbacks.caught(ask())?.as_f64());
                worth.flatten().unwrap_or(0.0)
            };
            plan.solve_valued(worth)
        }
    };
    answer(&callbacks.finish(advice)?)
}
