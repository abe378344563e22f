//! A hand in the search, with the tiles that can no longer matter forgotten.
//!
//! Most hands are only looked up, so this is as small as it can be, and changes with a few operations on bits.

use crate::{
    hand::Hand,
    model::{COPIES, KINDS},
    tiles::{Packed, Tile, TileSet},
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

    /// What tells it from every other hand of one search.
    #[inline(always)]
    pub fn key(&self, keeps: u8) -> Key {
        debug_assert!(keeps < 1 << Key::KEEPS_BITS);
        let [ones, twos, fours] = self.digits();
        // At most four kinds have four copies, so they are listed as the digits of one number, counting from 1.
        let listed =
            TileSet(fours).iter().fold(0, |list, tile| list * (KINDS as u64 + 1) + u64::from(tile.0) + 1);
        // A search has only two sizes of hand. With its tiles, that tells how many blanks it has.
        let rest = (listed << Key::KEEPS_BITS | u64::from(keeps)) << 1 | u64::from(self.size % 2);
        debug_assert!(rest < 1 << Key::REST_BITS);
        let last_twos = twos >> u32::BITS;
        Key { high: (last_twos << Key::REST_BITS | rest) << KINDS | ones, first_twos: twos as u32 }
    }
}

/// Twelve bytes, so that four entries of a map fill a line of the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(4))]
pub struct Key {
    /// ```text
    /// | 2 bits: the last two of `twos` | 22: the fours | 5: keeps | 1: size | 34: ones |
    /// ```
    high: u64,
    first_twos: u32,
}

impl Key {
    const KEEPS_BITS: u32 = 5;
    const REST_BITS: u32 = 28;

    /// The two halves of one wide product, folded, so that each bit of the key stirs each of the hash.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let (left, right) =
            (self.high ^ 0x243f_6a88_85a3_08d3, u64::from(self.first_twos) ^ 0x9e37_79b9_7f4a_7c15);
        let product = u128::from(left) * u128::from(right);
        product as u64 ^ (product >> u64::BITS) as u64
    }
}

#[test]
fn hands_that_differ_in_any_way_have_different_keys() {
    let empty = Node { above: [0; 4], size: 0, blanks: 0 };
    let fours = |first: u8| {
        (first..first + 3).fold(empty, |node, kind| (0..4).fold(node, |it, _| it.with(Tile(kind))))
    };
    let mut keys = hashbrown::HashSet::new();
    for (mut node, kind) in [(fours(31), 0..31), (fours(0), 3..34)]
        .into_iter()
        .flat_map(|(node, kinds)| kinds.map(move |kind| (node, kind)))
    {
        for _ in 0..4 {
            node = node.with(Tile(kind));
            let larger = Node { size: node.size + 1, ..node };
            assert!(
                [node.key(0), node.key(21), larger.key(0)]
                    .into_iter()
                    .all(|key| keys.insert((key.high, key.first_twos)))
            );
        }
    }
}
