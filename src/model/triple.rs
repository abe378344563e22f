//! How the wide tables are indexed: by three counts at once.

use super::layout::{INPUTS, RANKS, SUITS};

/// The values that three counts in a row can take, as one base-5 number with the first count lowest.
pub(crate) const TRIPLES: usize = INPUTS * INPUTS * INPUTS;
/// The length of a row that any byte indexes with no check.
pub(crate) const ANY_BYTE: usize = 256;
/// The last wide table is addressed in steps of this many entries, so that a `u16` reaches all of it.
pub(crate) const THIRD_UNIT: usize = 4;
/// What one more copy of each of its kinds adds to a triple.
pub(crate) const TRIPLE_UNITS: [u8; 3] = [1, 5, 25];

#[inline]
pub(crate) const fn triple_counts(triple: u8) -> [u8; 3] {
    [triple % 5, triple / 5 % 5, triple / 25]
}

/// The largest win that the wide tables know.
pub(crate) const WIDE_SIZE: u8 = 14;

/// The most tiles in a group whose useful ranks are in a table. Few hands have a larger group.
pub(crate) const FEW_TILES: u8 = 7;

/// The kinds that a group has in play. The wide tables have a first row for each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Start {
    Suit,
    Honours,
    /// A suit with no ranks but 1 and 9.
    Terminals,
    Absent,
}

impl Start {
    #[inline]
    pub const fn of(group: usize, kinds: u64) -> Option<Start> {
        match (kinds >> (RANKS * group) & 0x1ff, group) {
            (0, _) => Some(Start::Absent),
            (0x7f, SUITS) => Some(Start::Honours),
            (0x1ff, _) => Some(Start::Suit),
            (0x101, _) => Some(Start::Terminals),
            _ => None,
        }
    }
}
