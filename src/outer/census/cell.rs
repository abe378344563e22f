//! What tells the hands of a layer apart.

use core::hash::{Hash, Hasher};

/// The tiles drawn, and an id for each walk or lane: a state, or a class. Cells sort by their draws first.
pub trait Cell: Copy + Ord + Hash {
    /// Padded with zeros.
    type Ids: Copy + AsRef<[u16]>;

    fn new(draws: u8, ids: impl DoubleEndedIterator<Item = u16>) -> Self;
    fn draws(&self) -> u8;
    fn ids(&self) -> Self::Ids;
}

/// A cell with room for many ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Long<const IDS: usize>(u8, [u16; IDS]);

impl<const IDS: usize> Cell for Long<IDS> {
    type Ids = [u16; IDS];

    fn new(draws: u8, mut ids: impl DoubleEndedIterator<Item = u16>) -> Self {
        Long(draws, core::array::from_fn(|_| ids.next().unwrap_or(0)))
    }

    fn draws(&self) -> u8 {
        self.0
    }

    fn ids(&self) -> Self::Ids {
        self.1
    }
}

/// A faster cell for few ids, which are packed into words as they come. Hashing an array that was just written
/// would stall the processor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Short {
    /// The draws above the ninth id.
    high: u32,
    low: [u64; 2],
}

impl Short {
    pub const IDS: usize = 9;
}

impl Cell for Short {
    type Ids = [u16; Short::IDS];

    #[inline(always)]
    fn new(draws: u8, ids: impl DoubleEndedIterator<Item = u16>) -> Short {
        let (ninth, low) =
            ids.rfold((0, 0u128), |(_, low), id| ((low >> 112) as u32, low << 16 | u128::from(id)));
        Short { high: u32::from(draws) << 16 | ninth, low: [low as u64, (low >> 64) as u64] }
    }

    #[inline]
    fn draws(&self) -> u8 {
        (self.high >> 16) as u8
    }

    #[inline]
    fn ids(&self) -> Self::Ids {
        let id = |index: usize| {
            self.low.get(index / 4).map_or(self.high as u16, |word| (word >> (index % 4 * 16)) as u16)
        };
        core::array::from_fn(id)
    }
}

impl Hash for Short {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.low[0]);
        state.write_u64(self.low[1].rotate_left(32) ^ u64::from(self.high));
    }
}
