//! A hand's chances over the draws to come.

use hupai::{Hand, Tile, front_end::PlanOptions};
use js_sys::Function;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    callbacks::Callbacks,
    convert::{Answer, Tiles},
    hand::{hand, hand_and_wall},
    json::{big, fraction},
    numbers::optional,
};

#[wasm_bindgen]
pub fn odds(rules: usize, text: &str, seen: &JsValue, progress: Option<Function>) -> Answer {
    let (hand, callbacks) = (hand(rules, text)?, Callbacks::new(progress));
    let odds = hand.odds_while(&Tiles::seen(seen, hand.rules())?, |done| callbacks.goes_on(done));
    let odds = callbacks.finish(odds)?;
    let by_draw = odds.by_draw().map(|it| {
        json!({ "draws": it.draws(), "wins": big(it.wins()), "total": big(it.total()), "probability": it.probability() })
    });
    let odds = json!({
        "wall": odds.wall(),
        "byDraw": by_draw.collect::<Value>(),
        "expectedDraws": odds.expected_draws().as_ref().map(fraction),
    });
    Ok(odds.to_string())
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
        ..PlanOptions::default()
    };
    let (plan, callbacks) = (options.plan(&hand, &wall), Callbacks::new(progress));
    let goes_on = |done| callbacks.goes_on(done);
    let advice = match value {
        None => plan.solve_while(goes_on),
        Some(value) => {
            let worth = |win: &Hand, tile: Tile| {
                let ask =
                    || value.call2(&JsValue::UNDEFINED, &win.to_string().into(), &tile.to_string().into());
                let worth = (!callbacks.has_thrown()).then(|| callbacks.caught(ask())?.as_f64());
                worth.flatten().unwrap_or(0.0)
            };
            plan.solve_valued_while(worth, goes_on)
        }
    };
    let advice = callbacks.finish(advice)?;
    let discards = advice.discards().iter().map(
        |it| json!({ "tile": it.tile.to_string(), "shanten": it.shanten, "win": it.win, "ready": it.ready }),
    );
    let advice = json!({
        "win": advice.chance(),
        "ready": advice.ready(),
        "discards": discards.collect::<Value>(),
        "draws": advice.draws(),
        "detours": advice.detours(),
        "hasWon": advice.has_won(),
        "isNarrowed": advice.is_narrowed(),
    });
    Ok(advice.to_string())
}
