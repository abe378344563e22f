//! The arithmetic of the recurrence, and the numbers of all rows.
//!
//! Entry `u` of a hand that has kept `j` tiles is for `j + u` draws made, so a hand and those that it leads to line up.
//! Rows are stored in `f32` and added up in `f64`, so that the order of a sum leaves next to no trace.

use alloc::vec::Vec;

use super::{Keep, Row, Stage};

/// The chances to win and to be ready.
type Entry = [f32; 2];

/// Rows are padded to so many entries, so that no loop has a tail.
const BLOCK: usize = 4;
pub const LONGEST: usize = 32;
const ROWS_TO_GROW_BY: usize = 512;

pub struct Store {
    blocks: Vec<[Entry; BLOCK]>,
    blocks_in_row: usize,
    count: usize,
    /// From this entry on, too few draws are left for any chance.
    entries: usize,
    draws: usize,
    /// By draws made, the chance of one physical tile.
    per_tile: [f64; LONGEST],
}

impl Store {
    pub fn new(wall: usize, draws: usize, need: u8) -> Store {
        let entries = (draws + 2).saturating_sub(need.into()).max(1);
        let (blocks_in_row, count) = (entries.div_ceil(BLOCK), Row::FIRST_MADE.place());
        let per_tile = core::array::from_fn(|made| 1.0 / wall.saturating_sub(made).max(1) as f64);
        let mut blocks = Vec::with_capacity((count + ROWS_TO_GROW_BY) * blocks_in_row);
        blocks.resize(count * blocks_in_row, [[0.0; 2]; BLOCK]);
        let mut store = Store { blocks, blocks_in_row, count, entries, draws, per_tile };
        store.set(Row::WON, &[[1.0; 2]; LONGEST]);
        store
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// As at the peak of its next growth.
    pub fn bytes(&self) -> usize {
        self.blocks.capacity() * size_of::<[Entry; BLOCK]>() / 4 * 5
    }

    pub fn chances(&self, options: &[Keep], Stage { kept, is_ready }: Stage) -> [Entry; LONGEST] {
        let (mut chances, mut pass) = ([[0.0; 2]; LONGEST], [0.0; 2]);
        let (all, length) = (self.blocks.as_flattened(), self.blocks_in_row * BLOCK);
        for entry in (0..self.entries.min(self.draws.saturating_sub(kept.into()))).rev() {
            let (mut gain, mut cap) = ([0.0; 2], pass);
            for &(live, row) in options {
                let if_kept = all[row.place() * length + entry];
                for side in 0..2 {
                    let chosen = larger(f64::from(if_kept[side]), pass[side]);
                    gain[side] += f64::from(live) * (chosen - pass[side]);
                    cap[side] = larger(cap[side], chosen);
                }
            }
            for side in 0..2 {
                let raised = pass[side] + gain[side] * self.per_tile[usize::from(kept) + entry];
                pass[side] = if raised < cap[side] { raised } else { cap[side] };
                chances[entry][side] = pass[side] as f32;
            }
        }
        if is_ready {
            chances.iter_mut().for_each(|[_, ready]| *ready = 1.0);
        }
        chances
    }

    /// The better of two at each draw. It makes a row only if each of the two is the better somewhere.
    pub fn best(&mut self, left: Row, right: Row) -> Row {
        let pairs = || self.get(left).as_flattened().iter().zip(self.get(right).as_flattened());
        let wins =
            |(lefts, rights), (left, right): (&f32, &f32)| (lefts | (left > right), rights | (right > left));
        match pairs().fold((false, false), wins) {
            (true, true) => {
                let mut best = [[0.0; 2]; LONGEST];
                for (best, (&left, &right)) in best.as_flattened_mut().iter_mut().zip(pairs()) {
                    *best = larger(left, right);
                }
                self.add(&best)
            }
            (false, true) => right,
            (_, false) => left,
        }
    }

    #[inline(always)]
    pub fn get(&self, row: Row) -> &[Entry] {
        self.blocks[row.place() * self.blocks_in_row..][..self.blocks_in_row].as_flattened()
    }

    pub fn set(&mut self, row: Row, chances: &[Entry; LONGEST]) {
        let place = self.blocks[row.place() * self.blocks_in_row..][..self.blocks_in_row].as_flattened_mut();
        place.copy_from_slice(&chances[..place.len()]);
    }

    pub fn add(&mut self, chances: &[Entry; LONGEST]) -> Row {
        if self.blocks.capacity() - self.blocks.len() < self.blocks_in_row {
            // Doubling would waste half of the memory limit.
            self.blocks.reserve_exact(self.blocks.len() / 4 + ROWS_TO_GROW_BY * self.blocks_in_row);
        }
        let row = Row(self.count as u32);
        self.count += 1;
        self.blocks.resize(self.count * self.blocks_in_row, [[0.0; 2]; BLOCK]);
        self.set(row, chances);
        row
    }
}

/// One instruction, where `f64::max` must look for NaN.
#[inline(always)]
fn larger<N: PartialOrd>(left: N, right: N) -> N {
    if left > right { left } else { right }
}
