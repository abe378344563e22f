//! Fair samples of hands: number the hands through the counts of a census, and walk back from a random number.

use alloc::{vec, vec::Vec};
use core::fmt;

use rand_core::Rng;

use crate::{
    Count, Counts, Deal, Error, Hand, Rules,
    census::{Census, Layer, Move, Question},
    error::Cause,
    model::{
        form::win_size,
        layout::{MOST_TILES, RANKS},
    },
    outer::Weight,
};

/// Draws hands at one shanten, each exactly as likely as its weight. [`Deal::sampler`] makes one.
///
/// ```
/// use hupai::{Deal, Rules, Weight, rand_core::SeedableRng};
///
/// let ready = Deal::new(Rules::RIICHI).tiles(13)?.sampler(0, Weight::Deals)?;
/// let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
/// assert_eq!(ready.sample(&mut rng).shanten(), 0);
/// # Ok::<(), hupai::Error>(())
/// ```
pub struct Sampler {
    rules: Rules,
    held: Counts,
    draws: u8,
    distance: u8,
    weight: Weight,
    census: Census,
    /// For each cell of the first half, the hands that use an earlier cell. The last entry counts all.
    before_first: Vec<u128>,
    halves: [Origins; 2],
    /// For each group of each half, its ranks.
    groups: [[Vec<Origins>; 2]; 2],
}

impl Deal {
    /// Prepares to sample the hands at `shanten`, where -1 is a win. Fails if there are none.
    pub fn sampler(&self, shanten: i8, weight: Weight) -> Result<Sampler, Error> {
        self.sampler_with_progress(shanten, weight, |_| ())
    }

    /// As [`Deal::sampler`], and tells `progress` the share of the work that is done, from 0 to 1.
    pub fn sampler_with_progress(
        &self,
        shanten: i8,
        weight: Weight,
        mut progress: impl FnMut(f64),
    ) -> Result<Sampler, Error> {
        let none = Cause::NoHandAt { shanten, tiles: self.size };
        let possible = win_size(self.size) - self.size..=MOST_TILES;
        let distance =
            u8::try_from(i16::from(shanten) + 1).ok().filter(|it| possible.contains(it)).ok_or(none)?;
        let question =
            Question { nearest: distance, horizon: distance, for_sampling: true, ..self.question() };
        let mut census = Census::take(&question, &mut progress);

        let mut before_first = vec![0; census.halves[0].cells.len() + 1];
        let add = |first: usize, _, ways: &[Count]| {
            before_first[first + 1] =
                weight.of(census.halves[0].ways[first]) * weight.of(ways[usize::from(distance)]);
        };
        census.meet(|draws| core::iter::once(self.draws - draws), add, &mut progress);
        (1..before_first.len()).for_each(|cell| before_first[cell] += before_first[cell - 1]);
        if before_first.last() == Some(&0) {
            return Err(none.into());
        }

        let halves = census.halves.each_mut().map(|half| Origins::new(half.history.remove(0), weight));
        let groups = census.groups.each_mut().map(|half| {
            half.each_mut()
                .map(|group| group.history.drain(..).map(|layer| Origins::new(layer, weight)).collect())
        });
        let Deal { rules, held, draws, .. } = *self;
        Ok(Sampler { rules, held, draws, distance, weight, census, before_first, halves, groups })
    }
}

impl Sampler {
    /// How many deals, or patterns, it draws from.
    pub fn total(&self) -> u128 {
        self.before_first.last().copied().unwrap_or(0)
    }

    /// One hand. The same generator in the same state gives the same hand on every platform.
    pub fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Hand {
        let mut counts = self.held;
        for (half, spot) in self.locate(below(self.total(), rng)).into_iter().enumerate() {
            let spots = self.halves[half].of(spot);
            for ((ranks, group), mut spot) in self.groups[half].iter().zip(Census::GROUPS[half]).zip(spots) {
                for (rank, origins) in ranks.iter().enumerate().rev() {
                    let [before, drawn] = origins.of(spot);
                    if let Some(copies) = counts.get_mut(RANKS * group + rank) {
                        *copies += drawn.cell as u8;
                    }
                    spot = before;
                }
            }
        }
        Hand::dealt(self.rules, &counts)
    }

    /// The halves of the hand with this number.
    fn locate(&self, number: u128) -> [Spot; 2] {
        let [first_half, second_half] = &self.census.halves;
        let first = self.before_first.partition_point(|&before| before <= number) - 1;
        let (number, ways) = (number - self.before_first[first], self.weight.of(first_half.ways[first]));

        let mut distances = Vec::new();
        let cells =
            self.census.distances_from(first, self.draws - first_half.cells[first].draws(), &mut distances);
        let mut left = number / ways;
        let mut fitting = cells.zip(distances).filter(|&(_, distance)| distance == self.distance);
        let second = fitting.find(|&(cell, _)| {
            left.checked_sub(self.weight.of(second_half.ways[cell])).map(|rest| left = rest).is_none()
        });
        let (second, _) = second.expect("the same cells were added up");
        [Spot { cell: first, number: (number % ways) as u64 }, Spot { cell: second, number: left as u64 }]
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler")
            .field("rules", &self.rules)
            .field("total", &self.total())
            .finish_non_exhaustive()
    }
}

impl Weight {
    fn of(self, count: Count) -> u128 {
        if self == Weight::Deals { count.deals } else { count.patterns }
    }
}

/// One of the ways to reach a cell. Half a hand has at most C(72, 17) ways, which fit `u64`.
#[derive(Clone, Copy)]
struct Spot {
    cell: usize,
    number: u64,
}

/// A layer's moves, by the cell that they lead to.
struct Origins {
    /// Where each cell's moves start.
    starts: Vec<u32>,
    moves: Vec<Origin>,
    factors: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Origin {
    /// The ways that earlier moves bring to the same cell.
    before: u64,
    from: u32,
    by: u32,
}

impl Origins {
    fn new(layer: Layer, weight: Weight) -> Origins {
        let cells = layer.moves.iter().map(|step| step.to as usize + 1).max().unwrap_or(0);
        let mut starts = vec![0; cells + 1];
        layer.moves.iter().for_each(|step| starts[step.to as usize + 1] += 1);
        (0..cells).for_each(|cell| starts[cell + 1] += starts[cell]);

        let factors: Vec<u64> = layer.factors.iter().map(|&factor| weight.of(factor) as u64).collect();
        let mut moves = vec![Origin::default(); layer.moves.len()];
        let mut filled: Vec<(u32, u64)> = starts.iter().map(|&start| (start, 0)).collect();
        for Move { from, by, to } in layer.moves {
            let (slot, before) = &mut filled[to as usize];
            moves[*slot as usize] = Origin { before: *before, from, by };
            *slot += 1;
            *before += weight.of(layer.before[from as usize]) as u64 * factors[by as usize];
        }
        Origins { starts, moves, factors }
    }

    /// The two factors of the way at `spot`: one in the layer before, and one in what was read.
    #[inline]
    fn of(&self, spot: Spot) -> [Spot; 2] {
        let moves = &self.moves[self.starts[spot.cell] as usize..self.starts[spot.cell + 1] as usize];
        let origin = moves[moves.partition_point(|origin| origin.before <= spot.number) - 1];
        let (number, factor) = (spot.number - origin.before, self.factors[origin.by as usize]);
        [
            Spot { cell: origin.from as usize, number: number / factor },
            Spot { cell: origin.by as usize, number: number % factor },
        ]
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
