//! What tells the hands of a layer apart.

use core::hash::{Hash, Hasher};

/// The most lanes, and the most walks over one group, that a rule set needs.
pub const WIDTH: usize = 9;

/// The tiles drawn, and an id for each walk or lane: a state, or a class.
///
/// The ids are packed into words as they come. Hashing an array that was just written would stall the processor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// The draws above the ninth id, so that cells sort by draws.
    high: u32,
    low: [u64; 2],
}

impl Cell {
    #[inline(always)]
    pub fn new(draws: u8, ids: impl DoubleEndedIterator<Item = u16>) -> Cell {
        let (ninth, low) =
            ids.rfold((0, 0u128), |(_, low), id| ((low >> 112) as u32, low << 16 | u128::from(id)));
        Cell { high: u32::from(draws) << 16 | ninth, low: [low as u64, (low >> 64) as u64] }
    }

    #[inline]
    pub const fn draws(&self) -> u8 {
        (self.high >> 16) as u8
    }

    /// Padded with zeros.
    #[inline]
    pub fn ids(&self) -> [u16; WIDTH] {
        let id = |index: usize| {
            self.low.get(index / 4).map_or(self.high as u16, |word| (word >> (index % 4 * 16)) as u16)
        };
        core::array::from_fn(id)
    }
}

impl Hash for Cell {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.low[0]);
        state.write_u64(self.low[1].rotate_left(32) ^ u64::from(self.high));
    }
}
