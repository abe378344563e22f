//! The arithmetic of the recurrence. A *row* has a hand's chances to win and to be ready, side by side, at each draw.
//!
//! Entry `u` of a hand that has kept `j` tiles is for `j + u` draws made, so a hand and those that it leads to line up.
//! Rows are stored in `f32` and added up in `f64`, so that the order of a sum leaves next to no trace.

use alloc::{vec, vec::Vec};

use hashbrown::HashMap;

use crate::{
    model::layout::{COPIES, KINDS},
    tiles::{tile::Tile, tile_set::TileSet},
};

/// Rows are padded to so many numbers, so that no loop has a tail.
const BLOCK: usize = 8;
const LONGEST: usize = 64;

/// The first rows are those of a ready hand on its last keep, by its live waits. A later one of them is never worse.
#[derive(Clone, Copy, PartialEq)]
pub struct Row(u32);

const BY_WAITS: u32 = KINDS as u32 * COPIES as u32 + 1;

pub struct Rows {
    blocks: Vec<[f32; BLOCK]>,
    blocks_in_row: usize,
    /// From this entry on, too few draws are left for any chance.
    entries: usize,
    draws: usize,
    /// By draws made, the chance of one physical tile.
    per_tile: [f64; LONGEST / 2],
    has_waits: [bool; BY_WAITS as usize],
    /// Many hands that are one step from their last keep have the same options.
    by_options: HashMap<u128, Row>,
}

impl Rows {
    pub const NEVER: Row = Row(0);
    pub const WON: Row = Row(1);

    /// For a first hand that needs so many tiles to win.
    pub fn new(wall: usize, draws: usize, need: u8) -> Rows {
        let entries = (draws + 2).saturating_sub(need.into()).max(1);
        let blocks_in_row = (2 * entries).div_ceil(BLOCK);
        let per_tile = core::array::from_fn(|made| 1.0 / wall.saturating_sub(made).max(1) as f64);
        let mut blocks = vec![[0.0; BLOCK]; (2 + BY_WAITS as usize) * blocks_in_row];
        blocks[blocks_in_row..][..blocks_in_row].fill([1.0; BLOCK]);
        let (has_waits, by_options) = ([false; BY_WAITS as usize], HashMap::new());
        Rows { blocks, blocks_in_row, entries, draws, per_tile, has_waits, by_options }
    }

    /// The row of a ready hand that has kept all but one of the tiles that it may.
    #[inline]
    pub fn waiting(&mut self, waits: u8, kept: u8) -> Row {
        let row = Row(2 + u32::from(waits));
        if !core::mem::replace(&mut self.has_waits[usize::from(waits)], true) {
            let (chances, length) = (self.chances(&[(waits, Rows::WON)], kept, true), self.blocks_in_row);
            let place = self.blocks[row.0 as usize * length..][..length].as_flattened_mut();
            place.copy_from_slice(&chances[..length * BLOCK]);
        }
        row
    }

    pub fn bytes(&self) -> usize {
        self.blocks.capacity() * size_of::<[f32; BLOCK]>() + 3 * self.by_options.allocation_size()
    }

    /// The chances before any draw.
    pub fn first(&self, row: Row) -> [f64; 2] {
        [0, 1].map(|side| self.get(row)[side].into())
    }

    pub fn won(&mut self, value: f64) -> Row {
        let value = larger(value as f32, 0.0).min(f32::MAX);
        self.add(&core::array::from_fn(|at| if at % 2 == 0 { value } else { 1.0 }))
    }

    /// The better of two at each draw.
    #[inline(always)]
    pub fn best(&mut self, left: Row, right: Row) -> Row {
        let (lower, higher) = (left.0.min(right.0), left.0.max(right.0));
        let is_in_order = lower == higher || lower == 0 || lower > 1 && higher < 2 + BY_WAITS;
        if is_in_order { Row(higher) } else { self.mix(left, right) }
    }

