//! The wide tables: the distance to melds and a pair, three kinds to a step.
//!
//! A *triple* is three counts in a row, as one number. A *class* stands for one row of costs.

use super::{GROUPS, INPUTS};

/// The values that three counts in a row can take, as one base-5 number with the first count lowest.
pub(crate) const TRIPLES: usize = INPUTS * INPUTS * INPUTS;
/// The length of a row that any byte indexes with no check.
pub(crate) const ANY_BYTE: usize = 256;
/// The last wide table is addressed in steps of this many entries, so that a `u16` reaches all of it.
pub(crate) const THIRD_UNIT: usize = 4;
/// What one more copy of each of its kinds adds to a triple.
pub(crate) const TRIPLE_UNITS: [u8; 3] = [1, 5, 25];

/// The largest win that the wide tables know.
pub(crate) const WIDE_SIZE: u8 = 14;

/// The most tiles in a group whose useful ranks are in a table. Few hands have a larger group.
pub(crate) const FEW_TILES: u8 = 7;

/// The length of a row of `Wide::second` and `Wide::third`, and how many rows they have room for.
pub(crate) const ROW: usize = TRIPLES.next_multiple_of(THIRD_UNIT);
pub(crate) const SECOND_ROWS: usize = 142;
pub(crate) const THIRD_ROWS: usize = 1175;

/// The sizes are fixed and padded with zeros, so that the compiler can drop most bounds checks. The generator fails if
/// its tables outgrow them.
pub struct Wide {
    /// By start and first triple, where the row of `second` begins.
    pub first: [[u16; ANY_BYTE]; 4],
    /// By row and second triple, where the row of `third` begins, in steps of `THIRD_UNIT`.
    pub second: [[u16; ROW]; SECOND_ROWS],
    /// By row and third triple, the class of the group.
    pub third: [[u8; ROW]; THIRD_ROWS],
    /// By two classes, the class of both together.
    pub merge: [[u8; ANY_BYTE]; ANY_BYTE],
    /// By the size of the hand and its class, the tiles missing.
    pub missing: [[u8; ANY_BYTE]; (WIDE_SIZE as usize).next_power_of_two()],
}

/// Wins that the wide tables know: melds and a pair, and perhaps forms that are tallied, out of some kinds.
#[derive(Clone, Copy)]
pub struct Aim {
    /// The kinds of the suit that they lack, or 0.
    pub void: u64,
    pub kinds: u64,
    pub starts: [Start; GROUPS],
    /// Whether seven distinct pairs, thirteen orphans and seven pairs are among them.
    pub tallied: [bool; 3],
    /// The tables for the fifth copy, in place of the usual ones.
    pub fifth_copy: Option<&'static Wide>,
}

/// The kinds that a group has in play. The wide tables have a first row for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Suit,
    Honours,
    /// A suit with no ranks but 1 and 9.
    Terminals,
    Absent,
}
