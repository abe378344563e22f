//! Counts the hands that can be drawn by their distance from a win, without listing any.
//!
//! The kernel's loop needs a table for a whole hand, and one for distances would be too large. So the outer loop runs over each `group`, with the tables
//! of all the forms side by side. The groups `join` in two halves, and the halves meet here. Over the distance tables
//! this gives distributions and samples. Over the contains tables, where every miss has a distance of at least 1, it
//! gives draw odds.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | share | The places that one part of the hand fills, such as a meld and the pair |
//! | goal | One way for a form to be won, as a start in its table for each group |
//! | walk | One table, read from one start |
//! | lane | One or two goals that ask the same of the first half |
//! | class | What a part of a hand lacks for each share of a lane's goals |
//! | cell | The hands that have drawn so many tiles and have the same class in every lane |
//! | horizon | The largest distance that the question tells apart |
//!
//! Take `13m55z 789p` and aim for eight tiles, which leaves one goal, two melds and a pair, in one lane.
//!
//! 1. `13m` walks to the class "lacks 1 for a meld, 3 for a meld and the pair, ...". So do `24m` and `57m`: they are
//!    one cell. `55z` lacks 0 for the pair, `789p` lacks 0 for a meld, and the empty bamboo lacks all of any share.
//! 2. Joined, `13m55z` lacks 0 for the pair and 1 for a meld and the pair. With a horizon of 1, its other costs can
//!    matter to no answer. They are forgotten, which merges more cells.
//! 3. The halves meet: that last share and one meld make the win, and lack 1. The ways of the two cells are multiplied,
//!    and counted at distance 1.

mod cell;
mod group;
mod join;
mod lane;
mod layer;
mod part;
mod sieve;

use alloc::vec::Vec;
use core::ops::Range;

use super::{Count, Number, Progress};
use crate::{
    kernel::NEVER,
    model::GROUPS,
    tiles::{Cause, Error},
};
use cell::{Cell, Long, Short};
pub(crate) use lane::Question;
use lane::{HALVES, Setup};
pub(crate) use layer::{Layer, Move};
use part::Counted;

pub struct TooLarge;

impl From<TooLarge> for Error {
    fn from(_: TooLarge) -> Error {
        Cause::CensusTooLarge.error()
    }
}

/// The walks or lanes that a long cell has room for.
const SOME_IDS: usize = 48;
const MOST_IDS: usize = 512;

pub(crate) struct Census {
    /// The groups of each half.
    pub groups: [[Counted; 2]; 2],
    pub halves: [Counted; 2],
    /// For each lane, the distance by the classes of the two halves.
    distances: Vec<Vec<Vec<u8>>>,
    /// For each cell of the first half, its draws and its class in each lane.
    pub first_draws: Vec<u8>,
    rows: Vec<u16>,
    /// For each lane, the class of each cell of the second half.
    columns: Vec<Vec<u16>>,
    horizon: u8,
}

impl Census {
    /// The group that each entry of `groups` is.
    pub const GROUPS: [[usize; 2]; 2] = HALVES;

    /// Fails only for a rule file whose forms are too many, or too varied.
    pub fn take(question: &Question, progress: Progress<'_>) -> Result<Census, Error> {
        let setup = Setup::new(question);
        match (0..GROUPS).map(|group| setup.walks(group).len()).fold(setup.lanes.len(), usize::max) {
            ..=Short::IDS => Census::in_cells::<Short>(&setup, progress),
            ids if ids <= SOME_IDS => Census::in_cells::<Long<SOME_IDS>>(&setup, progress),
            ids if ids <= MOST_IDS => Census::in_cells::<Long<MOST_IDS>>(&setup, progress),
            _ => Err(TooLarge.into()),
        }
    }

