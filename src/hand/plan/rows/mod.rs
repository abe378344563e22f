//! The rows of a search. A *row* has a hand's chances to win and to be ready, side by side, at each draw.
//!
//! `store` works them out, and everything here is to spare it from doing so twice.

mod known;
mod store;

use alloc::boxed::Box;

use hashbrown::HashMap;

use crate::{
    model::{COPIES, KINDS},
    tiles::{Tile, TileSet},
};
use known::Known;
use store::{LONGEST, Store};

/// How many answers of `best` are kept.
const RECENT: usize = 1024;

/// The place of a row in the store. The first places are fixed:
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

    #[inline(always)]
    fn place(self) -> usize {
        self.0 as usize
    }

    /// Sums of these seldom meet, which those of the bare products would.
    #[inline(always)]
    fn hash(self) -> u64 {
        let product = u64::from(self.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    }
}

/// Some live tiles, and the row if one of them is kept.
pub type Keep = (u8, Row);

/// All that a hand's row depends on, but for its options.
#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    pub kept: u8,
    pub is_ready: bool,
}

pub struct Rows {
    store: Store,
    known: Known,
    has_waits: [bool; WAITS],
    /// By the bits of a win's value.
    won: HashMap<u32, Row>,
    /// By a hash of two rows: those two, and the better of them.
    recent: Box<[[Row; 3]; RECENT]>,
}

impl Rows {
    /// For a first hand that needs so many tiles to win.
    pub fn new(wall: usize, draws: usize, need: u8) -> Rows {
        Rows {
            store: Store::new(wall, draws, need),
            known: Known::new(),
            has_waits: [false; WAITS],
            won: HashMap::new(),
            recent: Box::new([[Row::NEVER; 3]; RECENT]),
        }
    }

    /// As at the peak of their next growth.
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.known.bytes() + 3 * self.won.allocation_size()
    }

    /// The chances before any draw.
    pub fn first(&self, row: Row) -> [f64; 2] {
        self.store.get(row)[0].map(f64::from)
    }

    pub fn won(&mut self, value: f32) -> Row {
        *self.won.entry(value.to_bits()).or_insert_with(|| self.store.add(&[[value, 1.0]; LONGEST]))
    }

    /// The row of a ready hand that has kept all but one of the tiles that it may.
    #[inline]
    pub fn waiting(&mut self, waits: u8, kept: u8) -> Row {
        let row = Row::waiting(waits);
        if !core::mem::replace(&mut self.has_waits[usize::from(waits)], true) {
            let chances = self.store.chances(&[(waits, Row::WON)], Stage { kept, is_ready: true });
            self.store.set(row, &chances);
        }
        row
    }

    /// The row of a hand that may keep any of `options`.
    #[inline(always)]
    pub fn drawing(&mut self, options: impl Iterator<Item = Keep> + Clone, stage: Stage) -> Row {
        let Rows { store, known, .. } = self;
        known.allow(store.count());
        known.row(options, stage, |merged| store.add(&store.chances(merged, stage)))
    }

    /// The better of two at each draw.
    #[inline(always)]
    pub fn best(&mut self, left: Row, right: Row) -> Row {
        let recent = &mut self.recent[(left.hash() as usize ^ right.place()) % RECENT];
        if [recent[0], recent[1]] != [left, right] {
            *recent = [left, right, self.store.best(left, right)];
        }
        recent[2]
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
