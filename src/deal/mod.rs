//! All the ways to fill a hand. Each file here is a question about them.

#[cfg(feature = "alloc")]
mod custom;
#[cfg(feature = "alloc")]
mod distribution;
mod list;
#[cfg(feature = "alloc")]
mod sampler;
#[cfg(feature = "alloc")]
mod waits;
mod wild;
mod wins;
#[cfg(feature = "alloc")]
pub(crate) mod zjoi;

use core::fmt;

pub use wins::Wins;
#[cfg(feature = "alloc")]
pub use {
    custom::CustomDeal,
    distribution::Distribution,
    sampler::Sampler,
    waits::{HiddenHand, Waits},
    zjoi::Zjoi,
};

use crate::{
    inner::{Position, general},
    model::{KINDS, MOST_TILES},
    outer::Weight,
    rules::Rules,
    tiles::{Cause, Counts, Error, Melds, Packed},
};
use wins::Counter;

/// All the ways to fill a hand from the unseen tiles.
///
/// ```
/// use hupai::{Deal, Rules, parse_tiles};
///
/// let held = parse_tiles(Rules::BASIC, "123m55z")?;
/// let seen = parse_tiles(Rules::BASIC, "19m19p19s1234z")?;
/// let deal = Deal::new(Rules::BASIC).held(&held)?.seen(&seen)?;
/// assert_eq!(deal.winning_deals(), 402_891_216);
/// assert_eq!(deal.winning_patterns(), 78_616);
/// assert_eq!(deal.total_deals(), 11_296_854_581_155);
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use = "a deal does nothing until it is asked something"]
pub struct Deal {
    rules: Rules,
    counter: Counter,
    held: Counts,
    seen: Counts,
    unseen: Counts,
    size: u8,
    draws: u8,
}

impl Deal {
    /// Hands of a winning size, with nothing held and nothing seen.
    #[inline(always)]
    pub fn new(rules: Rules) -> Deal {
        let (size, none, unseen) = (rules.set().size, [0; KINDS], rules.in_play().all());
        Deal { rules, counter: Counter::of(rules), held: none, seen: none, unseen, size, draws: size }
    }

    /// Sets the tiles that are in the hand already.
    ///
    /// Fails on a tile that is not in play, a fifth copy among the held and the seen, or too many tiles.
    pub fn held(self, held: &Counts) -> Result<Deal, Error> {
        Deal { held: *held, ..self }.checked()
    }

    /// Sets the tiles that are out of play. Fails as [`Deal::held`] does.
    pub fn seen(self, seen: &Counts) -> Result<Deal, Error> {
        Deal { seen: *seen, ..self }.checked()
    }

    /// Sets the size of the hands, to 3n + 1 or 3n + 2 tiles. Melds that it leaves out are taken as called.
    pub fn tiles(self, tiles: usize) -> Result<Deal, Error> {
        let deal = self.sized(tiles)?;
        general::with_a_win(deal.position()).map(|_| deal)
    }

    fn sized(self, tiles: usize) -> Result<Deal, Error> {
        Deal { size: self.rules.check_size(tiles, 0)?, ..self }.checked()
    }

    fn checked(self) -> Result<Deal, Error> {
        let unseen = self.rules.in_play().unseen(&self.held, &self.seen)?;
        let held: u8 = self.held.iter().sum();
        let draws =
            self.size.checked_sub(held).ok_or(Cause::TooManyHeld.with([held.into(), self.size.into()]))?;
        Ok(Deal { unseen, draws, ..self })
    }

    /// The held tiles, with a wildcard for each tile to draw.
    fn position(&self) -> Position {
        let packed = Packed::new(&self.held).expect("held tiles are checked").0;
        Position { rules: self.rules, packed, melds: Melds::NONE, size: self.size, wildcards: self.draws }
    }

    pub(crate) fn rules_and_size(&self) -> (Rules, u8) {
        (self.rules, self.size)
    }

    /// The ways to draw so that the hand has just so many `copies` of a kind, if it can.
    #[inline]
    pub(crate) fn ways_to_have(&self, kind: usize, copies: u8, weight: Weight) -> Option<u8> {
        let drawn = copies.checked_sub(self.held[kind]).filter(|&drawn| drawn <= self.unseen[kind])?;
        Some(weight.ways(self.unseen[kind], drawn))
    }

    /// All the ways to fill the hand, winning or not.
    pub fn total_deals(&self) -> u128 {
        self.total(Weight::Deals)
    }

    /// The distinct hands among all the deals.
    pub fn total_patterns(&self) -> u128 {
        self.total(Weight::Patterns)
    }

    fn total(&self, weight: Weight) -> u128 {
        // By tiles, the ways to draw them from the kinds so far. The most come first, so that each reads old counts.
        let mut ways = [0; MOST_TILES as usize + 1];
        ways[0] = 1;
        for &live in &self.unseen {
            for tiles in (1..=self.draws).rev() {
                for drawn in 1..=live.min(tiles) {
                    ways[usize::from(tiles)] +=
                        ways[usize::from(tiles - drawn)] * u128::from(weight.ways(live, drawn));
                }
            }
        }
        ways[usize::from(self.draws)]
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Deal { rules, size, held, seen, .. } = self;
        write!(f, "Deal({size} tiles under {rules}, held {held:?}, seen {seen:?})")
    }
}
