//! What a group of tiles lacks, for each share of a win that it might supply.

use super::{form::Form, layout::MOST_TILES};

/// The cost of a share that the tiles cannot supply.
pub(crate) const NEVER: u8 = u8::MAX;

pub(crate) const SHARES: usize = MOST_TILES as usize + 1;

/// Entry `n` is the fewest tiles to add before the group holds `n` tiles' worth of one form.
pub(crate) type Costs = [u8; SHARES];

/// The costs of two groups together.
pub(crate) fn merge(form: Form, left: &Costs, right: &Costs) -> Costs {
    // Padding in front lets every pass have the same length, so that it runs in vector lanes.
    let mut padded = [NEVER; 2 * SHARES];
    padded[SHARES..].copy_from_slice(left);
    let mut merged = [NEVER; SHARES];
    for (share, &cost) in right.iter().enumerate().filter(|&(_, &cost)| cost != NEVER) {
        for (best, other) in merged.iter_mut().zip(&padded[SHARES - share..][..SHARES]) {
            *best = other.saturating_add(cost).min(*best);
        }
    }
    if form.has_melds() {
        // 3n + 1 tiles come only from a pair on each side, and a win has one pair.
        merged.iter_mut().skip(1).step_by(3).for_each(|cost| *cost = NEVER);
    }
    merged
}

/// The cost of exactly `tiles` tiles from two groups: one entry of their merge.
pub(crate) fn finish(left: &Costs, right: &Costs, tiles: u8) -> u8 {
    let shares = ..=usize::from(tiles);
    left[shares]
        .iter()
        .zip(right[shares].iter().rev())
        .fold(NEVER, |best, (a, b)| best.min(a.saturating_add(*b)))
}
