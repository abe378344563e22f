//! How many hands lie at each shanten.

use alloc::vec::Vec;

use crate::{
    Count, Deal, TileSet,
    census::{Census, Question},
    generated,
    model::{form::win_size, layout::MOST_TILES},
    outer::{Number, advance},
};

/// The exact number of hands at each shanten. [`Deal::distribution`] makes one.
///
/// ```
/// use hupai::{Deal, Rules};
///
/// let starting_hands = Deal::new(Rules::RIICHI).tiles(13)?.distribution();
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
    pub fn distribution(&self) -> Distribution {
        self.distribution_with_progress(|_| ())
    }

    /// As [`Deal::distribution`], and tells `progress` the share of the work that is done, from 0 to 1.
    pub fn distribution_with_progress(&self, mut progress: impl FnMut(f64)) -> Distribution {
        let census = Census::take(&self.question(), &mut progress);
        let mut by_distance = alloc::vec![Count::ZERO; usize::from(MOST_TILES) + 2];
        let add = |first: usize, _, ways: &[Count]| {
            let factor = census.halves[0].ways[first];
            advance(ways, (0..ways.len()).map(|distance| (distance, factor, distance)), &mut by_distance);
        };
        census.meet(|draws| core::iter::once(self.draws - draws), add, &mut progress);
        by_distance
            .truncate(by_distance.iter().rposition(|count| count.deals > 0).map_or(0, |last| last + 1));
        Distribution { by_distance }
    }

    /// Asks for the distance of every hand.
    pub(crate) fn question(&self) -> Question {
        Question {
            tables: generated::DISTANCE,
            rules: self.rules,
            called: TileSet(0),
            size: win_size(self.size),
            held: self.held,
            unseen: self.unseen,
            draws: self.draws,
            nearest: 0,
            horizon: MOST_TILES,
            for_sampling: false,
        }
    }
}
