//! The arithmetic of the recurrence. A *row* has a hand's chances to win and to be ready, side by side, at each draw.
//!
//! Entry `u` of a hand that has kept `j` tiles is for `j + u` draws made, so a hand and those that it leads to line up.
//! Rows are stored in `f32` and added up in `f64`, where the order of a sum leaves no trace, so that ties stay ties.

use alloc::vec::Vec;

/// Rows are padded to so many numbers, so that no loop has a tail.
const BLOCK: usize = 8;
const LONGEST: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub struct Row(u32);

pub struct Rows {
    blocks: Vec<[f32; BLOCK]>,
    blocks_in_row: usize,
    /// From this entry on, too few draws are left for any chance.
    entries: usize,
    draws: usize,
    /// By draws made, the chance of one physical tile.
    per_tile: [f64; LONGEST / 2],
}

impl Rows {
    pub const NEVER: Row = Row(0);

    /// For a first hand that needs so many tiles to win.
    pub fn new(wall: usize, draws: usize, need: u8) -> Rows {
        let entries = (draws + 2).saturating_sub(need.into()).max(1);
        let per_tile = core::array::from_fn(|made| 1.0 / wall.saturating_sub(made).max(1) as f64);
        let mut rows = Rows {
            blocks: Vec::new(),
            blocks_in_row: (2 * entries).div_ceil(BLOCK),
            entries,
            draws,
            per_tile,
        };
        rows.add(&[0.0; LONGEST]);
        rows
    }

    pub fn bytes(&self) -> usize {
        self.blocks.capacity() * size_of::<[f32; BLOCK]>()
    }

    /// The chances before any draw.
    pub fn first(&self, row: Row) -> [f64; 2] {
        [0, 1].map(|side| self.get(row)[side].into())
    }

    pub fn won(&mut self, value: f64) -> Row {
        self.add(&core::array::from_fn(
            |at| if at % 2 == 0 { (value as f32).max(0.0).min(f32::MAX) } else { 1.0 },
        ))
    }

    /// The better of two at each draw.
    #[inline]
    pub fn best(&mut self, left: Row, right: Row) -> Row {
        if left == right || left == Rows::NEVER {
            return right;
        }
        let (mut best, mut left_wins, mut right_wins) = ([0.0; LONGEST], false, false);
        for ((best, &left), &right) in best.iter_mut().zip(self.get(left)).zip(self.get(right)) {
            (*best, left_wins, right_wins) = (
                if left > right { left } else { right },
                left_wins | (left > right),
                right_wins | (right > left),
            );
        }
        match (left_wins, right_wins) {
            (true, true) => self.add(&best),
            (false, true) => right,
            (_, false) => left,
        }
    }

    /// The row of a hand that has kept `kept` tiles. Each of `options` is some live tiles, and the row if one is kept.
    #[inline]
    pub fn drawing(&mut self, options: &[(u8, Row)], kept: u8, is_ready: bool) -> Row {
        let (mut sums, mut least, mut most, mut tiles) =
            ([0.0; LONGEST], [f32::MAX; LONGEST], [0.0; LONGEST], 0.0);
        for &(live, row) in options {
            tiles += f64::from(live);
            for (((sum, least), most), &chance) in
                sums.iter_mut().zip(&mut least).zip(&mut most).zip(self.get(row))
            {
                *sum += f64::from(live) * f64::from(chance);
                (*least, *most) = (
                    if chance < *least { chance } else { *least },
                    if chance > *most { chance } else { *most },
                );
            }
        }
        let (mut row, mut passes) = ([0.0; LONGEST], [0.0; 2]);
        for entry in (0..self.entries.min(self.draws.saturating_sub(kept.into()))).rev() {
            for (side, pass) in passes.iter_mut().enumerate().take(2 - usize::from(is_ready)) {
                let at = 2 * entry + side;
                let gain = |&(live, row): &(u8, Row)| {
                    f64::from(live) * (f64::from(self.get(row)[at]) - *pass).max(0.0)
                };
                // Mostly every option beats passing, and their sum is at hand.
                let gain = if f64::from(least[at]) >= *pass {
                    sums[at] - tiles * *pass
                } else {
                    options.iter().map(gain).sum()
                };
                let (raised, cap) =
                    (*pass + gain * self.per_tile[usize::from(kept) + entry], f64::from(most[at]));
                *pass = if raised <= cap { raised } else { cap.max(*pass) };
                row[at] = *pass as f32;
            }
        }
        if is_ready {
            row.iter_mut().skip(1).step_by(2).for_each(|ready| *ready = 1.0);
        }
        self.add(&row)
    }

    #[inline(always)]
    fn get(&self, row: Row) -> &[f32] {
        self.blocks[row.0 as usize * self.blocks_in_row..][..self.blocks_in_row].as_flattened()
    }

    #[inline]
    fn add(&mut self, row: &[f32; LONGEST]) -> Row {
        if self.blocks.capacity() - self.blocks.len() < self.blocks_in_row {
            // Doubling would waste half of the memory limit.
            self.blocks.reserve_exact(self.blocks.len() / 4 + 256 * self.blocks_in_row);
        }
        let number = self.blocks.len() / self.blocks_in_row;
        self.blocks.extend(
            row.chunks_exact(BLOCK)
                .take(self.blocks_in_row)
                .map(|block| core::array::from_fn(|at| block[at])),
        );
        Row(number as u32)
    }
}
