//! Numbers the hands at one distance through the counts of a census, and walks back from a number to its hand.

use alloc::{vec, vec::Vec};

use crate::{
    model::{KINDS, RANKS},
    outer::{
        Count, Progress, Weight,
        census::{Census, Layer, Move, Question},
        pick,
    },
    tiles::{Counts, Error},
};

pub struct ByCensus {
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

impl ByCensus {
    /// The ways to make all of the question's draws and be at `distance`.
    pub fn new(
        question: Question,
        distance: u8,
        weight: Weight,
        progress: Progress<'_>,
    ) -> Result<ByCensus, Error> {
        let question = Question { nearest: distance, horizon: distance, for_sampling: true, ..question };
        let mut census = Census::take(&question, progress)?;

        let mut before_first = vec![0; census.halves[0].ways.len() + 1];
        let add = |first: usize, _, ways: &[Count]| {
            before_first[first + 1] =
                weight.of(census.halves[0].ways[first]) * weight.of(ways[usize::from(distance)]);
        };
        census.meet(|draws| core::iter::once(question.draws - draws), add, progress)?;
        (1..before_first.len()).for_each(|cell| before_first[cell] += before_first[cell - 1]);

        let halves = census.halves.each_mut().map(|half| Origins::new(half.history.remove(0), weight));
        let groups = census.groups.each_mut().map(|half| {
            half.each_mut()
                .map(|group| group.history.drain(..).map(|layer| Origins::new(layer, weight)).collect())
        });
        Ok(ByCensus { draws: question.draws, distance, weight, census, before_first, halves, groups })
    }

    pub fn total(&self) -> u128 {
        self.before_first.last().copied().unwrap_or(0)
    }

    /// The tiles drawn in the way with this number.
    pub fn draw(&self, number: u128) -> Counts {
        let mut counts = [0; KINDS];
        for (half, spot) in self.locate(number).into_iter().enumerate() {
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
        counts
    }

    /// The halves of the hand with this number.
    fn locate(&self, number: u128) -> [Spot; 2] {
        let [first_half, second_half] = &self.census.halves;
        let first = self.before_first.partition_point(|&before| before <= number) - 1;
        let (number, ways) = (number - self.before_first[first], self.weight.of(first_half.ways[first]));

        let mut distances = Vec::new();
        let cells =
            self.census.distances_from(first, self.draws - self.census.first_draws[first], &mut distances);
        let fitting = cells.zip(distances).filter(|&(_, distance)| distance == self.distance);
        let (second, left) =
            pick(number / ways, fitting.map(|(cell, _)| (cell, self.weight.of(second_half.ways[cell]))));
        [Spot { cell: first, number: (number % ways) as u64 }, Spot { cell: second, number: left as u64 }]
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
