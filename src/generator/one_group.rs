//! Machines that read one suit or the honours, and end in what that group lacks for each share of a form.

use super::{
    drafts::{Draft, Place, Speller},
    explore::{Budget, Machine, TooLarge, explore},
    family::Family,
    keep, keep_all,
    minimise::minimise,
    subset::{Reading, Step, Subset},
};
use crate::model::{
    automaton::GroupTable,
    costs::{Costs, NEVER, SHARES},
    layout::{COPIES, FIRST_HONOUR, HONOURS, INPUTS, KINDS, RANKS},
    table::{Detail, Table, table},
    variant::Variant,
};

/// The labelled states are the sinks in which a group ends.
pub type GroupMachine = Machine<Option<Costs>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    /// With the ranks that are left. The subset comes first because it tells states apart soonest.
    Reading(Subset, usize),
    Ended(Costs),
}

/// A machine with a start state for each piece of the family.
pub fn build(reading: Reading, family: &Family, budget: &Budget) -> Result<GroupMachine, TooLarge> {
    let pieces: Vec<_> = family.pieces.iter().map(|named| named.1).collect();
    let variants: Vec<Variant> = pieces.iter().map(|piece| piece.variant).collect();
    let first: Vec<Draft> = (0..pieces.len())
        .map(|index| Draft::new(&variants, index, Place::Kind(pieces[index].first_kind)))
        .collect();
    let is_end = |draft: &Draft| {
        let has_fixed_tiles = draft.left[pieces[draft.variant].shared_parts..].iter().all(|&left| left == 0);
        matches!(draft.place, Place::Kind(RANKS | KINDS)) && has_fixed_tiles
    };
    let drafts =
        Speller { variants: &variants, copies: COPIES, reads_tape: false }.drafts(&first, is_end, budget)?;
    let share = |draft: &Draft| {
        let piece = pieces[draft.variant];
        let parts = piece.variant.parts.iter().zip(draft.left).take(piece.shared_parts);
        usize::from(piece.least_share + parts.map(|(part, left)| part.size * (part.count - left)).sum::<u8>())
    };
    let shares: Vec<usize> = drafts.all.values.iter().map(share).collect();
    let costs = |subset: Subset| {
        // The contains reading knows only that at least one tile is missing.
        let mut costs = [if reading == Reading::Contains { 1 } else { NEVER }; SHARES];
        subset.iter().for_each(|(draft, cost)| costs[shares[draft]] = costs[shares[draft]].min(cost));
        costs
    };

    let mut step = Step::new(reading, &drafts.choices, budget);
    let starts = pieces.iter().enumerate().map(|(index, piece)| {
        State::Reading(Subset::of([index]), if piece.first_kind == FIRST_HONOUR { HONOURS } else { RANKS })
    });
    let successors = |state: &State| match state {
        State::Ended(_) => Ok([(); INPUTS].map(|()| state.clone())),
        State::Reading(subset, 1) => Ok(step.apply(subset)?.map(|subset| State::Ended(costs(subset)))),
        State::Reading(subset, ranks) => {
            Ok(step.apply(subset)?.map(|subset| State::Reading(subset, ranks - 1)))
        }
    };
    let label = |state: &State| if let State::Ended(costs) = state { Some(*costs) } else { None };
    Ok(minimise(&explore(starts, successors, label)?))
}

/// The machine as a table. A state accepts if the group lacks nothing for its largest share, up to `tiles`.
pub fn listed(
    reading: Reading,
    family: &Family,
    machine: &GroupMachine,
    tiles: u8,
) -> Result<&'static Table, TooLarge> {
    let costs = keep_all(machine.labels.iter().map_while(|costs| *costs));
    let largest = (0..=usize::from(tiles)).rfind(|&share| costs.iter().any(|costs| costs[share] == 0));
    let automaton =
        machine.automaton(|costs| costs.zip(largest).is_some_and(|(costs, share)| costs[share] == 0))?;
    let starts = family
        .pieces
        .iter()
        .zip(&machine.starts)
        .map(|((name, _), &state)| (&*name.clone().leak(), state as u16));
    let name = &family.name;
    let purpose = match reading {
        Reading::Distance => format!("How many tiles does one group lack for each share of {name}?"),
        _ => format!("Which shares of {name} does one group hold?"),
    };
    let detail = Detail::Group(keep(GroupTable { automaton, costs, gaps: family.gaps }), keep_all(starts));
    Ok(keep(table(format!("{}-{name}", reading.name()).leak(), purpose.leak(), machine.reachable, detail)))
}
