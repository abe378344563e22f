//! The outer loop that counts, with every layer kept so that it can be shown.

use std::collections::BTreeMap;

use crate::{
    deal::Deal,
    kernel::SINK,
    model::layout::{KINDS, voids},
    tiles::{
        error::{Cause, Error},
        tile::Tile,
    },
};

/// The live cells once one more kind has been read.
pub struct Layer {
    pub tile: Tile,
    pub cells: Vec<Cell>,
}

/// The deals that have read so many tiles and come to one state.
pub struct Cell {
    pub state: u16,
    pub tiles: u8,
    pub deals: u128,
    /// Only in the last layer can it be set.
    pub is_win: bool,
    pub flows: Vec<Flow>,
}

/// What came into a cell from the one of the last layer that has `state`, and `copies` fewer tiles.
pub struct Flow {
    pub state: u16,
    pub copies: u8,
    /// The ways to draw those copies.
    pub ways: u8,
    pub deals: u128,
}

/// A layer for each kind in play.
pub fn layers(deal: &Deal) -> Result<Vec<Layer>, Error> {
    let (rules, size) = deal.rules_and_size();
    if rules.has_wild() {
        // A cell would be a set of states.
        return Err(Cause::NotWithWildKinds.into());
    }
    let (tables, last_kind) = (rules.without_fifth_copy().kernel(), rules.kinds().iter().last());
    // The table knows no void suit, so the suits that have been used go along with each cell.
    let suit_of =
        |tile: Tile| voids(rules.set().has_void).iter().copied().find(|suit| suit & tile.bit() != 0);
    // So does the state in the last layer, from which kinds that are not in play may have led on.
    let start = tables.rows[rules.first_row()].start;
    let mut last = BTreeMap::from([((start, 0, 0, start), 1u128)]);
    let mut layers = Vec::new();
    for tile in Tile::all() {
        let (mut next, mut flows) = (BTreeMap::new(), BTreeMap::<_, BTreeMap<_, u128>>::new());
        let is_in_play = rules.kinds().contains(tile);
        for (&(from, tiles, used, shown), &deals) in &last {
            for copies in 0..=(size - tiles).min(4) {
                let state = tables.read(from, tile.kind(), copies);
                let used = used | suit_of(tile).filter(|_| copies > 0).unwrap_or(0);
                let is_live = state != SINK && rules.voids(used).next().is_some();
                let Some(ways) = deal.ways_to_have(tile, copies).filter(|_| is_live) else { continue };
                let (cell, deals) = ((state, tiles + copies), deals * u128::from(ways));
                *next
                    .entry((state, tiles + copies, used, if is_in_play { state } else { shown }))
                    .or_default() += deals;
                *flows.entry(cell).or_default().entry((shown, copies, ways)).or_default() += deals;
            }
        }
        last = next;
        if is_in_play {
            let end = |state| (tile.kind() + 1..KINDS).fold(state, |state, kind| tables.read(state, kind, 0));
            let cells = flows.into_iter().map(|((state, tiles), flows)| Cell {
                state,
                tiles,
                deals: flows.values().sum(),
                is_win: Some(tile) == last_kind && tiles == size && tables.automaton.accepts(end(state)),
                flows: Vec::from_iter(flows.into_iter().map(|((state, copies, ways), deals)| Flow {
                    state,
                    copies,
                    ways,
                    deals,
                })),
            });
            layers.push(Layer { tile, cells: cells.collect() });
        }
    }
    Ok(layers)
}
