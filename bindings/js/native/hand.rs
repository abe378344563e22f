//! What is asked of one hand, and its moves.

use hupai::{
    Hand, Tile, Wall,
    records::{self, Splits, Value},
};
use wasm_bindgen::prelude::*;

use crate::{
    answers::answer,
    convert::{Answer, tiles},
    numbers::optional,
    rules::rules_at,
};

pub fn hand(rules: usize, text: &str) -> Answer<Hand> {
    Ok(Hand::parse(rules_at(rules), text)?)
}

pub fn hand_and_wall(rules: usize, text: &str, seen: &JsValue) -> Answer<(Hand, Wall)> {
    let hand = hand(rules, text)?;
    Ok((hand, hand.wall(&tiles(seen)?.seen(hand.rules())?)?))
}

#[wasm_bindgen(js_name = handText)]
pub fn hand_text(rules: usize, hand: &JsValue) -> Answer<String> {
    Ok(tiles(hand)?.hand(rules_at(rules))?.to_string())
}

#[wasm_bindgen(js_name = aboutHand)]
pub fn about_hand(rules: usize, text: &str) -> Answer {
    answer(records::about_hand(&hand(rules, text)?))
}

#[wasm_bindgen]
pub fn forms(rules: usize, text: &str) -> Answer {
    answer(Value::list(hand(rules, text)?.forms()))
}

#[wasm_bindgen]
pub fn splits(rules: usize, text: &str, limit: &JsValue) -> Answer {
    answer(Value::list(Splits::of(&hand(rules, text)?, optional("limit", limit)?).first))
}

#[wasm_bindgen(js_name = shantenByForm)]
pub fn shanten_by_form(rules: usize, text: &str) -> Answer {
    answer(Value::by_name(records::shanten_by_form(&hand(rules, text)?)))
}

#[wasm_bindgen(js_name = isFuriten)]
pub fn is_furiten(rules: usize, text: &str, discarded: &JsValue, after: Option<String>) -> Answer<bool> {
    let (hand, discarded) = (hand(rules, text)?, tiles(discarded)?.kinds(&["discarded"])?);
    Ok(after
        .map_or(Ok(hand.is_furiten(discarded)), |tile| hand.is_furiten_after(tile.parse()?, discarded))?)
}

#[wasm_bindgen]
pub fn wall(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    answer(Value::by_name(hand.rules().kinds().iter().map(|tile| (tile, wall.live(tile)))))
}

#[wasm_bindgen]
pub fn improvements(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    answer(Value::list(hand.improvements(&wall)))
}

#[wasm_bindgen]
pub fn quads(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    answer(Value::list(hand.quads(&wall)))
}

#[wasm_bindgen]
pub fn calls(rules: usize, text: &str, tile: &str, seen: &JsValue) -> Answer {
    let hand = hand(rules, text)?;
    answer(records::calls(&hand, tile.parse()?, &tiles(seen)?.seen(hand.rules())?)?.0)
}

/// The hand after the move that has this name in `src/hand.ts`.
#[wasm_bindgen]
pub fn moved(rules: usize, text: &str, name: &str, tile: &str, meld: &JsValue) -> Answer<String> {
    let (mut hand, tile) = (hand(rules, text)?, tile.parse::<Tile>()?);
    match name {
        "draw" => hand.draw(tile)?,
        "discard" => hand.discard(tile)?,
        "declareQuad" => hand.declare_quad(tile)?,
        "addToTriplet" => hand.add_to_triplet(tile)?,
        _ => hand.call(tiles(meld)?.meld(hand.rules())?, tile)?,
    }
    Ok(hand.to_string())
}
