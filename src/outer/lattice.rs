//! The cells and the moves of the kernel's outer loop, written down for those who must come back to them.

use alloc::{vec, vec::Vec};

use super::Numbered;
use crate::{
    kernel::{KINDS, SINK, Tables},
    model::Forms,
    tiles::Counts,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    /// Which of the caps its hands keep to.
    caps: usize,
    pub state: u16,
    pub tiles: u8,
}

pub(crate) struct Lattice {
    /// The cells before each kind, and those after the last. There is a first cell for each of the caps.
    pub cells: Vec<Vec<Cell>>,
    /// By kind and cell: each number of copies that can be read, and the cell that it leads to.
    pub moves: Vec<Vec<Vec<(u8, u32)>>>,
}

impl Lattice {
    /// For hands of up to `size` tiles. Each of `caps` has the most copies of each kind, for one sort of hand.
    pub fn new(table: &Tables, start: u16, size: u8, caps: &[Counts]) -> Lattice {
        let first = (0..caps.len()).map(|caps| Cell { caps, state: start, tiles: 0 });
        let mut lattice = Lattice { cells: vec![first.collect()], moves: Vec::new() };
        let cap = |cell: &Cell, kind: usize| caps[cell.caps][kind].min(size - cell.tiles);
        for kind in 0..KINDS {
            let mut next = Numbered::new();
            let moves = |&cell: &Cell| {
                let read = |copies| Cell {
                    state: table.read(cell.state, kind, copies),
                    tiles: cell.tiles + copies,
                    ..cell
                };
                let onward = (0..=cap(&cell, kind)).map(|copies| (copies, read(copies)));
                onward
                    .filter(|(_, to)| to.state != SINK)
                    .map(|(copies, to)| (copies, next.number(to)))
                    .collect()
            };
            lattice.moves.push(lattice.cells[kind].iter().map(moves).collect());
            lattice.cells.push(next.values);
        }
        lattice
    }

    /// Drops the moves that lead to no win of `size` tiles, and gives the forms in which each last cell wins.
    pub fn keep_the_ways_to_win(&mut self, table: &Tables, size: u8) -> Vec<Forms> {
        let won =
            |cell: &Cell| if cell.tiles == size { Forms(table.forms_at(cell.state)) } else { Forms::NONE };
        let forms: Vec<Forms> = self.cells[KINDS].iter().map(won).collect();
        let mut can_win: Vec<bool> = forms.iter().map(|&forms| forms != Forms::NONE).collect();
        for layer in self.moves.iter_mut().rev() {
            layer.iter_mut().for_each(|moves| moves.retain(|&(_, to)| can_win[to as usize]));
            can_win = layer.iter().map(|moves| !moves.is_empty()).collect();
        }
        forms
    }
}
