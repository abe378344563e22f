//! The plain loop's two layers, on the stack. Each holds only the cells that some hand reaches.

use super::number::Number;
use crate::model::automaton::MOST_CELLS;

/// The hands that have read so many tiles and come to one state.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell {
    pub state: u16,
    pub tiles: u8,
}

struct Layer<'a, N> {
    cells: &'a mut [Cell],
    ways: &'a mut [N],
}

pub(super) struct Layers<'a, N> {
    last: Layer<'a, N>,
    next: Layer<'a, N>,
    filled: usize,
    /// A hash table of indexes into `next`. Its length is a power of two.
    slots: &'a mut [u16],
}

const FREE: u16 = u16::MAX;

type Work<'a, N> = &'a mut dyn FnMut(&mut Layers<'_, N>);

impl<N: Number> Layers<'_, N> {
    /// Runs `work` on layers of at least `width` cells, in the smallest stack frame that has the room.
    pub fn with_room(width: usize, work: Work<'_, N>) {
        match width {
            ..=176 => Self::in_frame::<{ 2 * 176 }, 512>(work),
            177..=288 => Self::in_frame::<{ 2 * 288 }, 512>(work),
            289..=768 => Self::in_frame::<{ 2 * 768 }, 2048>(work),
            769..=3072 => Self::in_frame::<{ 2 * 3072 }, 8192>(work),
            _ => Self::in_frame::<{ 2 * MOST_CELLS }, 32_768>(work),
        }
    }

    #[inline(never)]
    fn in_frame<const CELLS: usize, const SLOTS: usize>(work: Work<'_, N>) {
        Self::in_halves(
            &mut [Cell { state: 0, tiles: 0 }; CELLS],
            &mut [N::ZERO; CELLS],
            &mut [FREE; SLOTS],
            work,
        );
    }

    /// One copy serves every size of frame.
    #[inline(never)]
    fn in_halves(cells: &mut [Cell], ways: &mut [N], slots: &mut [u16], work: Work<'_, N>) {
        let width = cells.len() / 2;
        let ((last_cells, cells), (last_ways, ways)) = (cells.split_at_mut(width), ways.split_at_mut(width));
        let (last, next) = (Layer { cells: last_cells, ways: last_ways }, Layer { cells, ways });
        work(&mut Layers { last, next, filled: 0, slots });
    }

    /// The number for `cell` in the layer that is being filled.
    #[inline]
    pub fn next(&mut self, cell: Cell) -> &mut N {
        let mut slot = usize::from(cell.state) * 3 + usize::from(cell.tiles) * 101;
        loop {
            slot &= self.slots.len() - 1;
            if self.slots[slot] == FREE {
                self.slots[slot] = self.filled as u16;
                (self.next.cells[self.filled], self.next.ways[self.filled]) = (cell, N::ZERO);
                self.filled += 1;
            }
            let index = usize::from(self.slots[slot]);
            if self.next.cells[index] == cell {
                return &mut self.next.ways[index];
            }
            slot += 1;
        }
    }

    /// Makes the layer that was being filled the last one, and gives how many cells it has.
    pub fn turn(&mut self) -> usize {
        core::mem::swap(&mut self.last, &mut self.next);
        self.slots.fill(FREE);
        core::mem::take(&mut self.filled)
    }

    pub fn last(&self, index: usize) -> (Cell, N) {
        (self.last.cells[index], self.last.ways[index])
    }
}
