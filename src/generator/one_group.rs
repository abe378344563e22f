//! Machines that read one suit or the honours, and end in what that group lacks for each share of a form.

use super::{
    explore::{Machine, explore},
    forms::Draft,
    minimise::minimise,
    subset::{Choices, Drafts, Reading, Step, Subset},
};
use crate::model::{
    costs::{Costs, NEVER, SHARES},
    form::Form,
    layout::{FIRST_HONOUR, HONOURS, INPUTS, MOST_TILES, RANKS, SUITS, Start, gap_follows},
};

/// The labelled states are the sinks in which a group ends.
pub type GroupMachine = Machine<Option<Costs>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    /// The subset comes first because it tells states apart soonest.
    Reading {
        subset: Subset,
        track: Start,
        rank: usize,
    },
    Ended(Costs),
}

/// A machine with one start state for each of `Start::ALL`.
pub fn build(reading: Reading, form: Form) -> GroupMachine {
    let first = Start::ALL.map(|start| {
        let line = Start::LINES.iter().position(|&line| line == start).unwrap_or(0);
        Draft::new(form, Some(MOST_TILES), first_kind(start), [line as u8; SUITS])
    });
    let drafts = Drafts::reachable_from(&first);
    let tracks = Start::ALL.map(|start| steps(reading, &drafts, start));
    let shares: Vec<usize> = drafts.iter().map(|draft| draft.tiles.into()).collect();
    let costs = |subset: &Subset| {
        // The contains reading knows only that at least one tile is missing.
        let mut costs = [if reading == Reading::Contains { 1 } else { NEVER }; SHARES];
        for (&cost, &share) in subset.iter().zip(&shares) {
            costs[share] = costs[share].min(cost);
        }
        costs
    };

    let starts = Start::ALL.into_iter().zip(first).map(|(start, draft)| {
        let track = if Start::LINES.contains(&start) { Start::Suit } else { start };
        State::Reading { subset: drafts.subset_of(&[draft]), track, rank: 0 }
    });
    let successors = |state: &State| match *state {
        State::Ended(_) => [(); INPUTS].map(|()| state.clone()),
        State::Reading { ref subset, track, rank } => {
            let steps = &tracks[track as usize];
            steps[rank].apply(subset).map(|subset| match rank + 1 {
                rank if rank < steps.len() => State::Reading { subset, track, rank },
                _ => State::Ended(costs(&subset)),
            })
        }
    };
    let label = |state: &State| if let State::Ended(costs) = state { Some(*costs) } else { None };
    minimise(&explore(starts, successors, label))
}

fn first_kind(start: Start) -> usize {
    if start == Start::Honours { FIRST_HONOUR } else { 0 }
}

/// One step for each rank of the group, without the choices that could not be finished inside it.
fn steps(reading: Reading, drafts: &Drafts, start: Start) -> Vec<Step> {
    let ranks = if start == Start::Honours { HONOURS } else { RANKS };
    let mut can_finish: Vec<bool> = drafts.iter().map(Draft::owes_nothing).collect();
    let mut steps = Vec::new();
    for rank in (0..ranks).rev() {
        let usable = match start {
            Start::Absent => false,
            Start::Terminals => rank == 0 || rank == RANKS - 1,
            _ => true,
        };
        let onward = |&(copies, mut next): &(u8, usize)| {
            if gap_follows(first_kind(start) + rank) {
                next = drafts.choices[next].iter().find(|choice| choice.0 == 0)?.1;
            }
            (can_finish[next] && (usable || copies == 0)).then_some((copies, next))
        };
        let choices: Choices =
            drafts.choices.iter().map(|all| all.iter().filter_map(onward).collect()).collect();
        can_finish = choices.iter().map(|choices| !choices.is_empty()).collect();
        steps.push(Step::new(reading, &choices));
    }
    steps.reverse();
    steps
}
