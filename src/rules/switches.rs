//! The switches of a rule set, which are one word:
//!
//! ```text
//! | second wild kind | first wild kind | void suit | fifth copy |   a byte each, the lowest on the right
//! ```
//!
//! Kinds and suits count from 1, so that 0 is none. With one word beside its pointer, a constant `Rules` is passed as two
//! numbers, and the compiler can tell which tables it needs.

use super::{Rules, generated};
use crate::{
    kernel::NEVER,
    tiles::{Cause, Counts, Error, Suit, Tile, TileSet},
};

pub(super) const FIFTH_COPY: usize = 0;
const VOID: usize = 1;
const WILD: [usize; 2] = [2, 3];

impl Rules {
    /// Declares the suit that a win must lack. Its tiles stay in play. Fails unless the rules are `SICHUAN`, or a
    /// rule file with `void`, and if none of their wins lacks that suit.
    pub fn with_void(self, suit: Suit) -> Result<Rules, Error> {
        if !self.set.has_void {
            return Err(Cause::NoVoid.error().named(self.name()));
        } else if self.set.void_rows[suit as usize] == NEVER {
            return Err(Cause::SuitAlwaysUsed.error());
        }
        Ok(self.with_switch(VOID, suit as u8 + 1))
    }

    /// Makes each concealed tile of these kinds a wildcard, which stands for any kind in play, its own included.
    ///
    /// Fails on more than two kinds, or one that is not in play. No kinds turn the switch off.
    pub fn with_wild(self, kinds: TileSet) -> Result<Rules, Error> {
        self.in_play().check_wild(kinds)?;
        Ok(self.with_checked_wild(kinds.0))
    }

    /// Lets the wins that a hand aims for have more than four copies of a kind, unless a form limits its own.
    ///
    /// Fails only for a rule file that has no table for it.
    pub fn with_fifth_copy(self) -> Result<Rules, Error> {
        let set = self.set.with_fifth_copy.map_or(Ok(self.set), |link| link.get(&generated::FIFTH_COPIES));
        Ok(Rules { set: set?, ..self }.with_switch(FIFTH_COPY, 1))
    }

    /// Turns the fifth copy off.
    #[must_use]
    pub const fn without_fifth_copy(self) -> Rules {
        self.with_switch(FIFTH_COPY, 0)
    }

    /// The declared void suit.
    #[inline]
    pub const fn void(self) -> Option<Suit> {
        match self.switch(VOID) {
            0 => None,
            1 => Some(Suit::Man),
            2 => Some(Suit::Pin),
            _ => Some(Suit::Sou),
        }
    }

    /// The wild kinds.
    #[inline]
    pub const fn wild(self) -> TileSet {
        TileSet((1 << self.switch(WILD[0]) | 1 << self.switch(WILD[1])) >> 1)
    }

    /// Whether a win may have a fifth copy.
    #[inline]
    pub const fn has_fifth_copy(self) -> bool {
        self.switch(FIFTH_COPY) & 1 == 1
    }

    #[inline]
    pub(crate) const fn has_no_switch(self) -> bool {
        self.switches == 0
    }

    #[inline]
    pub(crate) const fn has_wild(self) -> bool {
        self.switch(WILD[0]) != 0
    }

    /// The wild kinds, if there are any. One alone comes twice.
    #[inline]
    pub(crate) fn wild_pair(self) -> Option<[Tile; 2]> {
        let second = self.switch(WILD[1]).wrapping_sub(1);
        self.switch(WILD[0]).checked_sub(1).map(|first| [Tile(first), Tile(second)])
    }

    /// The tiles that are not of a wild kind.
    pub(crate) fn tame(self, mut counts: Counts) -> Counts {
        self.wild().iter().for_each(|tile| counts[tile.kind()] = 0);
        counts
    }

    pub(super) const fn with_checked_wild(self, kinds: u64) -> Rules {
        debug_assert!(kinds.count_ones() <= 2);
        let highest = (u64::BITS - kinds.leading_zeros()) as u8;
        let lowest = if kinds == 0 { 0 } else { kinds.trailing_zeros() as u8 + 1 };
        self.with_switch(WILD[0], lowest).with_switch(WILD[1], highest)
    }

    #[inline]
    const fn switch(self, place: usize) -> u8 {
        self.switches.to_le_bytes()[place]
    }

    pub(super) const fn with_switch(self, place: usize, byte: u8) -> Rules {
        let mut bytes = self.switches.to_le_bytes();
        bytes[place] = byte;
        Rules { switches: u32::from_le_bytes(bytes), ..self }
    }
}

#[test]
fn each_switch_leaves_the_others_alone() {
    let others =
        Rules::SICHUAN.with_checked_wild(0b110).with_void(Suit::Sou).unwrap().with_fifth_copy().unwrap();
    for kinds in [0, 1, 1 << 33, 1 | 1 << 33] {
        let all = others.with_checked_wild(kinds);
        assert_eq!((all.wild().0, all.has_wild()), (kinds, kinds != 0));
        assert_eq!((all.void(), all.has_fifth_copy()), (Some(Suit::Sou), true));
    }
}
