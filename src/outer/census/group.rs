//! The outer loop over one group, with a walk for each table and start that some goal needs.

use alloc::{vec, vec::Vec};

use super::{
    TooLarge,
    cell::Cell,
    lane::{Class, GOALS_IN_LANE, Lane, Setup, Walk},
    layer::{Filling, Unsettled},
    part::Part,
};
use crate::{
    kernel::{Goal, RANKS},
    outer::{Count, Number, Numbered},
};

/// All that a group's sweep depends on.
#[derive(PartialEq)]
pub struct Inputs {
    walks: Vec<Walk>,
    held: [u8; RANKS],
    unseen: [u8; RANKS],
}

/// Counts one group. `swept` keeps the sweeps so far, since suits are often alike.
pub fn count<C: Cell>(
    setup: &Setup,
    group: usize,
    swept: &mut Vec<(Inputs, Unsettled<C>)>,
) -> Result<Part<C>, TooLarge> {
    let walks = setup.walks(group);
    let inputs = Inputs { walks: walks.clone(), held: setup.held[group], unseen: setup.unseen[group] };
    let known = swept.iter().position(|(known, _)| *known == inputs).unwrap_or(swept.len());
    if known == swept.len() {
        let last = sweep(setup, &inputs)?;
        swept.push((inputs, last));
    }
    // A lane's class follows from the end states of the walks of its goals.
    let walks_of = |lane: &Lane| {
        let walk = |goal: &Goal| walks.iter().take_while(|&&walk| walk != Walk::of(goal, group)).count();
        [walk(lane.goals[0]), walk(lane.goals[lane.goals.len() - 1])]
    };
    let walks: Vec<[usize; GOALS_IN_LANE]> = setup.lanes.iter().map(walks_of).collect();
    let mut ends: Vec<Numbered<[u16; GOALS_IN_LANE]>> = walks.iter().map(|_| Numbered::new()).collect();
    let mut last = swept[known].1.clone();
    for cell in &mut last.cells {
        let ids = cell.ids();
        let states = ids.as_ref();
        let ids = ends
            .iter_mut()
            .zip(&walks)
            .map(|(ends, &[first, second])| ends.id([states[first], states[second]]));
        *cell = C::new(cell.draws(), ids);
    }
    let classes = setup.lanes.iter().zip(ends).map(|(lane, ends)| {
        ends.values
            .iter()
            .map(|states| Class(states.map(|state| lane.table.costs[usize::from(state)])))
            .collect()
    });
    Part::settle(setup, &[group], last, classes.collect())
}

fn sweep<C: Cell>(setup: &Setup, Inputs { walks, held, unseen }: &Inputs) -> Result<Unsettled<C>, TooLarge> {
    let question = setup.question;
    let tables: Vec<_> = walks.iter().map(|walk| walk.table.automaton.transitions).collect();
    let first = C::new(0, walks.iter().map(|walk| walk.start));

    let mut last = Unsettled { cells: vec![first], ways: vec![Count::ONE], history: Vec::new() };
    for (&held, &live) in held.iter().zip(unseen) {
        let factors = (0..=live).map(|drawn| Count::of_draw(live, drawn));
        let mut next = Filling::new(last.ways, factors.collect(), question.for_sampling);
        for (from, cell) in last.cells.iter().enumerate() {
            let (states, most) = (cell.ids(), live.min(question.draws - cell.draws()));
            next.add(from, 0..usize::from(most) + 1, 1, |drawn| {
                let step = |(rows, &state): (&&[[u16; 5]], &u16)| {
                    rows[usize::from(state)][usize::from(held) + drawn]
                };
                C::new(cell.draws() + drawn as u8, tables.iter().zip(states.as_ref()).map(step))
            })?;
        }
        last = next.finish(last.history);
    }
    Ok(last)
}
