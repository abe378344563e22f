//! A hand in the search, with the tiles that can no longer matter forgotten.
//!
//! Most hands are only looked up, so this is as small as it can be, and changes with a few operations on bits.

use crate::{
    hand::Hand,
    model::layout::{COPIES, KINDS},
    tiles::{packed::Packed, tile::Tile, tile_set::TileSet},
};

#[derive(Clone, Copy)]
pub struct Node {
    /// The kinds with more than 0, 1, 2 and 3 copies.
    pub above: [u64; COPIES as usize],
    /// Concealed tiles, blanks and wildcards among them.
    pub size: u32,
    pub blanks: u32,
}

impl Node {
    pub fn of(hand: &Hand) -> Node {
        let above = [0, 1, 2, 3].map(|floor| TileSet::matching(&hand.counts(), |copies| copies > floor).0);
        Node { above, size: hand.size.into(), blanks: 0 }
    }

    /// The `first` hand, with these tiles in place of its own.
    #[inline(always)]
    pub fn hand(&self, first: &Hand) -> Hand {
        Hand { packed: Packed::of_digits(self.digits()), size: self.size as u8, ..*first }
    }

    /// The kinds whose copies have a 1, a 2 and a 4 in binary.
    #[inline(always)]
    fn digits(&self) -> [u64; 3] {
        let [one, two, three, four] = self.above;
        [one ^ two ^ three ^ four, two ^ four, four]
    }

    #[inline(always)]
    pub fn copies(&self, tile: Tile) -> u8 {
        self.above.iter().map(|kinds| u8::from(kinds & tile.bit() != 0)).sum()
    }

    /// The kinds that it has as many copies of as of `tile`.
    #[inline]
    pub fn level_with(&self, tile: Tile) -> u64 {
        self.above
            .iter()
            .fold(u64::MAX, |level, &kinds| level & if kinds & tile.bit() == 0 { !kinds } else { kinds })
    }

    #[inline(always)]
    pub fn with(&self, tile: Tile) -> Node {
        let ([one, two, three, four], bit) = (self.above, tile.bit());
        Node {
            above: [one | bit, two | one & bit, three | two & bit, four | three & bit],
            size: self.size + 1,
            ..*self
        }
    }

    #[inline(always)]
    pub fn without(&self, tile: Tile) -> Node {
        let ([one, two, three, four], rest) = (self.above, !tile.bit());
        Node {
            above: [one & rest | two, two & rest | three, three & rest | four, four & rest],
            size: self.size - 1,
            ..*self
        }
    }

    /// With a blank in place of each tile of these kinds.
    #[inline(always)]
    pub fn forgetting(&self, kinds: u64) -> Node {
        let [one, two, three, four] = self.above;
        let blanks =
            self.blanks + TileSet(kinds).iter().map(|tile| u32::from(self.copies(tile))).sum::<u32>();
        Node { above: [one & !kinds, two & !kinds, three & !kinds, four & !kinds], blanks, ..*self }
    }

    #[inline(always)]
    pub fn without_a_blank(&self) -> Node {
        Node { size: self.size - 1, blanks: self.blanks - 1, ..*self }
    }

    /// Twelve bytes, so that four entries of a map fill a line of the cache.
    #[inline(always)]
    pub fn key(&self, keeps: u8) -> Key {
        let [ones, twos, fours] = self.digits();
        // A hand has at most four fours. With the keeps and the size, they fit the bits that are left.
        let fours =
            TileSet(fours).iter().fold(0, |list, tile| list * (KINDS as u64 + 1) + u64::from(tile.0) + 1);
        let rest = fours << 6 | u64::from(keeps) << 1 | u64::from(self.size % 2);
        Key(ones | rest << KINDS | twos >> 32 << 62, twos as u32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub struct Key(u64, u32);
