//! What a group of tiles lacks, for each share of a win that it might supply.
//!
//! Shares are numbered so that adding their numbers adds their places. A sum that overfills a part would look like
//! some other share, so each table has `bars`, as a kernel machine has.

use crate::kernel::{NEVER, SHARES};

/// By share, the fewest tiles to add before the group can fill it.
pub type Costs = [u8; SHARES];

/// `bars[a][b]` is 0 if the shares `a` and `b` together overfill no part, and otherwise `NEVER`. The last share is the
/// largest.
pub type Bars = [Costs];

/// What some groups lack, by the share that they leave to the others.
#[derive(Clone, Copy)]
pub(crate) struct Rest(pub Costs);

impl Rest {
    /// For one group, out of the share `whole`.
    #[inline]
    pub fn of(bars: &Bars, costs: &Costs, whole: u8) -> Rest {
        // Leaving `s` means taking `whole - s`, so the costs are turned round.
        let turned = u128::from_be_bytes(*costs) >> (8 * (SHARES - 1 - usize::from(whole)));
        let past_whole = u128::from_le_bytes(bars[bars.len() - 1 - usize::from(whole)]);
        Rest((turned | past_whole).to_le_bytes())
    }

    /// With one more group.
    #[inline]
    pub fn and(&self, bars: &Bars, costs: &Costs) -> Rest {
        // Padding lets every pass have the same length, so that it runs in vector lanes.
        let (mut rest, mut padded) = ([NEVER; SHARES], [NEVER; 2 * SHARES]);
        padded[..SHARES].copy_from_slice(&self.0);
        for (taken, (&cost, bars)) in
            costs.iter().zip(bars).enumerate().filter(|(_, (cost, _))| **cost != NEVER)
        {
            for ((least, before), bar) in rest.iter_mut().zip(&padded[taken..][..SHARES]).zip(bars) {
                *least = (before.saturating_add(cost) | bar).min(*least);
            }
        }
        Rest(rest)
    }

    /// The cost of the whole, once the last group has taken all that is left.
    #[inline]
    pub fn finish(&self, costs: &Costs) -> u8 {
        self.0.iter().zip(costs).fold(NEVER, |least, (own, other)| least.min(own.saturating_add(*other)))
    }
}

/// The costs of two groups together.
pub(crate) fn merge(bars: &Bars, left: &Costs, right: &Costs) -> Costs {
    let largest = bars.len() as u8 - 1;
    Rest::of(bars, &Rest::of(bars, left, largest).and(bars, right).0, largest).0
}

#[test]
fn two_pairs_are_no_share() {
    const NO: u8 = NEVER;
    let costs = |first: [u8; 4]| core::array::from_fn(|share| first.get(share).copied().unwrap_or(NO));
    // Nothing, a pair, a meld, and both.
    let bars = [[0, 0, 0, 0], [0, NO, 0, NO], [0, 0, NO, NO], [0, NO, NO, NO]].map(costs);
    let pair = costs([0, 0, 1, 3]);
    assert_eq!(merge(&bars, &pair, &pair), costs([0, 0, 1, 1]));
    assert_eq!(Rest::of(&bars, &pair, 2).finish(&pair), 1);
}
