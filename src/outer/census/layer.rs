//! A layer of the outer loop whose cells are numbered as they turn up.

use alloc::vec::Vec;
use core::ops::Range;

use super::{TooLarge, cell::Cell};
use crate::outer::{Count, Number, Numbered};

/// The most memory for the cells of one layer, and for its moves. The largest built-in question takes a third.
const MOST_BYTES: usize = 768 << 20;

/// Refuses at once a layer whose moves alone are too many to keep.
pub fn room_for_moves(moves: u64) -> Result<(), TooLarge> {
    if moves < (MOST_BYTES / size_of::<Move>()) as u64 { Ok(()) } else { Err(TooLarge) }
}

/// A way into the cell `to`: from a cell of the layer before, by a count of copies or a cell of another group.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: u32,
    pub by: u32,
    pub to: u32,
}

#[derive(Clone)]
pub struct Layer {
    /// The ways to reach each cell of the layer before.
    pub before: Vec<Count>,
    /// What each value of `by` multiplies them by.
    pub factors: Vec<Count>,
    pub moves: Vec<Move>,
}

/// A layer that is being filled.
pub struct Filling<C> {
    layer: Layer,
    keep_moves: bool,
    pub cells: Numbered<C>,
    ways: Vec<Count>,
    targets: Vec<u32>,
}

impl<C: Cell> Filling<C> {
    pub fn new(before: Vec<Count>, factors: Vec<Count>, keep_moves: bool) -> Self {
        let cells = Numbered::with_room_for(2 * before.len());
        let layer = Layer { before, factors, moves: Vec::new() };
        Filling { layer, keep_moves, cells, ways: Vec::new(), targets: Vec::new() }
    }

    /// Makes the moves out of `from` by each of `bys`, so many `times` over. `cell(by)` is where one leads.
    #[inline(always)]
    pub fn add(
        &mut self,
        from: usize,
        bys: Range<usize>,
        times: u8,
        cell: impl Fn(usize) -> C,
    ) -> Result<(), TooLarge> {
        self.targets.clear();
        for by in bys.clone() {
            self.targets.push(self.cells.number(cell(by)));
        }
        self.ways.resize(self.cells.values.len(), Count::ZERO);
        // Both sides count one group at most, and 36 tiles have few enough subsets for `u64`.
        let product =
            |ways: u128, factor: u128| u128::from(ways as u64 * u64::from(times)) * u128::from(factor as u64);
        let (moves, before) = (bys.zip(&self.targets), self.layer.before[from]);
        for (by, &to) in moves.clone() {
            let (sum, factor) = (&mut self.ways[to as usize], self.layer.factors[by]);
            sum.deals += product(before.deals, factor.deals);
            sum.patterns += product(before.patterns, factor.patterns);
        }
        if self.keep_moves {
            self.layer.moves.extend(moves.map(|(by, &to)| Move { from: from as u32, by: by as u32, to }));
        }
        let bytes =
            self.ways.len() * (size_of::<C>() + size_of::<Count>()) + size_of_val(&self.layer.moves[..]);
        if bytes < MOST_BYTES { Ok(()) } else { Err(TooLarge) }
    }

    /// `history` holds the layers before this one.
    pub fn finish(self, mut history: Vec<Layer>) -> Unsettled<C> {
        history.extend(self.keep_moves.then_some(self.layer));
        Unsettled { cells: self.cells.values, ways: self.ways, history }
    }
}

/// The last layer of a part, before it settles.
#[derive(Clone)]
pub struct Unsettled<C> {
    pub cells: Vec<C>,
    pub ways: Vec<Count>,
    /// The layers that led here, if hands will be sampled.
    pub history: Vec<Layer>,
}
