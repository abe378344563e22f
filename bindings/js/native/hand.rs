//! What is asked of one hand, and its moves.

use hupai::{
    Call, Hand, Meld, Quad, Rules, Split, Tile, Wall,
    front_end::{self, USUAL_SPLITS, bracketed},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{Answer, Refusal, Tiles},
    json::{discard, list, names},
    numbers::optional,
    rules::rules_at,
};

pub fn hand(rules: usize, text: &str) -> Answer<Hand> {
    Ok(Hand::parse(rules_at(rules), text)?)
}

pub fn hand_and_wall(rules: usize, text: &str, seen: &JsValue) -> Answer<(Hand, Wall)> {
    let hand = hand(rules, text)?;
    Ok((hand, hand.wall(&Tiles::seen(seen, hand.rules())?)?))
}

/// The melds of some text, or one meld as its tiles.
pub fn melds(rules: Rules, tiles: &JsValue) -> Answer<Vec<Meld>> {
    let text = match Tiles::read(tiles)? {
        Tiles::Text(text) => text,
        Tiles::Counts(counts) => front_end::spelled(&counts),
    };
    Ok(hupai::parse_melds(rules, &text)?.collect())
}

#[wasm_bindgen(js_name = handText)]
pub fn hand_text(rules: usize, tiles: &JsValue) -> Answer {
    Ok(Tiles::hand(tiles, rules_at(rules))?.to_string())
}

#[wasm_bindgen(js_name = aboutHand)]
pub fn about_hand(rules: usize, text: &str) -> Answer {
    let hand = hand(rules, text)?;
    let about = json!({
        "tiles": names(hand.tiles()),
        "counts": hand.counts()[..],
        "melds": names(hand.melds().iter().copied().map(bracketed)),
        "wildcards": hand.wildcards(),
        "assumedMelds": front_end::assumed_melds(&hand),
        "mustDiscard": hand.size() % 3 == 2,
    });
    Ok(about.to_string())
}

#[wasm_bindgen]
pub fn forms(rules: usize, text: &str) -> Answer {
    let hand = hand(rules, text)?;
    Ok(names(hand.forms().map(|form| form.name())).to_string())
}

#[wasm_bindgen]
pub fn splits(rules: usize, text: &str, limit: &JsValue) -> Answer {
    let hand = hand(rules, text)?;
    let split = |split: Split| {
        let triples = split.triples().map(|tiles| tiles.map(|tile| tile.to_string()).concat());
        json!({
            "form": split.form().name(),
            "groups": split.groups().map(names).collect::<Value>(),
            "melds": names(split.melds().iter().map(ToString::to_string).chain(triples)),
            "pairs": names(split.pairs()),
            "singles": names(split.singles()),
            "wildcards": names(split.wildcards()),
        })
    };
    Ok(list(hand.splits().take(optional("limit", limit)?.unwrap_or(USUAL_SPLITS)).map(split)))
}

/// As pairs, since a rule file's name for a form is no safe key.
#[wasm_bindgen(js_name = shantenByForm)]
pub fn shanten_by_form(rules: usize, text: &str) -> Answer {
    let (hand, rules) = (hand(rules, text)?, rules_at(rules));
    Ok(list(rules.forms().filter_map(|form| Some(json!([form.name(), hand.shanten_of(form)?])))))
}

#[wasm_bindgen(js_name = isFuriten)]
pub fn is_furiten(rules: usize, text: &str, discarded: &JsValue, after: Option<String>) -> Answer<bool> {
    let (hand, discarded) = (hand(rules, text)?, Tiles::kinds("discarded", discarded)?);
    Ok(after
        .map_or(Ok(hand.is_furiten(discarded)), |tile| hand.is_furiten_after(tile.parse()?, discarded))?)
}

#[wasm_bindgen]
pub fn wall(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    Ok(Value::from_iter(hand.rules().kinds().iter().map(|tile| (tile.to_string(), wall.live(tile))))
        .to_string())
}

#[wasm_bindgen(js_name = discardsForPlayers)]
pub fn discards_for_players(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    Ok(list(front_end::discards_for_players(&hand, &wall).into_iter().map(discard)))
}

#[wasm_bindgen]
pub fn improvements(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    Ok(list(
        hand.improvements(&wall)
            .map(|it| json!({ "draw": it.draw.to_string(), "discard": discard(it.discard) })),
    ))
}

#[wasm_bindgen]
pub fn quads(rules: usize, text: &str, seen: &JsValue) -> Answer {
    let (hand, wall) = hand_and_wall(rules, text, seen)?;
    Ok(list(hand.quads(&wall).map(|Quad { meld, shanten, useful, live, .. }| {
        json!({
            "meld": meld.to_string(),
            "concealed": meld.is_concealed(),
            "shanten": shanten,
            "useful": names(useful),
            "live": live,
        })
    })))
}

#[wasm_bindgen]
pub fn calls(rules: usize, text: &str, tile: &str, seen: &JsValue) -> Answer {
    let hand = hand(rules, text)?;
    let (all, _) = front_end::calls(&hand, tile.parse()?, &Tiles::seen(seen, hand.rules())?)?;
    let call = |call: Call| {
        json!({
            "meld": call.meld.to_string(),
            "shanten": call.shanten,
            "discard": call.discard.map(discard),
            "useful": names(call.useful),
            "live": call.live,
            "forbidden": names(call.forbidden),
            "allowedDiscard": call.allowed_discard.map(discard),
        })
    };
    let calls = json!({
        "wins": all.wins,
        "shanten": all.shanten,
        "useful": names(all.useful),
        "live": all.live,
        "calls": all.iter().map(call).collect::<Value>(),
    });
    Ok(calls.to_string())
}

/// The hand after the move that has this name in `src/hand.ts`.
#[wasm_bindgen]
pub fn moved(rules: usize, text: &str, name: &str, tile: &str, meld: &JsValue) -> Answer {
    let (mut hand, tile) = (hand(rules, text)?, tile.parse::<Tile>()?);
    match name {
        "draw" => hand.draw(tile)?,
        "discard" => hand.discard(tile)?,
        "declareQuad" => hand.declare_quad(tile)?,
        "addToTriplet" => hand.add_to_triplet(tile)?,
        _ => match melds(hand.rules(), meld)?[..] {
            [meld] => hand.call(meld, tile)?,
            _ => return Err(Refusal::new("Notation", "expected exactly one meld")),
        },
    }
    Ok(hand.to_string())
}
