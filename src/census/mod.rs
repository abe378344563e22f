//! Counts the hands that can be drawn by their distance from a win, without listing any.
//!
//! A table for a whole hand would be too large, so the outer loop runs over each `group`, with the tables of all
//! the forms side by side. The groups `join` in two halves, and the halves meet here. At every stage the hands
//! that nothing later can tell apart share a cell.
//!
//! Over the distance tables this gives distributions and samples. Over the contains tables, where every miss has
//! a distance of at least 1, it gives draw odds.

mod cell;
mod group;
mod join;
mod layer;
mod numbered;
mod part;
mod plan;

use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    Count,
    model::costs::NEVER,
    outer::{AddProduct, Number, advance},
};
use cell::Cell;
pub(crate) use layer::{Layer, Move};
use part::Part;
pub(crate) use plan::Question;
use plan::{HALVES, Plan};

/// Told the share of the work that is done, from 0 to 1.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(f64);

pub(crate) struct Census {
    /// The groups of each half.
    pub groups: [[Part; 2]; 2],
    pub halves: [Part; 2],
    /// For each lane, the distance by the classes of the two halves.
    distances: Vec<Vec<Vec<u8>>>,
    /// For each lane, the class of each cell of the second half.
    columns: Vec<Vec<u16>>,
    horizon: u8,
}

impl Census {
    /// The group that each entry of `groups` is.
    pub const GROUPS: [[usize; 2]; 2] = HALVES;

    pub fn take(question: &Question, progress: Progress<'_>) -> Census {
        let plan = Plan::new(question);
        let mut swept = Vec::new();
        let groups = HALVES.map(|half| half.map(|index| group::count(&plan, index, &mut swept)));
        // The first half has the honours, and is small.
        let halves = [
            join::count(&plan, 0, &groups[0], &mut |_| ()),
            join::count(&plan, 1, &groups[1], &mut |done| progress(done * JOIN_SHARE)),
        ];

        let [first, second] = &halves;
        let distances = plan.lanes.iter().enumerate().map(|(index, lane)| {
            first.classes[index].iter().map(|left| lane.finish(left, &second.classes[index])).collect()
        });
        let columns =
            (0..plan.lanes.len()).map(|lane| second.cells.iter().map(|cell| cell.ids()[lane]).collect());
        let (distances, columns) = (distances.collect(), columns.collect());
        Census { groups, halves, distances, columns, horizon: question.horizon }
    }

    /// For each cell of the first half, in any order, calls `visit(cell, draws, ways)` for each number of draws in
    /// `second_draws(its own draws)`. `ways[d]` counts the second halves that make a hand at distance `d`, and
    /// its last entry those beyond the horizon.
    pub fn meet<D: Iterator<Item = u8>>(
        &self,
        second_draws: impl Fn(u8) -> D,
        mut visit: impl FnMut(usize, u8, &[Count]),
        progress: Progress<'_>,
    ) {
        let [first, second] = &self.halves;
        let work = |draws| second_draws(draws).map(|draws| second.with_draws(draws).len() as f64).sum();
        let work: Vec<f64> = (0..=first.most_draws()).map(work).collect();
        let all_work = first.cells.iter().map(|cell| work[usize::from(cell.draws())]).sum::<f64>().max(1.0);
        let (mut done, mut distances) = (0.0, Vec::new());

        // Cells that differ only in their draws meet the second half alike.
        let mut order: Vec<_> = first.cells.iter().map(Cell::ids).zip(0..).collect();
        order.sort_unstable();
        let mut by_draws: Vec<Vec<Count>> = Vec::new();
        for alike in order.chunk_by(|left, right| left.0 == right.0) {
            by_draws.iter_mut().for_each(Vec::clear);
            for &(_, index) in alike {
                let cell = &first.cells[index];
                for draws in second_draws(cell.draws()) {
                    by_draws.resize(by_draws.len().max(usize::from(draws) + 1), Vec::new());
                    let ways = &mut by_draws[usize::from(draws)];
                    if ways.is_empty() {
                        ways.resize(usize::from(self.horizon) + 2, Count::ZERO);
                        let cells = self.distances_from(index, draws, &mut distances).zip(&distances);
                        advance(
                            &second.ways,
                            cells.map(|(from, &to)| (from, (), to.min(self.horizon + 1).into())),
                            ways,
                        );
                    }
                    visit(index, cell.draws() + draws, ways);
                }
                done += work[usize::from(cell.draws())];
                progress(JOIN_SHARE + (1.0 - JOIN_SHARE) * done / all_work);
            }
        }
    }

    /// Gives the cells of the second half that have so many `draws`, and puts in `distances` how far from a win
    /// each is, together with the cell `first` of the first half.
    pub fn distances_from(&self, first: usize, draws: u8, distances: &mut Vec<u8>) -> Range<usize> {
        let cells = self.halves[1].with_draws(draws);
        distances.clear();
        distances.resize(cells.len(), NEVER);
        for ((table, column), class) in
            self.distances.iter().zip(&self.columns).zip(self.halves[0].cells[first].ids())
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

/// A move with no factor is a plain sum.
impl AddProduct<()> for Count {
    #[inline(always)]
    fn add_product(&mut self, ways: &Count, (): ()) {
        self.deals += ways.deals;
        self.patterns += ways.patterns;
    }
}
