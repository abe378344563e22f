//! How soon a hand can win.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;

use crate::{
    Count, Counts, Error, Fraction, Hand,
    census::{Census, Question},
    error::Cause,
    fraction::expected_draws,
    generated,
};

/// The exact odds of a win by each draw. [`Hand::odds`] makes one.
///
/// Tiles come uniformly from the unseen wall, and a hand has won once some subset of all that it has held is a
/// win. No choice of discards can do better, so this is an upper bound on real play, and exact for the first draw.
///
/// ```
/// use hupai::{Hand, Rules};
///
/// let odds = Hand::parse(Rules::RIICHI, "123m456p789s1122z")?.odds(&[0; 34])?;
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
    /// Saturates for a few draws of the shortest hands, long after their last miss.
    total: u128,
}

impl Hand {
    /// The odds of winning from the wall that is left once the `seen` tiles are out of play.
    ///
    /// Fails unless the hand has 3n + 1 tiles and no wildcard, and as [`Hand::wall`] does.
    pub fn odds(&self, seen: &Counts) -> Result<Odds, Error> {
        self.odds_with_progress(seen, |_| ())
    }

    /// As [`Hand::odds`], and tells `progress` the share of the work that is done, from 0 to 1.
    pub fn odds_with_progress(&self, seen: &Counts, mut progress: impl FnMut(f64)) -> Result<Odds, Error> {
        if self.wildcards > 0 {
            return Err(Cause::Plain("draw odds cannot take wildcards: name each tile").into());
        }
        if self.size == self.win_size() {
            return Err(
                Cause::Plain("draw odds need a hand of 3n + 1 tiles, such as 13: discard one first").into()
            );
        }
        let wall = self.wall(seen)?;
        let question = Question {
            tables: generated::CONTAINS,
            rules: self.rules,
            called: self.called_kinds(),
            size: self.win_size(),
            held: self.counts(),
            unseen: wall.0,
            draws: wall.size() as u8,
            nearest: 1,
            horizon: 0,
            for_sampling: false,
        };
        let census = Census::take(&question, &mut progress);
        let most = census.halves[1].most_draws();
        let mut misses = vec![0; wall.size() + 1];
        let add = |first: usize, draws: u8, ways: &[Count]| {
            misses[usize::from(draws)] += census.halves[0].ways[first].deals * ways[1].deals;
        };
        census.meet(|_| 0..=most, add, &mut progress);
        Ok(Odds { misses })
    }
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
            .then(|| 1.0 + self.by_draw().map(|draw| draw.misses as f64 / draw.total as f64).sum::<f64>())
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
        let (wins, total) = (self.total - self.misses, self.total as f64);
        if wins <= self.misses { wins as f64 / total } else { 1.0 - self.misses as f64 / total }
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
