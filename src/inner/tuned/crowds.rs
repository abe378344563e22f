//! A quick test that the copies which called melds use up cannot change a hand's distance, or its spare tiles.
//!
//! Only the tiles near a called kind can force a win to add copies of it. A kind's *crowd* is four for each of its own
//! concealed copies, and one for each tile within two ranks of it. Beside `[3333p]`, `24p` is a crowd of 2, which is too
//! many: that hand does wait on a fifth 3p.

use crate::tiles::{Meld, Melds, Packed};

/// The largest crowds that never force a win past a cap.
#[derive(Clone, Copy)]
struct Limits {
    triplet: u8,
    quad: u8,
    run: u8,
}

/// `the_limits_are_the_largest_that_hold` proves them, on every suit.
const LIMITS: Limits = Limits { triplet: 3, quad: 1, run: 13 };

/// Whether any of up to four melds is crowded. The limits are not proved for melds that share a kind, so those count too.
#[inline(always)]
pub fn any(held: &Packed, melds: Melds) -> bool {
    let (mut called, mut trouble, window) = (0, 0, held.windows());
    for meld in melds.up_to_four() {
        trouble |= const { LIMITS.gauges() }[meld.sort()].excess(&window, meld) | called & meld.usual_kinds();
        called |= meld.usual_kinds();
    }
    trouble != 0
}

/// Tests all the kinds of a meld at once. Their crowds are the low bytes of one word:
///
/// ```text
/// | ... | third kind | second kind | first kind |
/// ```
///
/// Adding `slack` to that sets one of the bits `tops` exactly if a crowd is past its limit.
#[derive(Clone, Copy)]
struct Gauge {
    slack: u64,
    tops: u64,
}

impl Limits {
    /// By `Meld::sort`.
    const fn gauges(self) -> [Gauge; 4] {
        const fn gauge(limit: u8, bytes: u64) -> Gauge {
            Gauge { slack: (0x7f - limit as u64) * bytes, tops: 0x80 * bytes }
        }
        [gauge(self.triplet, 1), gauge(self.quad, 1), gauge(self.quad, 1), gauge(self.run, 0x01_01_01)]
    }
}

impl Gauge {
    /// Not 0 if the hand of this `window` crowds `meld`. A neighbouring suit may count too, which only errs on the safe side.
    #[inline(always)]
    fn excess(self, window: &impl Fn(isize) -> u64, meld: Meld) -> u64 {
        // As bytes, the product is the sliding sum of the counts with these weights.
        let weights = if meld.first().is_honour() { 0x00_00_04_00_00 } else { 0x01_01_04_01_01 };
        let crowds = window(meld.first().kind() as isize - 2).wrapping_mul(weights) >> 32;
        (crowds + self.slack) & self.tops
    }
}

#[cfg(test)]
mod tests;
