//! What `small` has in place of `packed`: plain bytes, since 64-bit arithmetic is long code on a microcontroller.

use super::{Counts, Tile, TileSet, by_group};
use crate::{kernel::Groups, model::COPIES};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed(Counts);

impl Packed {
    pub fn new(counts: &Counts) -> Option<(Packed, u8)> {
        counts.iter().all(|&copies| copies <= COPIES).then(|| (Packed(*counts), counts.iter().sum()))
    }

    pub fn counts(&self) -> Counts {
        self.0
    }

    pub fn groups(&self) -> Groups {
        by_group(&self.0)
    }

    pub fn copies(&self, tile: Tile) -> u8 {
        self.0[tile.kind()]
    }

    pub fn add(&mut self, tile: Tile, copies: i8) {
        self.0[tile.kind()] = self.copies(tile).wrapping_add_signed(copies);
    }

    pub fn has_four_of_a_kind(&self) -> bool {
        self.0.iter().max() == Some(&COPIES)
    }

    pub fn has_any(&self, kinds: u64) -> bool {
        TileSet::present(&self.0).0 & kinds != 0
    }

    #[cfg(feature = "alloc")]
    pub fn of_digits(digits: [u64; 3]) -> Packed {
        Packed(core::array::from_fn(|kind| {
            digits.iter().rfold(0, |copies, bits| 2 * copies + (bits >> kind & 1) as u8)
        }))
    }
}
