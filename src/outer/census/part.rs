//! The counts of one group or one half of a hand, with what can no longer matter forgotten.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    TooLarge,
    cell::Cell,
    lane::{Class, GOALS_IN_LANE, Outside, Setup},
    layer::{Layer, Unsettled},
};
use crate::{
    kernel::{MOST_TILES, NEVER, SHARES},
    outer::{
        number::{Count, Number, advance},
        numbered::Numbered,
    },
};

/// Ids have 16 bits.
const MOST_CLASSES: usize = 1 << 16;
const HOPELESS: Class = Class([[NEVER; SHARES]; GOALS_IN_LANE]);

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
        let question = setup.question;
        let lanes = setup
            .lanes
            .iter()
            .zip(classes)
            .map(|(lane, classes)| Sieve::new(setup.rests(lane, groups), classes));
        let mut lanes: Vec<Sieve> = lanes.collect();
        let mut distinct = Numbered::new();
        let settle_cell = |cell: &C| {
            let (ids, draws_left) = (cell.ids(), question.draws - cell.draws());
            let at_worst =
                lanes.iter().zip(ids.as_ref()).map(|(lane, &id)| lane.at_worst[usize::from(id)]).min();
            let bound = at_worst.filter(|&distance| distance >= question.nearest)?.min(question.horizon);
            let settled = C::new(
                cell.draws(),
                lanes.iter_mut().zip(ids.as_ref()).map(|(lane, &id)| lane.sift(id, bound, draws_left)),
            );
            let is_hopeless = settled == C::new(cell.draws(), core::iter::empty());
            (!question.for_sampling || !is_hopeless).then(|| distinct.number(settled))
        };
        let numbers: Vec<Option<u32>> = last.cells.iter().map(settle_cell).collect();

        let mut cells = distinct.values.clone();
        cells.sort_unstable();
        let places: Vec<usize> =
            distinct.values.iter().map(|cell| cells.partition_point(|other| other < cell)).collect();
        let targets: Vec<Option<usize>> =
            numbers.iter().map(|&number| Some(places[number? as usize])).collect();
        let mut ways = vec![Count::ZERO; cells.len()];
        advance(
            &last.ways,
            targets.iter().enumerate().filter_map(|(from, &to)| Some((from, (), to?))),
            &mut ways,
        );

        let mut history = last.history;
        if let Some(layer) = history.last_mut() {
            layer.moves.retain_mut(|step| targets[step.to as usize].map(|to| step.to = to as u32).is_some());
        }
        if lanes.iter().any(|lane| lane.classes.len().max(lane.kept.values.len()) > MOST_CLASSES) {
            return Err(TooLarge);
        }
        let most = cells.last().map_or(0, C::draws);
        let firsts = (0..=most + 1).map(|draws| cells.partition_point(|cell| cell.draws() < draws)).collect();
        let classes = lanes.into_iter().map(|lane| lane.kept.values).collect();
        Ok(Part { cells, classes, counted: Counted { firsts, ways, history } })
    }

    /// Each class of a lane, with the fewest draws of any cell that has it.
    pub fn cheapest_classes(&self, lane: usize) -> Vec<(&Class, u8)> {
        let mut classes: Vec<_> = self.classes[lane].iter().map(|class| (class, u8::MAX)).collect();
        self.cells
            .iter()
            .rev()
            .for_each(|cell| classes[usize::from(cell.ids().as_ref()[lane])].1 = cell.draws());
        classes
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (&self.cells, &self.counted.ways, &self.classes)
            == (&other.cells, &other.counted.ways, &other.classes)
    }
}

/// Forgets the costs of one lane that cannot be part of the nearest win.
struct Sieve {
    rests: Vec<Outside>,
    classes: Vec<Class>,
    /// By class, the distance if the rest of the hand draws nothing.
    at_worst: Vec<u8>,
    /// What is left of the classes. The hopeless one is 0.
    kept: Numbered<Class>,
    /// The questions that `sift` was asked, and their answers.
    asked: Numbered<(u16, u8, u8)>,
    answers: Vec<u16>,
}

impl Sieve {
    fn new(rests: Vec<Outside>, classes: Vec<Class>) -> Sieve {
        let at_worst = |class: &Class| {
            rests.iter().zip(&class.0).fold(NEVER, |least, (rest, costs)| least.min(rest.worst.finish(costs)))
        };
        let (at_worst, mut kept) = (classes.iter().map(at_worst).collect(), Numbered::new());
        kept.id(HOPELESS);
        Sieve { rests, classes, at_worst, kept, asked: Numbered::new(), answers: Vec::new() }
    }

    /// Keeps the costs that could come within `bound`, whichever `draws_left` tiles the rest of the hand takes.
    #[inline]
    fn sift(&mut self, class: u16, bound: u8, draws_left: u8) -> u16 {
        // More draws than a win has tiles change nothing.
        let question = self.asked.number((class, bound, draws_left.min(MOST_TILES + 1))) as usize;
        if question == self.answers.len() {
            let mut kept = HOPELESS;
            for ((rest, costs), kept) in
                self.rests.iter().zip(&self.classes[usize::from(class)].0).zip(&mut kept.0)
            {
                for (share, (&cost, kept)) in costs.iter().zip(kept).enumerate() {
                    let at_best = rest.best.0[share].max(rest.worst.0[share].saturating_sub(draws_left));
                    *kept = if cost.saturating_add(at_best) <= bound { cost } else { NEVER };
                }
            }
            self.answers.push(self.kept.id(kept));
        }
        self.answers[question]
    }
}
