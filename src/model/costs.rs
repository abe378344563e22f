//! What a group of tiles lacks, for each share of a win that it might supply.

use super::layout::MOST_TILES;

/// The cost of a share that the tiles cannot supply.
pub const NEVER: u8 = u8::MAX;

pub(crate) const SHARES: usize = MOST_TILES as usize + 1;

/// Entry `n` is the fewest tiles to add before the group holds `n` tiles' worth of one form.
pub type Costs = [u8; SHARES];

/// The costs of two groups together. `gaps` is `NEVER` at each sum that is no share, such as that of two pairs.
pub(crate) fn merge(gaps: &Costs, left: &Costs, right: &Costs) -> Costs {
    // Padding in front lets every pass have the same length, so that it runs in vector lanes.
    let mut padded = [NEVER; 2 * SHARES];
    padded[SHARES..].copy_from_slice(left);
    let mut merged = [NEVER; SHARES];
    for (share, &cost) in right.iter().enumerate().filter(|&(_, &cost)| cost != NEVER) {
        for (best, other) in merged.iter_mut().zip(&padded[SHARES - share..][..SHARES]) {
            *best = other.saturating_add(cost).min(*best);
        }
    }
    merged.iter_mut().zip(gaps).for_each(|(cost, gap)| *cost |= gap);
    merged
}

/// Costs by the share that they leave to another group, out of a fixed number of tiles.
pub(crate) struct Complement(pub Costs);

impl Complement {
    pub fn of(costs: &Costs, tiles: u8) -> Complement {
        let mut reversed = [NEVER; SHARES];
        reversed.iter_mut().zip(costs[..=usize::from(tiles)].iter().rev()).for_each(|(to, &from)| *to = from);
        Complement(reversed)
    }

    /// The cost of all the tiles, together with the other group: one entry of their merge.
    #[inline]
    pub fn finish(&self, other: &Costs) -> u8 {
        // Sixteen shares fill one vector.
        let least = |shares: core::ops::Range<usize>| {
            shares.fold(NEVER, |best, share| best.min(self.0[share].saturating_add(other[share])))
        };
        least(0..16).min(least(16..SHARES))
    }
}
