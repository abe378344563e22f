//! A hand's counts in machine words, which stay in registers where an array of bytes would not.

use super::tile::{Counts, Tile};
use crate::{
    kernel::Groups,
    model::layout::{COPIES, GROUPS, KINDS, RANKS},
};

/// Kinds to a word: two triples.
const SIX: usize = 6;
/// The bits below them. A shift folds into the product in `triple`, where a mask would not.
const UNUSED: usize = 16;
const EVERY_BYTE: u64 = u64::MAX / 0xff;

/// One byte for each kind, none above four, in the top six bytes of each word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed([u64; KINDS.div_ceil(SIX)]);

impl Packed {
    /// Packs the counts and adds them up, or gives `None` if one is above four.
    #[inline(always)]
    pub fn new(counts: &Counts) -> Option<(Packed, u8)> {
        let word = |at: usize| counts[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
        let [a, b, c, d, e, last] = [word(0), word(6), word(12), word(18), word(24), word(KINDS - 8)];
        // Adding 123 sets a byte's top bit if it was 5 to 132, and any larger byte has that bit already.
        let tops = |word: u64| word | word.wrapping_add(EVERY_BYTE * u64::from(0x7f - COPIES));
        if (tops(a) | tops(b) | tops(c) | tops(d) | tops(last)) & (EVERY_BYTE << 7) != 0 {
            return None;
        }
        let f = last >> 32;
        let tiles = ((a + b + c + d + e + f).wrapping_mul(EVERY_BYTE << UNUSED) >> 56) as u8;
        Some((Packed([a << UNUSED, b << UNUSED, c << UNUSED, d << UNUSED, e << UNUSED, f << UNUSED]), tiles))
    }

    #[inline]
    pub fn groups(&self) -> Groups {
        let mut groups = [[0; RANKS]; GROUPS];
        for (six, word) in groups.as_flattened_mut().chunks_exact_mut(SIX).zip(self.0) {
            six.copy_from_slice(&word.to_le_bytes()[UNUSED / 8..]);
        }
        groups
    }

    pub fn counts(&self) -> Counts {
        let groups = self.groups();
        core::array::from_fn(|kind| groups.as_flattened()[kind])
    }

    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        (self.0[tile.kind() / SIX] >> (UNUSED + tile.kind() % SIX * 8)) as u8
    }

    /// The count must stay within 0 to 4.
    #[inline]
    pub fn add(&mut self, tile: Tile, copies: i8) {
        debug_assert!(self.copies(tile).checked_add_signed(copies).is_some_and(|sum| sum <= COPIES));
        let word = &mut self.0[tile.kind() / SIX];
        *word = word.wrapping_add_signed(i64::from(copies) << (UNUSED + tile.kind() % SIX * 8));
    }

    #[inline(always)]
    pub fn has_four_of_a_kind(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) & (EVERY_BYTE * u64::from(COPIES)) != 0
    }

    /// Whether it holds any of `kinds`.
    #[inline(always)]
    pub fn has_any(&self, kinds: u64) -> bool {
        self.only(kinds).0.iter().fold(0, |any, word| any | word) != 0
    }

    /// Its tiles of these kinds.
    #[inline(always)]
    pub fn only(&self, kinds: u64) -> Packed {
        let word = |index: usize| self.0[index] & (ones(kinds, index) * 0xff);
        Packed([word(0), word(1), word(2), word(3), word(4), word(5)])
    }

    /// From the kinds whose counts have a 1, a 2 and a 4 in binary.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn of_digits([one, two, four]: [u64; 3]) -> Packed {
        let word = |index: usize| ones(one, index) + 2 * ones(two, index) + 4 * ones(four, index);
        Packed([word(0), word(1), word(2), word(3), word(4), word(5)])
    }

    /// The counts of the three kinds from `3 * index` on, as one base-5 number.
    #[inline(always)]
    pub fn triple(&self, index: usize) -> u8 {
        // One product puts `a + 5b + 25c` in a byte for both of a word's triples, with no carries.
        let [a, b, c] = crate::model::wide::TRIPLE_UNITS;
        let product = self.0[index / 2].wrapping_mul(u64::from_le_bytes([c, b, a, 0, 0, 0, 0, 0]));
        (product >> (32 + index % 2 * 24)) as u8
    }

    /// The counts of seven kinds or more, as bytes, from two before `tile` on.
    #[inline(always)]
    pub fn around(&self, tile: Tile) -> u64 {
        let [a, b, c, d, e, f] = self.0;
        let (words, first) = ([0, a, b, c, d, e, f, 0], tile.kind() + SIX - 2);
        let (low, high) = (words[first / SIX % 8], words[(first / SIX + 1) % 8] >> UNUSED);
        ((u128::from(high) << 64 | u128::from(low)) >> ((UNUSED + first % SIX * 8) % 64)) as u64
    }

    #[inline(always)]
    pub fn is_all_even(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) & EVERY_BYTE == 0
    }
}

/// The word at `index` for one copy of each of `kinds`.
#[inline(always)]
fn ones(kinds: u64, index: usize) -> u64 {
    // The product has seven-bit steps, so that bit i lands in byte i.
    ((kinds >> (SIX * index) & 0x3f) * (0x0008_1020_4081 << UNUSED)) & EVERY_BYTE
}
