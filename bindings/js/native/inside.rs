//! What a picture of the method needs: the table, the layers of a count, and tiles as they were typed.

use hupai::{
    front_end::{self, Cell, Face, Flow},
    generator::describe_states,
    tables::{self, Table},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{convert::Answer, deal::Known, json::names, rules::rules_at};

#[wasm_bindgen]
pub fn table(rules: usize) -> String {
    let rules = rules_at(rules);
    let table = Table::exact(rules);
    let states = (0..).zip(table.transitions()).zip(describe_states(rules)).map(|((state, next), description)| {
        let forms = names(table.forms(state).map(|form| form.name()));
        json!({ "next": next, "accepts": table.accepts(state), "forms": forms, "description": description })
    });
    json!({
        "name": table.name(),
        "start": table.start(),
        "dead": table.dead_state(),
        "tape": tables::places().map(|place| place.map(|tile| tile.to_string())).collect::<Value>(),
        "states": states.collect::<Value>(),
    })
    .to_string()
}

/// Layers are many, so this writes them one cell at a time, as rows that `src/inside.ts` names.
#[wasm_bindgen]
pub fn layers(known: &Known) -> Answer {
    let flow = |&Flow { state, copies, ways, deals }: &Flow| format!("[{state},{copies},{ways},\"{deals}\"]");
    let cell = |Cell { state, tiles, deals, is_win, flows }: &Cell| {
        format!("[{state},{tiles},\"{deals}\",{is_win},{}]", joined(flows.iter().map(flow)))
    };
    let layers = front_end::layers(&known.deal()?)?;
    Ok(joined(
        layers.iter().map(|layer| format!("[\"{}\",{}]", layer.tile, joined(layer.cells.iter().map(cell)))),
    ))
}

fn joined(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

#[wasm_bindgen(js_name = readTiles)]
pub fn read_tiles(rules: usize, text: &str) -> Answer {
    let faces = front_end::read_faces(rules_at(rules), text)?;
    let of = |faces: &[Face]| {
        Value::from_iter(faces.iter().map(|it| json!({ "tile": it.tile.to_string(), "red": it.is_red })))
    };
    let melds = faces
        .melds
        .iter()
        .map(|(meld, faces)| json!({ "tiles": of(faces), "concealed": meld.is_concealed() }));
    Ok(json!({ "tiles": of(&faces.loose), "melds": melds.collect::<Value>(), "wildcards": faces.wildcards })
        .to_string())
}
