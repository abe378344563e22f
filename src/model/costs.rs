//! Merges the costs of two groups. The walk looks the result up, where the generator and a census work it out.
//!
//! Shares are numbered so that adding their numbers adds their places. A sum that overfills a part would look like
//! some other share, so each table has `bars`.

use crate::kernel::{Costs, NEVER, SHARES};

/// The costs of two groups together.
pub(crate) fn merge(bars: &[Costs], left: &Costs, right: &Costs) -> Costs {
    // Room for any sum of two shares lets every pass have the same length, so that it runs in vector lanes.
    let mut both = [NEVER; 2 * SHARES];
    for (taken, (&cost, bars)) in left.iter().zip(bars).enumerate().filter(|(_, (cost, _))| **cost != NEVER) {
        for share in 0..SHARES {
            both[taken + share] = (right[share].saturating_add(cost) | bars[share]).min(both[taken + share]);
        }
    }
    core::array::from_fn(|share| both[share])
}

#[test]
fn two_pairs_are_no_share() {
    const NO: u8 = NEVER;
    let costs = |first: [u8; 4]| core::array::from_fn(|share| first.get(share).copied().unwrap_or(NO));
    // Nothing, a pair, a meld, and both.
    let bars = [[0, 0, 0, 0], [0, NO, 0, NO], [0, 0, NO, NO], [0, NO, NO, NO]].map(costs);
    let pair = costs([0, 0, 1, 3]);
    assert_eq!(merge(&bars, &pair, &pair), costs([0, 0, 1, 1]));
    assert_eq!(crate::kernel::Rest::of(&bars, &[pair; 2], 2).finish(&pair), 1);
}
