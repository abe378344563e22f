//! How many hands lie at each shanten.

use alloc::vec::Vec;

use super::Deal;
use crate::{
    inner::general,
    model::MOST_TILES,
    outer::{
        Count, Number, asking,
        census::{Census, Question},
    },
    tiles::Error,
};

/// The exact number of hands at each shanten. [`Deal::distribution`] makes one.
///
/// ```
/// use hupai::{Deal, Rules};
///
/// let starting_hands = Deal::new(Rules::RIICHI).tiles(13)?.distribution(|_| true)?;
/// assert_eq!(starting_hands.at(0).deals, 39_270_395_383_132);
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    /// From a win up to the farthest hand.
    by_distance: Vec<Count>,
}

impl Distribution {
    /// The hands at one shanten.
    pub fn at(&self, shanten: i8) -> Count {
        self.iter().find(|&(row, _)| row == shanten).map_or(Count::ZERO, |(_, count)| count)
    }

    /// Each shanten from -1 up to the highest that some hand has, with its hands.
    pub fn iter(&self) -> impl Iterator<Item = (i8, Count)> + Clone {
        (-1..).zip(self.by_distance.iter().copied())
    }

    /// The mean shanten of a deal, or `None` if too few tiles are unseen to make a hand.
    pub fn mean(&self) -> Option<f64> {
        let deals: u128 = self.by_distance.iter().map(|count| count.deals).sum();
        let distances: u128 =
            (0..).zip(&self.by_distance).map(|(distance, count)| distance * count.deals).sum();
        (deals > 0).then(|| distances as f64 / deals as f64 - 1.0)
    }
}

impl Deal {
    /// Counts the hands at each shanten. It takes milliseconds, but seconds for a whole `MCR` hand.
    ///
    /// Fails with the fifth copy, for a rule file whose distance tables do not fit, and if [`goes_on`](crate) stops it.
    pub fn distribution(&self, goes_on: impl FnMut(f64) -> bool) -> Result<Distribution, Error> {
        let mut progress = asking(goes_on);
        let census = Census::take(&self.question()?, &mut progress)?;
        let (held_wild, wild_ways) = (usize::from(self.held_wild()), self.wild_ways());
        let mut by_distance = alloc::vec![Count::ZERO; usize::from(MOST_TILES) + 2];
        // The tiles that the census has not drawn are wild, and each brings the hand a step closer.
        let add = |first: usize, draws: u8, ways: &[Count]| {
            let drawn_wild = usize::from(self.draws - draws);
            let factor = census.halves[0].ways[first].times(wild_ways[drawn_wild]);
            for (sum, ways) in by_distance.iter_mut().zip(ways.iter().skip(held_wild + drawn_wild)) {
                sum.add_product(ways, factor);
            }
        };
        let most_wild = self.most_wild_draws();
        let second_draws = |own: u8| (self.draws - most_wild).saturating_sub(own)..=self.draws - own;
        census.meet(second_draws, add, &mut progress)?;
        by_distance
            .truncate(by_distance.iter().rposition(|count| count.deals > 0).map_or(0, |last| last + 1));
        Ok(Distribution { by_distance })
    }

    /// Asks for the distance of every hand's tiles that are not wild.
    pub(super) fn question(&self) -> Result<Question, Error> {
        let goals = self.rules.census_goals(true)?;
        Ok(Question {
            goals: general::with_a_win(self.position())?.goals(goals).collect(),
            held: self.rules.tame(self.held),
            unseen: self.rules.tame(self.unseen),
            draws: self.draws,
            nearest: 0,
            horizon: MOST_TILES,
            for_sampling: false,
        })
    }
}
