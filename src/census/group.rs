//! The outer loop over one group, with a walk for each table and start that some goal needs.

use alloc::{vec, vec::Vec};

use super::{
    cell::{Cell, WIDTH},
    layer::{Filling, Unsettled},
    numbered::Numbered,
    part::Part,
    plan::{Class, GOALS_IN_LANE, Lane, Plan},
};
use crate::{
    Count, Form,
    goal::Goal,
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
    // A lane's class follows from the end states of the walks of its goals.
    let walks_of = |lane: &Lane| {
        let walk = |goal: &Goal| walks.partition_point(|&walk| walk < (goal.form, goal.starts[group]));
        [walk(&lane.goals[0]), walk(&lane.goals[lane.goals.len() - 1])]
    };
    let walks: Vec<[usize; GOALS_IN_LANE]> = plan.lanes.iter().map(walks_of).collect();
    let mut ends: Vec<Numbered<[u16; GOALS_IN_LANE]>> = walks.iter().map(|_| Numbered::new()).collect();
    let mut last = swept[known].1.clone();
    for cell in &mut last.cells {
        let states = cell.ids();
        let ids = ends
            .iter_mut()
            .zip(&walks)
            .map(|(ends, &[first, second])| ends.id([states[first], states[second]]));
        *cell = Cell::new(cell.draws(), ids);
    }
    let classes = plan.lanes.iter().zip(ends).map(|(lane, ends)| {
        ends.values
            .iter()
            .map(|states| Class(states.map(|state| lane.table.costs[usize::from(state)])))
            .collect()
    });
    Part::settle(plan, &[group], last, classes.collect())
}

fn sweep(plan: &Plan, Inputs { walks, held, unseen }: &Inputs) -> Unsettled {
    let question = plan.question;
    let table = |form: Form| question.tables[form as usize];
    let tables: Vec<_> = walks.iter().map(|&(form, _)| table(form).automaton.transitions).collect();
    let first = Cell::new(0, walks.iter().map(|&(form, start)| table(form).start(start)));

    let mut last = Unsettled { cells: vec![first], ways: vec![Count::ONE], history: Vec::new() };
    for (&held, &live) in held.iter().zip(unseen) {
        let factors =
            (0..=live).map(|drawn| Count { deals: Weight::Deals.ways(live, drawn).into(), patterns: 1 });
        let mut next = Filling::new(last.ways, factors.collect(), question.for_sampling);
        for (from, cell) in last.cells.iter().enumerate() {
            let (states, most) = (cell.ids(), live.min(question.draws - cell.draws()));
            next.add(from, 0..usize::from(most) + 1, 1, |drawn| {
                let step = |(rows, &state): (&&[[u16; 5]], &u16)| {
                    rows[usize::from(state)][usize::from(held) + drawn]
                };
                Cell::new(cell.draws() + drawn as u8, tables.iter().zip(&states).map(step))
            });
        }
        last = next.finish(last.history);
    }
    last
}
