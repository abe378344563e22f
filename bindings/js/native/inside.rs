//! What a picture of the method needs: the table, the layers of a count, and tiles as they were typed.

use hupai::records::{self, Cell, Flow};
use wasm_bindgen::prelude::*;

use crate::{answers::answer, convert::Answer, deal::Known, rules::rules_at};

#[wasm_bindgen]
pub fn table(rules: usize) -> Answer {
    answer(records::exact_table(rules_at(rules)))
}

#[wasm_bindgen(js_name = startOf)]
pub fn start_of(rules: usize, text: &str) -> Answer<u16> {
    Ok(records::start_of(&crate::hand::hand(rules, text)?))
}

/// Layers are many, so this writes them one cell at a time, as rows that `src/inside.ts` names.
#[wasm_bindgen]
pub fn layers(known: &Known) -> Answer<String> {
    let flow = |&Flow { state, copies, ways, deals }: &Flow| format!("[{state},{copies},{ways},\"{deals}\"]");
    let cell = |Cell { state, tiles, deals, is_win, flows }: &Cell| {
        format!("[{state},{tiles},\"{deals}\",{is_win},{}]", joined(flows.iter().map(flow)))
    };
    let layers = records::layers(&known.deal()?)?;
    Ok(joined(
        layers.iter().map(|layer| format!("[\"{}\",{}]", layer.tile, joined(layer.cells.iter().map(cell)))),
    ))
}

fn joined(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

#[wasm_bindgen(js_name = readTiles)]
pub fn read_tiles(rules: usize, text: &str) -> Answer {
    answer(records::read_faces(rules_at(rules), text)?)
}
