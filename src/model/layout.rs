//! The order in which the tables read a hand.

pub(crate) use crate::kernel::{GROUPS, HONOURS, KINDS, MOST_TILES, RANKS, gap_follows};

/// The first state of a whole-hand table that has any win beside no melds.
pub(crate) const START: u16 = 1;
/// Copies of each kind.
pub(crate) const COPIES: u8 = 4;
/// What a table can read for one kind: 0 to 4 copies.
pub(crate) const INPUTS: usize = COPIES as usize + 1;
/// The numbered suits.
pub(crate) const SUITS: usize = 3;
pub(crate) const FIRST_HONOUR: usize = SUITS * RANKS;

/// The most calls on one discard, a quad among them.
pub(crate) const MOST_CALLS: usize = 16;

/// The most room that the kernel may ask for, in cells or numbers. It is on the stack.
pub(crate) const MOST_ROOM: usize = 32_768;

pub(crate) const ALL_KINDS: u64 = (1 << KINDS) - 1;

/// The kinds of one suit, or the honours.
pub(crate) const fn kinds_of(group: usize) -> u64 {
    ((1 << RANKS) - 1) << (RANKS * group) & ALL_KINDS
}

/// The kinds at which a run can begin.
pub(crate) const RUN_FIRSTS: u64 = 0x7f | 0x7f << RANKS | 0x7f << (2 * RANKS);

/// The kinds of each suit that a win may lack, or only 0 where it need lack none.
#[inline]
pub(crate) const fn voids(has_void: bool) -> &'static [u64] {
    if has_void { &const { [kinds_of(0), kinds_of(1), kinds_of(2)] } } else { &[0] }
}

/// Rounds 3n + 1 up to 3n + 2, with no division: a microcontroller would link a routine for that.
#[inline]
pub(crate) const fn win_size(size: u8) -> u8 {
    const ONE_SHORT: u32 = 0o222_222;
    size + (ONE_SHORT >> size & 1) as u8
}
