//! Merges the costs of two groups. The walk looks the result up, where the generator and a census work it out.
//!
//! Shares are numbered so that adding their numbers adds their places. A sum that overfills a part would look like
//! some other share, so each table has `bars`.

use crate::kernel::{Costs, NEVER, Rest, SHARES};

/// The costs of two groups together.
pub(crate) fn merge(bars: &[Costs], first: &Costs, second: &Costs) -> Costs {
    // By the share that is left, every pass reads and writes whole rows, so that it runs in vector lanes.
    let turned = |costs: Costs| Rest::of(bars, &[costs; 2], bars.len() as u8 - 1).0;
    let (before, mut after) = ([turned(*first), [NEVER; SHARES]], [NEVER; SHARES]);
    for (taken, (&cost, bars)) in second.iter().zip(bars).enumerate().filter(|(_, (cost, _))| **cost != NEVER)
    {
        let before = &before.as_flattened()[taken..][..SHARES];
        for left in 0..SHARES {
            after[left] = (before[left].saturating_add(cost) | bars[left]).min(after[left]);
        }
    }
    turned(after)
}

#[test]
fn two_pairs_are_no_share() {
    const NO: u8 = NEVER;
    let costs = |first: [u8; 4]| core::array::from_fn(|share| first.get(share).copied().unwrap_or(NO));
    // Nothing, a pair, a meld, and both.
    let bars = [[0, 0, 0, 0], [0, NO, 0, NO], [0, 0, NO, NO], [0, NO, NO, NO]].map(costs);
    let pair = costs([0, 0, 1, 3]);
    assert_eq!(merge(&bars, &pair, &pair), costs([0, 0, 1, 1]));
    assert_eq!(Rest::of(&bars, &[pair; 2], 2).finish(&pair), 1);
}
