//! The outer loop that counts, with every layer kept so that it can be shown.

use std::collections::BTreeMap;

use crate::{
    deal::Deal,
    model::{COPIES, KINDS},
    outer::{Weight, lattice::Lattice},
    tiles::{Cause, Error, Tile},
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
        return Err(Cause::NotWithWildKinds.error());
    }
    // The table knows no void suit. So each term of the count has cells of its own, which add to a sum or take from it.
    let (tables, terms) = (rules.without_fifth_copy().kernel(), Vec::from_iter(rules.void_terms(0)));
    let caps =
        |&(void, _): &(u64, bool)| core::array::from_fn(|kind| COPIES * u8::from(void >> kind & 1 == 0));
    let start = tables.rows[rules.first_row()].start;
    let lattice = Lattice::new(tables, start, size, &Vec::from_iter(terms.iter().map(caps)));

    // Kinds that are not in play have no layer. So a cell goes with the state that it came from in the last that has.
    let first =
        (0..).zip(&terms).map(|(cell, &(_, is_added))| ((cell, start), if is_added { 1 } else { -1 }));
    let (mut last, mut layers) = (BTreeMap::<(u32, u16), i128>::new(), Vec::new());
    last.extend(first);
    for tile in Tile::all() {
        let (kind, is_in_play) = (tile.kind(), rules.kinds().contains(tile));
        let mut flows = Flows::new();
        for ((from, shown), deals) in std::mem::take(&mut last) {
            for &(copies, to) in &lattice.moves[kind][from as usize] {
                let Some(ways) = deal.ways_to_have(kind, copies, Weight::Deals) else { continue };
                let (cell, deals) = (lattice.cells[kind + 1][to as usize], deals * i128::from(ways));
                *last.entry((to, if is_in_play { cell.state } else { shown })).or_default() += deals;
                *flows
                    .entry((cell.state, cell.tiles))
                    .or_default()
                    .entry((shown, copies, ways))
                    .or_default() += deals;
            }
        }
        let end = |state| (kind + 1..KINDS).fold(state, |state, kind| tables.read(state, kind, 0));
        let is_last = Some(tile) == rules.kinds().iter().last();
        let is_win = |state, tiles| is_last && tiles == size && tables.automaton.accepts(end(state));
        layers.extend(is_in_play.then(|| Layer { tile, cells: cells(flows, is_win) }));
    }
    Ok(layers)
}

/// The deals, by the state and the tiles of a cell, and then by the first three fields of a [`Flow`].
type Flows = BTreeMap<(u16, u8), BTreeMap<(u16, u8, u8), i128>>;

fn cells(flows: Flows, is_win: impl Fn(u16, u8) -> bool) -> Vec<Cell> {
    let flow =
        |((state, copies, ways), deals): (_, i128)| Flow { state, copies, ways, deals: deals.unsigned_abs() };
    let cell = |((state, tiles), flows): (_, BTreeMap<_, _>)| {
        let flows: Vec<Flow> = flows.into_iter().map(flow).collect();
        Cell {
            state,
            tiles,
            deals: flows.iter().map(|flow| flow.deals).sum(),
            is_win: is_win(state, tiles),
            flows,
        }
    };
    flows.into_iter().map(cell).collect()
}
