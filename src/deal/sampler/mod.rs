//! Fair samples of hands: number the hands, and take the one with a random number.

mod by_census;

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use rand_core::Rng;

use super::Deal;
use crate::{
    hand::Hand,
    model::{MOST_TILES, win_size},
    outer::{Weight, asking, census::Question, pick, reach::Numbers},
    tiles::{Cause, Counts, Error},
};
use by_census::ByCensus;

/// Draws hands at one shanten, each exactly as likely as its weight. [`Deal::sampler`] makes one.
///
/// ```
/// use hupai::{Deal, Rules, Weight, rand_core::SeedableRng};
///
/// let ready = Deal::new(Rules::RIICHI).tiles(13)?.sampler(0, Weight::Deals, |_| true)?;
/// let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
/// assert_eq!(ready.sample(&mut rng).shanten(), 0);
/// # Ok::<(), hupai::Error>(())
/// ```
pub struct Sampler {
    deal: Deal,
    weight: Weight,
    source: Source,
    total: u128,
}

/// Where the tiles that are not wild come from.
enum Source {
    /// For each number of wild tiles drawn, the ways to draw them and the census of the rest.
    Censuses(Vec<(u128, ByCensus)>),
    /// Wins need only the exact table, which every rule file has.
    Wins(Box<Numbers>),
}

impl Deal {
    /// Prepares to sample the hands at `shanten`, where -1 is a win.
    ///
    /// Fails if there are none, or if [`goes_on`](crate) stops it. Above -1, also fails as [`Deal::distribution`] does.
    pub fn sampler(
        &self,
        shanten: i8,
        weight: Weight,
        goes_on: impl FnMut(f64) -> bool,
    ) -> Result<Sampler, Error> {
        let mut progress = asking(goes_on);
        let none = || Cause::NoHandAt.with([shanten as usize, self.size.into()]);
        let possible = win_size(self.size) - self.size..=MOST_TILES;
        let distance =
            u8::try_from(i16::from(shanten) + 1).ok().filter(|it| possible.contains(it)).ok_or_else(none)?;
        let (held_wild, most_wild) = (self.held_wild(), self.most_wild_draws());
        let wild_ways = self.wild_ways().map(|ways| weight.of(ways));

        let source = if distance == 0 {
            let of_end =
                |missing: u8| missing.checked_sub(held_wild).map_or(0, |drawn| wild_ways[usize::from(drawn)]);
            Source::Wins(Box::new(Numbers::new(self.reach(&mut progress)?, weight, of_end)))
        } else {
            let census = |drawn: u8| {
                let question = Question { draws: self.draws - drawn, ..self.question()? };
                let progress = &mut |done| progress((f64::from(drawn) + done) / f64::from(most_wild + 1));
                let census = ByCensus::new(question, distance + held_wild + drawn, weight, progress)?;
                Ok((wild_ways[usize::from(drawn)], census))
            };
            Source::Censuses((0..=most_wild).map(census).collect::<Result<_, Error>>()?)
        };
        let total = match &source {
            Source::Censuses(censuses) => censuses.iter().map(|(ways, census)| ways * census.total()).sum(),
            Source::Wins(numbers) => numbers.total(),
        };
        if total == 0 { Err(none()) } else { Ok(Sampler { deal: *self, weight, source, total }) }
    }
}

impl Sampler {
    /// How many deals, or patterns, it draws from.
    pub fn total(&self) -> u128 {
        self.total
    }

    /// One hand. The same generator in the same state gives the same hand on every platform.
    pub fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Hand {
        let (tame, drawn_wild, number) = self.locate(below(self.total, rng));
        let wild_draws = self.deal.wild_draws().filter(|draw| draw.tiles == drawn_wild);
        let (wild, _) = pick(number, wild_draws.map(|draw| (draw.counts, self.weight.of(draw.ways))));
        self.deal.filled(&tame, &wild)
    }

    /// The other tiles of the hand with this number, how many wild tiles it draws, and which way to draw them it is.
    fn locate(&self, number: u128) -> (Counts, u8, u128) {
        match &self.source {
            Source::Wins(numbers) => {
                let (counts, missing, number) = numbers.draw(number);
                (counts, missing - self.deal.held_wild(), number)
            }
            Source::Censuses(censuses) => {
                let totals = censuses.iter().map(|(ways, census)| ways * census.total());
                let (drawn_wild, number) = pick(number, totals.enumerate());
                let (ways, census) = &censuses[drawn_wild];
                (census.draw(number / ways), drawn_wild as u8, number % ways)
            }
        }
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler")
            .field("rules", &self.deal.rules)
            .field("total", &self.total())
            .finish_non_exhaustive()
    }
}

/// A uniform number below `bound`, which is not 0.
fn below<R: Rng + ?Sized>(bound: u128, rng: &mut R) -> u128 {
    loop {
        let bits = u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64());
        // Only the last, partial round of `bound` would be unfair. That is less than one draw in 2^57.
        if bits - bits % bound <= u128::MAX - bound {
            return bits % bound;
        }
    }
}