    fn in_cells<C: Cell>(setup: &Setup, progress: Progress<'_>) -> Result<Census, Error> {
        let mut swept = Vec::new();
        let mut count = |group: usize| {
            progress(0.0)?;
            Ok::<_, Error>(group::count::<C>(setup, group, &mut swept)?)
        };
        let mut count = |[a, b]: [usize; 2]| Ok::<_, Error>([count(a)?, count(b)?]);
        let groups = [count(HALVES[0])?, count(HALVES[1])?];
        // The first half has the honours, and is small.
        let first = join::count(setup, 0, &groups[0], &mut |_| progress(0.0))?;
        let second = join::count(setup, 1, &groups[1], &mut |done| progress(done * JOIN_SHARE))?;

        let lanes = setup.lanes.len();
        let distances = setup.lanes.iter().enumerate().map(|(index, lane)| {
            first.classes[index].iter().map(|left| lane.finish(left, &second.classes[index])).collect()
        });
        let mut rows = Vec::new();
        first.cells.iter().for_each(|cell| rows.extend_from_slice(&cell.ids().as_ref()[..lanes]));
        Ok(Census {
            distances: distances.collect(),
            first_draws: first.cells.iter().map(C::draws).collect(),
            rows,
            columns: (0..lanes)
                .map(|lane| second.cells.iter().map(|cell| cell.ids().as_ref()[lane]).collect())
                .collect(),
            horizon: setup.question.horizon,
            groups: groups.map(|half| half.map(|group| group.counted)),
            halves: [first.counted, second.counted],
        })
    }

    fn classes_of(&self, first: usize) -> &[u16] {
        &self.rows[first * self.columns.len()..][..self.columns.len()]
    }

    /// For each cell of the first half, in any order, calls `visit(cell, draws, ways)` for each number of draws in
    /// `second_draws(its own draws)`. `ways[d]` counts the second halves that make a hand at distance `d`, and
    /// its last entry those beyond the horizon.
    pub fn meet<D: Iterator<Item = u8>>(
        &self,
        second_draws: impl Fn(u8) -> D,
        mut visit: impl FnMut(usize, u8, &[Count]),
        progress: Progress<'_>,
    ) -> Result<(), Error> {
        let [first, second] = &self.halves;
        let work = |draws| second_draws(draws).map(|draws| second.with_draws(draws).len() as f64).sum();
        let work: Vec<f64> = (0..=first.most_draws()).map(work).collect();
        let all_work = self.first_draws.iter().map(|&draws| work[usize::from(draws)]).sum::<f64>().max(1.0);
        let (mut done, mut distances) = (0.0, Vec::new());

        // Cells that differ only in their draws meet the second half alike.
        let mut order: Vec<_> = (0..first.ways.len()).map(|cell| (self.classes_of(cell), cell)).collect();
        order.sort_unstable();
        let mut by_draws: Vec<Vec<Count>> = Vec::new();
        for alike in order.chunk_by(|left, right| left.0 == right.0) {
            by_draws.iter_mut().for_each(Vec::clear);
            for &(_, index) in alike {
                let own = self.first_draws[index];
                for draws in second_draws(own) {
                    by_draws.resize(by_draws.len().max(usize::from(draws) + 1), Vec::new());
                    let ways = &mut by_draws[usize::from(draws)];
                    if ways.is_empty() {
                        ways.resize(usize::from(self.horizon) + 2, Count::ZERO);
                        let cells = self.distances_from(index, draws, &mut distances);
                        for (more, &distance) in second.ways[cells].iter().zip(&distances) {
                            ways[usize::from(distance.min(self.horizon + 1))].add_product(more, Count::ONE);
                        }
                    }
                    visit(index, own + draws, ways);
                }
                done += work[usize::from(own)];
                progress(JOIN_SHARE + (1.0 - JOIN_SHARE) * done / all_work)?;
            }
        }
        Ok(())
    }

    /// Gives the cells of the second half that have so many `draws`, and puts in `distances` how far from a win
    /// each is, together with the cell `first` of the first half.
    pub fn distances_from(&self, first: usize, draws: u8, distances: &mut Vec<u8>) -> Range<usize> {
        let cells = self.halves[1].with_draws(draws);
        distances.clear();
        distances.resize(cells.len(), NEVER);
        for ((table, column), &class) in self.distances.iter().zip(&self.columns).zip(self.classes_of(first))
        {
            let row = &table[usize::from(class)];
            for (distance, &class) in distances.iter_mut().zip(&column[cells.clone()]) {
                *distance = row[usize::from(class)].min(*distance);
            }
        }
        cells
    }
}

/// Roughly the part of the time that goes on the halves.
const JOIN_SHARE: f64 = 0.25;
