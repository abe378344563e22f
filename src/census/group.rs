//! The outer loop over one group, with a walk for each table and start that some goal needs.

use alloc::{vec, vec::Vec};

use super::{
    layer::Layer,
    part::{Cell, Part, Unsettled, WIDTH},
    plan::{HOPELESS, Plan},
};
use crate::{
    Count, Form,
    model::layout::{RANKS, Start},
    outer::{Number, Weight},
};

/// All that a group's sweep depends on.
#[derive(PartialEq)]
pub struct Inputs {
    walks: Vec<(Form, Start)>,
    held: [u8; RANKS],
    unseen: [u8; RANKS],
}

/// Counts one group. `swept` keeps the sweeps so far, since suits are often alike.
pub fn count(plan: &Plan, group: usize, swept: &mut Vec<(Inputs, Unsettled)>) -> Part {
    let goals = plan.lanes.iter().flat_map(|lane| &lane.goals);
    let mut walks: Vec<(Form, Start)> = goals.map(|goal| (goal.form, goal.starts[group])).collect();
    walks.sort_unstable();
    walks.dedup();
    assert!(walks.len().max(plan.lanes.len()) <= WIDTH, "a cell has room for every walk and lane");

    let inputs = Inputs { walks: walks.clone(), held: plan.held[group], unseen: plan.unseen[group] };
    let known = swept.iter().position(|(known, _)| *known == inputs).unwrap_or_else(|| {
        let last = sweep(plan, &inputs);
        swept.push((inputs, last));
        swept.len() - 1
    });
    Part::settle(plan, &[group], swept[known].1.clone(), |cell, lane| {
        let (lane, mut class) = (&plan.lanes[lane], HOPELESS);
        for (costs, goal) in class.iter_mut().zip(&lane.goals) {
            let walk = walks.partition_point(|&walk| walk < (goal.form, goal.starts[group]));
            *costs = lane.table.costs[usize::from(cell.ids[walk])];
        }
        class
    })
}

fn sweep(plan: &Plan, Inputs { walks, held, unseen }: &Inputs) -> Unsettled {
    let question = plan.question;
    let tables: Vec<_> = walks.iter().map(|&(form, _)| question.tables[form as usize]).collect();
    let mut first = Cell { draws: 0, ids: [0; WIDTH] };
    for ((state, table), &(_, start)) in first.ids.iter_mut().zip(&tables).zip(walks) {
        *state = table.start(start);
    }

    let (mut cells, mut ways, mut history) = (vec![first], vec![Count::ONE], Vec::new());
    for (&held, &live) in held.iter().zip(unseen) {
        let factors =
            (0..=live).map(|drawn| Count { deals: Weight::Deals.ways(live, drawn).into(), patterns: 1 });
        let mut layer = Layer { before: ways, factors: factors.collect(), moves: Vec::new() };
        (cells, ways) = layer.run(question.for_sampling, |from, reach| {
            let cell: Cell = cells[from];
            for drawn in 0..=live.min(question.draws - cell.draws) {
                let mut next = Cell { draws: cell.draws + drawn, ..cell };
                for (state, table) in next.ids.iter_mut().zip(&tables) {
                    *state = table.automaton.step(*state, held + drawn);
                }
                reach.cell(drawn.into(), next);
            }
        });
        history.extend(question.for_sampling.then_some(layer));
    }
    Unsettled { cells, ways, history }
}
