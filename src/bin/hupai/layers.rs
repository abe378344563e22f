//! `hupai count --trace`: the outer loop, layer by layer.

use std::io::{self, Write};

use hupai::{
    Rules,
    generator::describe_states,
    records::{Cell, Layer},
};
use serde::Serialize;

use crate::{
    json::{List, Text, object},
    output::{
        Align::{Left, Right},
        Output,
    },
    text::grouped,
};

/// The text shows every cell of a game that has no more than so many.
pub const MOST_CELLS_SHOWN: usize = 400;

fn total(layer: &Layer) -> u128 {
    layer.cells.iter().map(|cell| cell.deals).sum()
}

pub fn json(layers: &[Layer]) -> impl Serialize {
    let cell = |cell: &Cell| object! { state: cell.state, tiles: cell.tiles, deals: Text(cell.deals), win: cell.is_win };
    List(layers.iter().map(move |layer| {
        object! { tile: Text(layer.tile), deals: Text(total(layer)), cells: List(layer.cells.iter().map(cell)) }
    }))
}

pub fn write(layers: &[Layer], rules: Rules, out: &mut Output) -> io::Result<()> {
    writeln!(out, "A cell holds the deals that have read so many tiles and come to one state.\n")?;
    let rows = layers
        .iter()
        .map(|layer| [layer.tile.to_string(), grouped(layer.cells.len()), grouped(total(layer))]);
    out.table([("after", Left), ("live cells", Right), ("deals", Right)], rows)?;
    if layers.iter().map(|layer| layer.cells.len()).sum::<usize>() <= MOST_CELLS_SHOWN {
        let words = describe_states(rules);
        let row = |(layer, cell): (&Layer, &Cell)| {
            let (verdict, words) =
                (if cell.is_win { "wins" } else { "" }, words[usize::from(cell.state)].clone());
            let [tile, state, tiles] =
                [layer.tile.to_string(), cell.state.to_string(), cell.tiles.to_string()];
            [tile, state, tiles, grouped(cell.deals), verdict.into(), words]
        };
        writeln!(out)?;
        out.table(
            [
                ("after", Left),
                ("state", Right),
                ("tiles", Right),
                ("deals", Right),
                ("", Left),
                ("remembers", Left),
            ],
            layers.iter().flat_map(|layer| layer.cells.iter().map(move |cell| (layer, cell))).map(row),
        )?;
    }
    writeln!(out, "\nThe wins are in the last cells that accept and have a whole hand.\n")
}
