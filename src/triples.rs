//! A hand's counts, three kinds to a byte: the form in which the wide tables read them.

use crate::{
    Counts, Tile,
    model::layout::{COPIES, GROUPS, KINDS, TRIPLE_UNITS, triple_counts},
};

/// Three base-5 triples for each group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Triples(pub [[u8; 3]; GROUPS]);

const EVERY_BYTE: u64 = u64::MAX / 0xff;

impl Triples {
    /// Packs the counts and adds them up, or gives `None` if one is above four.
    #[inline(always)]
    pub fn pack(counts: &Counts) -> Option<(Triples, u8)> {
        let word = |at: usize| u64::from_le_bytes(core::array::from_fn(|i| counts[at + i]));
        let words = [word(0), word(8), word(16), word(24), word(KINDS - 8) >> 48];
        // Adding 123 sets a byte's top bit if it was 5 to 132, and any larger byte has that bit already.
        let bias = EVERY_BYTE * u64::from(0x7f - COPIES);
        if words.iter().fold(0, |tops, word| tops | word | word.wrapping_add(bias)) & (EVERY_BYTE << 7) != 0 {
            return None;
        }
        let tiles = (words.iter().sum::<u64>().wrapping_mul(EVERY_BYTE) >> 56) as u8;

        // One product puts `a + 5b + 25c` in its third byte, with no carry from below.
        let triple = |at: usize| {
            let bytes = u32::from_le_bytes(core::array::from_fn(|i| counts[at + i]));
            (bytes.wrapping_mul(0x01_05_19) >> 16) as u8
        };
        let suit = |at: usize| [triple(at), triple(at + 3), triple(at + 6)];
        Some((Triples([suit(0), suit(9), suit(18), [triple(27), triple(30), counts[33]]]), tiles))
    }

    pub fn counts(&self) -> Counts {
        let mut counts = [0; KINDS];
        for (counts, &triple) in counts.chunks_mut(3).zip(self.0.as_flattened()) {
            counts.iter_mut().zip(triple_counts(triple)).for_each(|(count, copies)| *count = copies);
        }
        counts
    }

    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        triple_counts(self.0.as_flattened()[tile.kind() / 3])[tile.kind() % 3]
    }

    /// The count must stay within 0 to 4.
    #[inline]
    pub fn add(&mut self, tile: Tile, copies: i8) {
        let triple = &mut self.0.as_flattened_mut()[tile.kind() / 3];
        *triple = triple.wrapping_add_signed(copies * TRIPLE_UNITS[tile.kind() % 3] as i8);
    }
}
