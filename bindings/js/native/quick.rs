//! The questions that `hupai/lite` has too.

use std::cell::RefCell;

use hupai::{Counts, Hand};
use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{Answer, tiles},
    rules::rules_at,
};

// As `Question` in `src/quick.ts`.
const IS_WIN: u8 = 0;
const SHANTEN: u8 = 1;
const USEFUL: u8 = 2;

/// Each answer fits a double: a set of kinds has 34 bits.
#[inline(never)]
fn answer(hand: &Hand, question: u8) -> f64 {
    match question {
        IS_WIN => u8::from(hand.is_win()).into(),
        // One copy of the code serves both.
        SHANTEN | USEFUL => {
            let (shanten, useful) = hand.shanten_and_useful();
            if question == SHANTEN { shanten.into() } else { useful.bits() as f64 }
        }
        _ if cfg!(feature = "whole") => hand.spare().bits() as f64,
        _ => f64::NAN,
    }
}

#[wasm_bindgen]
pub fn ask(rules: usize, question: u8, hand: &JsValue) -> Answer<f64> {
    Ok(answer(&tiles(hand)?.one_hand(rules_at(rules))?, question))
}

/// Whole words, so that JavaScript can write four counts at a time.
#[repr(C, align(4))]
struct Room(Counts);

thread_local! {
    static ROOM: RefCell<Room> = const { RefCell::new(Room([0; 34])) };
}

/// Where JavaScript writes the counts for `ask_of_counts`. The view is emptied whenever the memory grows.
#[wasm_bindgen(js_name = roomForCounts)]
pub fn room_for_counts() -> Uint8Array {
    let memory = wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer();
    Uint8Array::new_with_byte_offset_and_length(
        &memory,
        ROOM.with(RefCell::as_ptr) as u32,
        size_of::<Room>() as u32,
    )
}

/// `ask` with nothing to allocate or copy. NaN means that `ask` will refuse the counts.
#[wasm_bindgen(js_name = askOfCounts)]
pub fn ask_of_counts(rules: usize, question: u8) -> f64 {
    ROOM.with_borrow(|Room(counts)| match question {
        SHANTEN => hot::shanten(rules_at(rules), counts),
        _ => Hand::new(rules_at(rules), counts).map_or(f64::NAN, |hand| answer(&hand, question)),
    })
}

/// Four numbers for each discard: its kind, the shanten, the useful kinds and their live copies.
#[wasm_bindgen]
pub fn discards(rules: usize, hand: &JsValue, seen: &JsValue) -> Answer<Vec<f64>> {
    let hand = tiles(hand)?.one_hand(rules_at(rules))?;
    let wall = hand.wall(&tiles(seen)?.seen(hand.rules())?)?;
    #[cfg(feature = "whole")]
    let discards = hand.discards(&wall);
    #[cfg(not(feature = "whole"))]
    let discards = hupai::records::discards_without_their_table(&hand, &wall);
    Ok(discards
        .flat_map(|it| [it.tile.kind() as f64, it.shanten.into(), it.useful.bits() as f64, it.live as f64])
        .collect())
}