    fn mix(&mut self, left: Row, right: Row) -> Row {
        let pairs = || self.get(left).iter().zip(self.get(right));
        match pairs()
            .fold((false, false), |wins, (left, right)| (wins.0 | (left > right), wins.1 | (right > left)))
        {
            (true, true) => {
                let mut best = [0.0; LONGEST];
                best.iter_mut().zip(pairs()).for_each(|(best, (&left, &right))| *best = larger(left, right));
                self.add(&best)
            }
            (false, true) => right,
            (_, false) => left,
        }
    }

    /// The row of a hand that has kept `kept` tiles. Each of `options` is some live tiles, and the row if one is kept.
    #[inline]
    pub fn drawing(&mut self, options: &[(u8, Row)], kept: u8, is_ready: bool) -> Row {
        // A byte for the live tiles that lead to each of the first rows, and one for the rest of the question.
        let (mut key, mut last) = ([0; 16], 0);
        for &(live, row) in options {
            key[row.0 as usize % 16] += live;
            last = last.max(row.0);
        }
        key[0] = 2 * kept + u8::from(is_ready);
        let key = (last < 16).then(|| u128::from_le_bytes(key));
        key.and_then(|key| self.by_options.get(&key).copied()).unwrap_or_else(|| {
            let row = self.add(&self.chances(options, kept, is_ready));
            self.by_options.extend(key.map(|key| (key, row)));
            row
        })
    }

    fn chances(&self, options: &[(u8, Row)], kept: u8, is_ready: bool) -> [f32; LONGEST] {
        let mut row = [0.0; LONGEST];
        let (mut pass, length) = ([0.0; 2], self.blocks_in_row * BLOCK);
        let (mut starts, mut lives, mut count) = ([0; KINDS], [0.0; KINDS], 0);
        for &(live, row) in options {
            starts[count] = row.0 as usize * length;
            let place = starts.iter().take_while(|&&start| start != row.0 as usize * length).count();
            lives[place] += f64::from(live);
            count += usize::from(place == count);
        }
        let chances = self.blocks.as_flattened();
        for entry in (0..self.entries.min(self.draws.saturating_sub(kept.into()))).rev() {
            let (mut gain, mut cap) = ([0.0; 2], pass);
            for (&start, &live) in starts[..count].iter().zip(&lives) {
                let kept = &chances[start + 2 * entry..][..2];
                for side in 0..2 {
                    let kept = larger(f64::from(kept[side]), pass[side]);
                    gain[side] += live * (kept - pass[side]);
                    cap[side] = larger(kept, cap[side]);
                }
            }
            for side in 0..2 {
                let raised = pass[side] + gain[side] * self.per_tile[usize::from(kept) + entry];
                pass[side] = if raised < cap[side] { raised } else { cap[side] };
                row[2 * entry + side] = pass[side] as f32;
            }
        }
        if is_ready {
            row.iter_mut().skip(1).step_by(2).for_each(|ready| *ready = 1.0);
        }
        row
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

/// For each useful draw of a hand with two keeps, the row of the ready hand that it makes.
#[derive(Clone, Copy)]
pub struct Core {
    pub useful: TileSet,
    rows: [u8; KINDS],
}

impl Core {
    pub const NONE: Core = Core { useful: TileSet(0), rows: [0; KINDS] };

    #[inline]
    pub fn row(&self, draw: Tile) -> Row {
        Row(self.rows[draw.kind()].into())
    }

    /// `row` must come from [`Rows::waiting`].
    #[inline]
    pub fn set(&mut self, draw: Tile, row: Row) {
        self.useful.0 |= draw.bit();
        self.rows[draw.kind()] = row.0 as u8;
    }

    /// Takes the better row for each draw.
    #[inline]
    pub fn improve(&mut self, other: &Core) {
        self.useful.0 |= other.useful.0;
        self.rows.iter_mut().zip(other.rows).for_each(|(row, other)| *row = other.max(*row));
    }
}

/// One instruction, where `f64::max` must look for NaN.
#[inline(always)]
fn larger<N: PartialOrd>(left: N, right: N) -> N {
    if left > right { left } else { right }
}
