//! A hand's counts in machine words, which stay in registers where an array of bytes would not.

use super::{Counts, Tile};
use crate::{
    kernel::Groups,
    model::{COPIES, KINDS},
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

    /// Gives for a kind, or for a place up to six before the first, the counts from there on: a byte each, seven or more.
    /// It reads whole words, since a processor is slow to read across two that it has just written.
    #[inline(always)]
    pub fn windows(&self) -> impl Fn(isize) -> u64 {
        let [a, b, c, d, e, f] = self.0;
        let words = [0, a, b, c, d, e, f, 0];
        move |first| {
            let place = SIX.wrapping_add_signed(first) as u8 as usize;
            let (index, skipped) = (place / SIX, place % SIX);
            let (own, next) = (words[index % 8] >> UNUSED, words[(index + 1) % 8] >> UNUSED);
            own >> (8 * skipped) | next << (8 * (SIX - skipped))
        }
    }

    /// A window from an even kind on is whole.
    #[inline(always)]
    fn unpack(&self, bytes: &mut [u8]) {
        for (index, eight) in bytes.chunks_mut(8).enumerate() {
            eight.copy_from_slice(&self.windows()(8 * index as isize).to_le_bytes()[..eight.len()]);
        }
    }

    #[inline]
    pub fn groups(&self) -> Groups {
        let mut groups = Groups::default();
        self.unpack(groups.as_flattened_mut());
        groups
    }

    #[inline]
    pub fn counts(&self) -> Counts {
        let mut counts = [0; KINDS];
        self.unpack(&mut counts);
        counts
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
        let word = |index: usize| self.0[index] & spread::<0xff>(kinds, index);
        Packed([word(0), word(1), word(2), word(3), word(4), word(5)])
    }

    /// From the kinds whose counts have a 1, a 2 and a 4 in binary.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn of_digits([one, two, four]: [u64; 3]) -> Packed {
        let word = |index: usize| {
            let fours = if four == 0 { 0 } else { 4 * spread::<1>(four, index) };
            spread::<1>(one, index) + 2 * spread::<1>(two, index) + fours
        };
        Packed([word(0), word(1), word(2), word(3), word(4), word(5)])
    }

    /// The counts of the three kinds from `3 * index` on, as one base-5 number.
    #[inline(always)]
    pub fn triple(&self, index: usize) -> u8 {
        // One product puts `a + 5b + 25c` in a byte for both of a word's triples, with no carries.
        let [a, b, c] = crate::model::TRIPLE_UNITS;
        let product = self.0[index / 2].wrapping_mul(u64::from_le_bytes([c, b, a, 0, 0, 0, 0, 0]));
        (product >> (32 + index % 2 * 24)) as u8
    }

    #[inline(always)]
    pub fn is_all_even(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) & EVERY_BYTE == 0
    }
}

/// The word at `index` that has `BYTE` for each of `kinds`, and 0 for the others.
#[inline(always)]
fn spread<const BYTE: u64>(kinds: u64, index: usize) -> u64 {
    let words = const {
        let (mut words, mut six) = ([0; 1 << SIX], 1);
        while six < words.len() {
            words[six] = words[six / 2] << 8 | (six as u64 % 2 * BYTE) << UNUSED;
            six += 1;
        }
        &{ words }
    };
    words[(kinds >> (SIX * index)) as usize % words.len()]
}

#[test]
fn windows_and_choices_have_the_counts_of_their_kinds() {
    let counts: Counts = core::array::from_fn(|kind| (kind * kind % 7 % 4 + 1) as u8);
    let (packed, _) = Packed::new(&counts).unwrap();
    assert_eq!((packed.counts(), packed.groups()), (counts, super::tile::by_group(&counts)));
    for first in -6..KINDS as isize {
        let count = |place: isize| counts.get(place as usize).copied().unwrap_or(0);
        assert!(packed.windows()(first).to_le_bytes().into_iter().take(7).eq((first..first + 7).map(count)));
    }
    for kinds in (0..64).map(|six| six * 0o1_01_01_01_01_01) {
        let chosen = core::array::from_fn(|kind| counts[kind] * (kinds >> kind & 1) as u8);
        assert_eq!(packed.only(kinds).counts(), chosen);
    }
}
