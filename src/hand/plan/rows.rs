//! The arithmetic of the recurrence. A *row* has a hand's chances to win and to be ready, side by side, at each draw.
//!
//! Entry `u` of a hand that has kept `j` tiles is for `j + u` draws made, so a hand and those that it leads to line up.
//! Rows are stored in `f32` and added up in `f64`, so that the order of a sum leaves next to no trace.

use alloc::vec::Vec;

use hashbrown::HashMap;

use crate::{
    model::{COPIES, KINDS},
    tiles::{Tile, TileSet},
};

/// Rows are padded to so many numbers, so that no loop has a tail.
const BLOCK: usize = 8;
const LONGEST: usize = 64;
const ROWS_TO_GROW_BY: usize = 512;

/// The place of a row in [`Rows`]. The first places are fixed:
///
/// ```text
/// | never | won | 0 live waits | 1 | ... | 136 | rows as they are made ...
/// ```
///
/// The *waiting* rows are those of a ready hand on its last keep. More waits are never worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row(u32);

/// The numbers of live waits that a hand can have.
const WAITS: usize = KINDS * COPIES as usize + 1;

impl Row {
    pub const NEVER: Row = Row(0);
    pub const WON: Row = Row(1);
    const FIRST_WAITING: Row = Row(2);
    const FIRST_MADE: Row = Row(Row::FIRST_WAITING.0 + WAITS as u32);

    fn waiting(waits: u8) -> Row {
        Row(Row::FIRST_WAITING.0 + u32::from(waits))
    }

    fn is_waiting(self) -> bool {
        (Row::FIRST_WAITING..Row::FIRST_MADE).contains(&self)
    }

    fn place(self) -> usize {
        self.0 as usize
    }
}

/// All that the row of a hand depends on, if each of its options leads to one of the first 16 rows: for each of those a
/// byte, with the live tiles that lead there. No option leads to `NEVER`, so that byte has the rest of the question.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Options(u128);

impl Options {
    #[inline]
    fn of(options: &[(u8, Row)], kept: u8, is_ready: bool) -> Option<Options> {
        let (mut bytes, mut last) = ([0; 16], 0);
        for &(live, row) in options {
            bytes[row.place() % 16] += live;
            last = last.max(row.place());
        }
        bytes[Row::NEVER.place()] = 2 * kept + u8::from(is_ready);
        (last < bytes.len()).then(|| Options(u128::from_le_bytes(bytes)))
    }
}

pub struct Rows {
    blocks: Vec<[f32; BLOCK]>,
    blocks_in_row: usize,
    /// From this entry on, too few draws are left for any chance.
    entries: usize,
    draws: usize,
    /// By draws made, the chance of one physical tile.
    per_tile: [f64; LONGEST / 2],
    has_waits: [bool; WAITS],
    /// Many hands that are one step from their last keep have the same options.
    by_options: HashMap<Options, Row>,
}

impl Rows {
    /// For a first hand that needs so many tiles to win.
    pub fn new(wall: usize, draws: usize, need: u8) -> Rows {
        let entries = (draws + 2).saturating_sub(need.into()).max(1);
        let blocks_in_row = (2 * entries).div_ceil(BLOCK);
        let per_tile = core::array::from_fn(|made| 1.0 / wall.saturating_sub(made).max(1) as f64);
        let mut blocks = Vec::with_capacity((Row::FIRST_MADE.place() + ROWS_TO_GROW_BY) * blocks_in_row);
        blocks.resize(Row::FIRST_MADE.place() * blocks_in_row, [0.0; BLOCK]);
        blocks[Row::WON.place() * blocks_in_row..][..blocks_in_row].fill([1.0; BLOCK]);
        let (has_waits, by_options) = ([false; WAITS], HashMap::with_capacity(200));
        Rows { blocks, blocks_in_row, entries, draws, per_tile, has_waits, by_options }
    }

    /// The row of a ready hand that has kept all but one of the tiles that it may.
    #[inline]
    pub fn waiting(&mut self, waits: u8, kept: u8) -> Row {
        let row = Row::waiting(waits);
        if !core::mem::replace(&mut self.has_waits[usize::from(waits)], true) {
            let (chances, length) = (self.chances(&[(waits, Row::WON)], kept, true), self.blocks_in_row);
            let place = self.blocks[row.place() * length..][..length].as_flattened_mut();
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

    pub fn won(&mut self, value: f32) -> Row {
        self.add(&core::array::from_fn(|at| if at % 2 == 0 { value } else { 1.0 }))
    }

    /// The better of two at each draw.
    #[inline(always)]
    pub fn best(&mut self, left: Row, right: Row) -> Row {
        let (lower, higher) = (left.min(right), left.max(right));
        let is_in_order = lower == higher || lower == Row::NEVER || lower.is_waiting() && higher.is_waiting();
        if is_in_order { higher } else { self.mix(left, right) }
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
        let key = Options::of(options, kept, is_ready);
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
        for &(live, row) in options.iter().filter(|option| option.0 > 0) {
            starts[count] = row.place() * length;
            let place = starts.iter().take_while(|&&start| start != row.place() * length).count();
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
        self.blocks[row.place() * self.blocks_in_row..][..self.blocks_in_row].as_flattened()
    }

    #[inline]
    fn add(&mut self, row: &[f32; LONGEST]) -> Row {
        if self.blocks.capacity() - self.blocks.len() < self.blocks_in_row {
            // Doubling would waste half of the memory limit.
            self.blocks.reserve_exact(self.blocks.len() / 4 + ROWS_TO_GROW_BY * self.blocks_in_row);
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
    /// Padded to whole words.
    rows: [u8; KINDS.next_multiple_of(8)],
}

impl Core {
    pub const NONE: Core = Core { useful: TileSet(0), rows: [0; KINDS.next_multiple_of(8)] };

    #[inline]
    pub fn row(&self, draw: Tile) -> Row {
        Row(self.rows[draw.kind()].into())
    }

    /// `row` must be one of the fixed ones.
    #[inline]
    pub fn set(&mut self, draw: Tile, row: Row) {
        debug_assert!(row < Row::FIRST_MADE);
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
