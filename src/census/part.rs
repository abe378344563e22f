//! The counts of one group or one half of a hand, with what can no longer matter forgotten.

use alloc::{vec, vec::Vec};
use core::{
    hash::{Hash, Hasher},
    ops::Range,
};

use super::{
    layer::{Layer, Numbered},
    plan::{Class, HOPELESS, Plan, Rest},
};
use crate::{
    Count,
    model::costs::finish,
    outer::{Number, advance},
};

/// The most lanes, and the most walks over one group, that a rule set needs.
pub const WIDTH: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub draws: u8,
    /// A state for each walk, or a class for each lane.
    pub ids: [u16; WIDTH],
}

impl Hash for Cell {
    /// Two words hash much faster than a slice.
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [words @ .., last] = self.ids;
        state.write_u128(words.iter().fold(0, |packed, &id| packed << 16 | u128::from(id)));
        state.write_u32(u32::from(last) << 8 | u32::from(self.draws));
    }
}

pub struct Part {
    /// Sorted by draws.
    pub cells: Vec<Cell>,
    pub ways: Vec<Count>,
    /// For each lane, its classes.
    pub classes: Vec<Vec<Class>>,
    /// The layers that led here, if hands will be sampled.
    pub history: Vec<Layer>,
}

/// The last layer of a part, before it settles.
#[derive(Clone)]
pub struct Unsettled {
    pub cells: Vec<Cell>,
    pub ways: Vec<Count>,
    pub history: Vec<Layer>,
}

impl Part {
    /// Merges the cells that the rest of the hand cannot tell apart, and drops those that nobody asked about.
    /// `class_of(cell, lane)` gives what an unsettled cell lacks.
    pub fn settle(
        plan: &Plan,
        groups: &[usize],
        last: Unsettled,
        class_of: impl Fn(&Cell, usize) -> Class,
    ) -> Part {
        let rests = plan.rests(groups);
        let mut classes: Vec<Numbered<Class>> = plan.lanes.iter().map(|_| Numbered::new()).collect();
        let settle_cell = |cell: &Cell| {
            let mut by_lane = [HOPELESS; WIDTH];
            let by_lane = &mut by_lane[..plan.lanes.len()];
            by_lane.iter_mut().enumerate().for_each(|(lane, class)| *class = class_of(cell, lane));
            forget(plan, &rests, by_lane, plan.question.draws - cell.draws)?;
            let mut ids = [0; WIDTH];
            for ((id, classes), class) in ids.iter_mut().zip(&mut classes).zip(by_lane) {
                *id = u16::try_from(classes.number(*class)).expect("a lane has a few thousand classes");
            }
            Some(Cell { ids, ..*cell })
        };
        let settled: Vec<Option<Cell>> = last.cells.iter().map(settle_cell).collect();

        let mut cells: Vec<Cell> = settled.iter().flatten().copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let targets: Vec<Option<usize>> =
            settled.iter().map(|cell| cells.binary_search(cell.as_ref()?).ok()).collect();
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
        Part { cells, ways, classes: classes.into_iter().map(|classes| classes.values).collect(), history }
    }

    pub fn with_draws(&self, draws: u8) -> Range<usize> {
        self.cells.partition_point(|cell| cell.draws < draws)..self.with_at_most(draws)
    }

    /// How many cells have at most so many draws.
    pub fn with_at_most(&self, draws: u8) -> usize {
        self.cells.partition_point(|cell| cell.draws <= draws)
    }
}

/// Forgets each cost that cannot be part of the nearest win, whichever `draws_left` tiles the rest of the hand
/// takes. Gives `None` if no such hand needs counting.
fn forget(plan: &Plan, rests: &[Vec<Rest>], by_lane: &mut [Class], draws_left: u8) -> Option<()> {
    let question = plan.question;
    let goals = |lane: usize| plan.lanes[lane].goals.iter().zip(&rests[lane]);
    let at_worst = by_lane.iter().enumerate().flat_map(|(lane, class)| {
        goals(lane).zip(class).map(|((goal, rest), costs)| finish(costs, &rest.worst, goal.tiles))
    });
    let at_worst = at_worst.min().filter(|&distance| distance >= question.nearest)?;
    let bound = at_worst.min(question.horizon);

    for (lane, class) in by_lane.iter_mut().enumerate() {
        let mut kept = HOPELESS;
        for (((goal, rest), costs), kept) in goals(lane).zip(&*class).zip(&mut kept) {
            for (share, other) in (0..=usize::from(goal.tiles)).rev().enumerate() {
                let at_best = rest.best[other].max(rest.worst[other].saturating_sub(draws_left));
                if costs[share].saturating_add(at_best) <= bound {
                    kept[share] = costs[share];
                }
            }
        }
        *class = kept;
    }
    (!question.for_sampling || by_lane.iter().any(|class| *class != HOPELESS)).then_some(())
}
