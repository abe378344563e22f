//! How soon a hand can win.

use alloc::{vec, vec::Vec};
use core::num::Saturating;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Hand;
use crate::{
    inner::Position,
    outer::{
        Count, Progress, Weight, asking,
        census::{Census, Question},
        fraction::{Fraction, expected_draws},
        reach::Reach,
    },
    tiles::{Cause, Counts, Error},
};

/// The exact odds of a win by each draw. [`Hand::odds`] makes one.
///
/// Tiles come uniformly from the unseen wall, and a hand has won once some subset of all that it has held is a
/// win. That keeps every tile, as if the player knew the draws. It is an upper bound, often far above real play, and
/// exact for the first draw. [`Plan`](crate::Plan) models real play.
///
/// ```
/// use hupai::{Hand, Rules};
///
/// let odds = Hand::parse(Rules::RIICHI, "123m456p789s1122z")?.odds(&[0; 34], |_| true)?;
/// let second = odds.by_draw().nth(1).unwrap();
/// assert_eq!(format!("{} of {}", second.wins(), second.total()), "482 of 7503");
/// assert_eq!(format!("{:.4}", second.probability()), "0.0642");
/// assert_eq!(format!("{:.2}", odds.mean_draws().unwrap()), "9.31");
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// For 0 draws up to the whole wall, the sets of that many tiles that hold no win.
    misses: Vec<u128>,
}

/// The odds of having won by some number of draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    wall: usize,
    draws: usize,
    misses: u128,
    /// Saturates for a few draws of the shortest hands.
    total: u128,
}

impl Hand {
    /// The odds of winning from the wall that is left once the `seen` tiles are out of play.
    ///
    /// Fails unless the hand has 3n + 1 tiles and no wildcard, and as [`Hand::wall`] does. Wild kinds are fine.
    /// Also fails with the fifth copy, for a rule file whose tables for odds do not fit, and if [`goes_on`](crate) stops it.
    pub fn odds(&self, seen: &Counts, goes_on: impl FnMut(f64) -> bool) -> Result<Odds, Error> {
        if self.wildcards > 0 {
            return Err(Cause::NotWithWildcards.error());
        }
        if self.size % 3 == 2 {
            return Err(Cause::OddsSize.error());
        }
        let (hand, wall) = (self.position(), self.wall(seen)?);
        let (unseen, wild) = (self.rules.tame(wall.0), wall.live_among(self.rules.wild()));

        // Tiles that lack some distance are a miss beside any fewer wild tiles.
        let mut misses = vec![Saturating(0); wall.size() + 1];
        let mut add = |draws: usize, distance: u8, ways: Saturating<u128>| {
            for drawn in 0..usize::from(distance.saturating_sub(hand.wildcards)).min(wild + 1) {
                misses[draws + drawn] += ways * Saturating(num_integer::binomial(wild, drawn) as u128);
            }
        };
        count_misses(&hand, unseen, hand.wildcards + wild as u8, &mut add, &mut asking(goes_on))?;
        if misses.contains(&Saturating(u128::MAX)) {
            return Err(Cause::CountsTooLarge.error());
        }
        Ok(Odds { misses: misses.into_iter().map(|ways| ways.0).collect() })
    }
}

/// Gives `add` the ways to draw so many tiles and be at some distance from a win, up to one past `horizon`.
fn count_misses(
    hand: &Position,
    unseen: Counts,
    horizon: u8,
    add: &mut dyn FnMut(usize, u8, Saturating<u128>),
    progress: Progress<'_>,
) -> Result<(), Error> {
    let goals = hand.rules.census_goals(horizon > 0)?;
    if horizon > 0 && !hand.melds.is_empty() {
        // A wild tile cannot stand for a copy that a meld has used up, which the census would not know.
        let reach = Reach::find(&hand.reach(unseen, horizon, false), progress)?;
        let weight = |live, drawn| Saturating(u128::from(Weight::Deals.ways(live, drawn)));
        reach.count(weight, |end, draws, ways| add(draws, reach.ends[end].0, ways));
        return Ok(());
    }
    let question = Question {
        goals: hand.goals(goals).collect(),
        held: hand.packed.counts(),
        unseen,
        draws: unseen.iter().sum(),
        nearest: hand.wildcards + 1,
        horizon,
        for_sampling: false,
    };
    let census = Census::take(&question, progress)?;
    let most = census.halves[1].most_draws();
    let visit = |first: usize, draws: u8, ways: &[Count]| {
        let first = Saturating(census.halves[0].ways[first].deals);
        for distance in question.nearest..=horizon + 1 {
            add(draws.into(), distance, first * Saturating(ways[usize::from(distance)].deals));
        }
    };
    census.meet(|_| 0..=most, visit, progress)
}

impl Odds {
    /// How many tiles the wall has.
    pub fn wall(&self) -> usize {
        self.misses.len() - 1
    }

    /// The odds after 1 draw, 2 draws, and so on through the whole wall.
    pub fn by_draw(&self) -> impl Iterator<Item = Draw> + Clone {
        let wall = self.wall();
        let mut totals = vec![1u128; wall + 1];
        for row in 2..=wall {
            (1..row).rev().for_each(|draws| totals[draws] = totals[draws].saturating_add(totals[draws - 1]));
        }
        let rows = self.misses.iter().zip(totals).enumerate().skip(1);
        rows.map(move |(draws, (&misses, total))| Draw { wall, draws, misses, total })
    }

    /// The expected number of draws until a win, or `None` if the whole wall holds no win.
    pub fn expected_draws(&self) -> Option<Fraction> {
        self.is_sure().then(|| {
            let (numerator, denominator) =
                expected_draws(self.misses.iter().map(|&ways| ways.into()), self.wall());
            Fraction::reduced(numerator, denominator)
        })
    }

    /// [`Odds::expected_draws`] as a plain number.
    pub fn mean_draws(&self) -> Option<f64> {
        self.is_sure()
            .then(|| 1.0 + self.by_draw().map(|draw| draw.misses as f64 / draw.rounded_total()).sum::<f64>())
    }

    fn is_sure(&self) -> bool {
        self.misses.last() == Some(&0)
    }
}

impl Draw {
    /// How many tiles have been drawn.
    pub const fn draws(&self) -> usize {
        self.draws
    }

    /// The chance of having won, from 0 to 1.
    pub fn probability(&self) -> f64 {
        // Dividing the smaller part keeps its digits, so that the curve cannot dip by rounding as it nears 1.
        let (wins, total) = (self.total - self.misses, self.rounded_total());
        if wins <= self.misses && self.total < u128::MAX {
            wins as f64 / total
        } else {
            1.0 - self.misses as f64 / total
        }
    }

    fn rounded_total(&self) -> f64 {
        if self.total < u128::MAX { self.total as f64 } else { self.total().to_f64().unwrap_or(f64::MAX) }
    }

    /// The sets of that many tiles that give a win.
    pub fn wins(&self) -> BigUint {
        self.total() - self.misses
    }

    /// All the sets of that many tiles.
    pub fn total(&self) -> BigUint {
        num_integer::binomial(self.wall.into(), self.draws.into())
    }
}
