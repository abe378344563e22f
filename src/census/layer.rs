//! A layer of the outer loop whose cells are numbered as they turn up.

use alloc::vec::Vec;
use core::hash::Hash;

use hashbrown::HashMap;

use crate::{
    Count,
    outer::{Number, advance},
};

/// A way into the cell `to`: from a cell of the layer before, by a count of copies or a cell of another group.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: u32,
    pub by: u32,
    pub to: u32,
}

#[derive(Clone, Default)]
pub struct Layer {
    /// The ways to reach each cell of the layer before.
    pub before: Vec<Count>,
    /// What each value of `by` multiplies them by.
    pub factors: Vec<Count>,
    pub moves: Vec<Move>,
}

/// Distinct values, numbered in the order in which they were first seen, so that no result depends on a hash.
pub struct Numbered<T> {
    pub values: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    pub fn new() -> Self {
        Numbered { values: Vec::new(), numbers: HashMap::new() }
    }

    #[inline]
    pub fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as u32 - 1
        })
    }
}

impl Layer {
    /// Fills the next layer, and gives its cells with their ways. `successors(from, reach)` calls `reach(by, cell)`
    /// for each move out of `from`.
    pub fn run<C: Copy + Eq + Hash>(
        &mut self,
        keep_moves: bool,
        mut successors: impl FnMut(usize, &mut Reach<'_, C>),
    ) -> (Vec<C>, Vec<Count>) {
        let (mut cells, mut ways) = (Numbered::new(), Vec::new());
        for from in 0..self.before.len() {
            let first = self.moves.len();
            successors(from, &mut Reach { from: from as u32, cells: &mut cells, moves: &mut self.moves });
            ways.resize(cells.values.len(), Count::ZERO);
            let moves = self.moves[first..]
                .iter()
                .map(|step| (from, self.factors[step.by as usize], step.to as usize));
            advance(&self.before, moves, &mut ways);
            if !keep_moves {
                self.moves.clear();
            }
        }
        (cells.values, ways)
    }
}

pub struct Reach<'a, C> {
    from: u32,
    cells: &'a mut Numbered<C>,
    moves: &'a mut Vec<Move>,
}

impl<C: Copy + Eq + Hash> Reach<'_, C> {
    #[inline]
    pub fn cell(&mut self, by: usize, cell: C) {
        self.moves.push(Move { from: self.from, by: by as u32, to: self.cells.number(cell) });
    }
}
