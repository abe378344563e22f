//! The counts of a *part*: one group, or one half of a hand.
//!
//! Once a part is read, it *settles*. Each lane's sieve forgets the costs that can no longer matter, so that cells
//! which differed only in those become one. The cells that are left are then sorted by their draws.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    TooLarge,
    cell::Cell,
    lane::{Class, Question, Setup},
    layer::{Layer, Unsettled},
    sieve::Sieve,
};
use crate::outer::{Count, Number, Numbered};

/// What is still needed of a part once its cells have been told apart.
pub struct Counted {
    /// For each number of draws, its first cell. The cells are sorted by draws, and the last entry counts them all.
    firsts: Vec<usize>,
    pub ways: Vec<Count>,
    /// The layers that led here, if hands will be sampled.
    pub history: Vec<Layer>,
}

impl Counted {
    pub fn most_draws(&self) -> u8 {
        (self.firsts.len() - 2) as u8
    }

    pub fn with_draws(&self, draws: u8) -> Range<usize> {
        self.firsts.get(usize::from(draws)..usize::from(draws) + 2).map_or(0..0, |ends| ends[0]..ends[1])
    }
}

pub struct Part<C> {
    pub cells: Vec<C>,
    /// For each lane, its classes.
    pub classes: Vec<Vec<Class>>,
    pub counted: Counted,
}

impl<C: Cell> Part<C> {
    /// Merges the cells that the rest of the hand cannot tell apart, and drops those that nobody asked about.
    /// The ids of the `last` cells are indexes into each lane's `classes`.
    pub fn settle(
        setup: &Setup,
        groups: &[usize],
        last: Unsettled<C>,
        classes: Vec<Vec<Class>>,
    ) -> Result<Self, TooLarge> {
        let sieve = |(lane, classes)| Sieve::new(setup.rests(lane, groups), classes);
        let mut sieves: Vec<Sieve> = setup.lanes.iter().zip(classes).map(sieve).collect();
        let (cells, targets) =
            merged(last.cells.iter().map(|cell| sifted(cell, &mut sieves, setup.question)));
        let classes = sieves.into_iter().map(Sieve::kept).collect::<Result<_, _>>()?;

        let mut ways = vec![Count::ZERO; cells.len()];
        for (more, to) in last.ways.iter().zip(&targets).filter_map(|(more, &to)| Some((more, to?))) {
            ways[to as usize].add_product(more, Count::ONE);
        }

        // The moves that led to a cell now lead to what it has become.
        let mut history = last.history;
        if let Some(layer) = history.last_mut() {
            layer.moves.retain_mut(|step| targets[step.to as usize].map(|to| step.to = to).is_some());
        }

        let most_draws = cells.last().map_or(0, C::draws);
        let first_with = |draws: u8| cells.partition_point(|cell| cell.draws() < draws);
        let firsts = (0..=most_draws + 1).map(first_with).collect();
        Ok(Part { cells, classes, counted: Counted { firsts, ways, history } })
    }

    /// Each class of a lane, with the fewest draws of any cell that has it.
    pub fn cheapest_classes(&self, lane: usize) -> Vec<(&Class, u8)> {
        let mut classes: Vec<_> = self.classes[lane].iter().map(|class| (class, u8::MAX)).collect();
        // The fewest draws come last, and stay.
        for cell in self.cells.iter().rev() {
            classes[usize::from(cell.ids().as_ref()[lane])].1 = cell.draws();
        }
        classes
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (&self.cells, &self.counted.ways, &self.classes)
            == (&other.cells, &other.counted.ways, &other.classes)
    }
}

/// The cell with its classes sifted, or `None` if the question is about none of its hands.
#[inline]
fn sifted<C: Cell>(cell: &C, sieves: &mut [Sieve], question: &Question) -> Option<C> {
    let (ids, draws) = (cell.ids(), cell.draws());
    let at_worst = sieves.iter().zip(ids.as_ref()).map(|(sieve, &class)| sieve.at_worst(class)).min()?;
    if at_worst < question.nearest {
        return None;
    }
    let bound = at_worst.min(question.horizon);
    let sift = |(sieve, &class): (&mut Sieve, &u16)| sieve.sift(class, bound, question.draws - draws);
    let sifted = C::new(draws, sieves.iter_mut().zip(ids.as_ref()).map(sift));
    let is_hopeless = sifted == C::new(draws, core::iter::empty());
    if is_hopeless && question.for_sampling { None } else { Some(sifted) }
}

/// The different cells in order, and the place among those of each one that was given.
fn merged<C: Cell>(cells: impl Iterator<Item = Option<C>>) -> (Vec<C>, Vec<Option<u32>>) {
    let mut distinct = Numbered::new();
    let numbers: Vec<Option<u32>> = cells.map(|cell| Some(distinct.number(cell?))).collect();
    let mut sorted = distinct.values.clone();
    sorted.sort_unstable();
    let places: Vec<u32> =
        distinct.values.iter().map(|cell| sorted.partition_point(|other| other < cell) as u32).collect();
    (sorted, numbers.into_iter().map(|number| Some(places[number? as usize])).collect())
}
