//! The switches of a rule set in one word.

use crate::tiles::{
    tile::{Suit, Tile},
    tile_set::TileSet,
};

/// ```text
/// | second wild kind | first wild kind | void suit | fifth copy |   a byte each, the lowest on the right
/// ```
///
/// Kinds and suits count from 1, so that 0 is none. With one word beside its pointer, a constant `Rules` is passed as two
/// numbers, and the compiler can tell which tables it needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Switches(u32);

const FIFTH_COPY: usize = 0;
const VOID: usize = 1;
const WILD: [usize; 2] = [2, 3];

impl Switches {
    pub const OFF: Switches = Switches(0);

    #[inline]
    const fn byte(self, place: usize) -> u8 {
        self.0.to_le_bytes()[place]
    }

    const fn with_byte(self, place: usize, byte: u8) -> Switches {
        let mut bytes = self.0.to_le_bytes();
        bytes[place] = byte;
        Switches(u32::from_le_bytes(bytes))
    }

    #[inline]
    pub const fn has_fifth_copy(self) -> bool {
        self.byte(FIFTH_COPY) & 1 == 1
    }

    pub const fn with_fifth_copy(self, is_on: bool) -> Switches {
        self.with_byte(FIFTH_COPY, is_on as u8)
    }

    #[inline]
    pub const fn void(self) -> Option<Suit> {
        match self.byte(VOID) {
            0 => None,
            1 => Some(Suit::Man),
            2 => Some(Suit::Pin),
            _ => Some(Suit::Sou),
        }
    }

    pub const fn with_void(self, suit: Suit) -> Switches {
        self.with_byte(VOID, suit as u8 + 1)
    }

    #[inline]
    pub const fn has_wild(self) -> bool {
        self.byte(WILD[0]) != 0
    }

    #[inline]
    pub const fn wild(self) -> TileSet {
        TileSet((1 << self.byte(WILD[0]) | 1 << self.byte(WILD[1])) >> 1)
    }

    /// The wild kinds, if there are any. One alone comes twice.
    #[inline]
    pub fn wild_pair(self) -> Option<[Tile; 2]> {
        let second = self.byte(WILD[1]).wrapping_sub(1);
        self.byte(WILD[0]).checked_sub(1).map(|first| [Tile(first), Tile(second)])
    }

    /// There must be at most two kinds.
    pub const fn with_wild(self, kinds: u64) -> Switches {
        debug_assert!(kinds.count_ones() <= 2);
        let highest = (u64::BITS - kinds.leading_zeros()) as u8;
        let lowest = if kinds == 0 { 0 } else { kinds.trailing_zeros() as u8 + 1 };
        self.with_byte(WILD[0], lowest).with_byte(WILD[1], highest)
    }
}

#[test]
fn each_switch_leaves_the_others_alone() {
    for kinds in [0, 1, 1 << 33, 1 | 1 << 33] {
        let all = Switches::OFF.with_wild(0b110).with_void(Suit::Sou).with_fifth_copy(true).with_wild(kinds);
        assert_eq!((all.wild().0, all.has_wild()), (kinds, kinds != 0));
        assert_eq!((all.void(), all.has_fifth_copy()), (Some(Suit::Sou), true));
    }
}
