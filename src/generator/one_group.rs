//! Machines that read one suit or the honours, and end in what that group lacks for each share of a form.

use super::{
    drafts::{Draft, Place, Speller},
    explore::{Budget, Machine, TooLarge, explore},
    family::Family,
    group_words::share_name,
    keep, keep_all, keep_text,
    minimise::minimise,
    numbering::Numbering,
    subset::{Reading, Step, Subset},
    variants::Variant,
};
use crate::{
    kernel::{Costs, GroupTable, NEVER, SHARES},
    model::{Detail, FIRST_HONOUR, HONOURS, INPUTS, KINDS, Legend, RANKS, Table, merge},
};

/// The labelled states are the sinks in which a group ends.
pub type GroupMachine = Machine<Option<Costs>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    /// With the ranks that are left. The subset comes first because it tells states apart soonest.
    Reading(Subset, usize),
    Ended(Costs),
}

/// The contains reading knows only that at least one tile is missing.
fn not_reached(reading: Reading) -> u8 {
    if reading == Reading::Contains { 1 } else { NEVER }
}

/// A machine with a start state for each piece of the family. A kind has at most `copies`, where a form does not say.
pub fn build(
    reading: Reading,
    family: &Family,
    copies: u8,
    budget: &Budget,
) -> Result<GroupMachine, TooLarge> {
    let (shares, counted) = (&family.shares, family.shares.0.len());
    let mut variants: Vec<Variant> = family.pieces.iter().map(|(_, piece)| piece.variant.clone()).collect();
    for variant in &mut variants {
        variant.parts.iter_mut().zip(&shares.0).for_each(|(part, &most)| part.count = most);
    }
    let is_honours = |piece: usize| family.pieces[piece].1.is_honours;
    let first: Vec<Draft> = (0..variants.len())
        .map(|piece| {
            Draft::new(&variants, piece, Place::Kind(if is_honours(piece) { FIRST_HONOUR } else { 0 }))
        })
        .collect();
    let is_end = |draft: &Draft| {
        matches!(draft.place, Place::Kind(RANKS | KINDS))
            && draft.left[counted..].iter().all(|&left| left == 0)
    };
    let drafts = Speller { variants: &variants, copies, reads_tape: false }.drafts(&first, is_end, budget)?;

    let share = |draft: &Draft| {
        let taken: Vec<u8> = shares.0.iter().zip(draft.left).map(|(most, left)| most - left).collect();
        usize::from(shares.number(&taken))
    };
    let share_of: Vec<usize> = drafts.all.values.iter().map(share).collect();
    let ended = |subset: Subset| {
        let mut costs = [NEVER; SHARES];
        costs[..shares.len()].fill(not_reached(reading));
        for (draft, cost) in subset.iter() {
            costs[share_of[draft]] = costs[share_of[draft]].min(cost);
        }
        State::Ended(costs)
    };

    let mut step = Step::new(reading, &drafts.choices, budget);
    let starts = (0..variants.len())
        .map(|piece| State::Reading(Subset::of([piece]), if is_honours(piece) { HONOURS } else { RANKS }));
    let successors = |state: &State| match state {
        State::Ended(..) => Ok([(); INPUTS].map(|()| state.clone())),
        State::Reading(subset, 1) => Ok(step.apply(subset)?.map(ended)),
        State::Reading(subset, ranks) => {
            Ok(step.apply(subset)?.map(|subset| State::Reading(subset, ranks - 1)))
        }
    };
    let label = |state: &State| if let State::Ended(costs) = *state { Some(costs) } else { None };
    let machine = minimise(&explore(starts, successors, label)?);
    u16::try_from(machine.next.len()).map(|_| machine).map_err(|_| TooLarge)
}

/// With more, the merges would pass 2 MiB.
const MOST_MERGED_CLASSES: usize = 1024;

/// The `merges` and the `halves` of a [`GroupTable`], if they fit. Each half is `trimmed` first.
pub fn merges(
    bars: &[Costs],
    classes: &[Costs],
    trimmed: impl Fn(&Costs) -> Costs,
) -> Option<(Vec<u16>, Vec<Costs>)> {
    let count = Some(classes.len()).filter(|&count| count <= MOST_MERGED_CLASSES)?;
    let (mut merges, mut halves) = (vec![0; count * count], Numbering::new());
    for first in 0..count {
        for second in 0..=first {
            let costs = trimmed(&merge(bars, &classes[first], &classes[second]));
            let half = (1 + halves.number(costs)).try_into().ok()?;
            (merges[first * count + second], merges[second * count + first]) = (half, half);
        }
    }
    Some((merges, [vec![[NEVER; SHARES]], halves.values].concat()))
}

/// The machine as a table. A state accepts if the group lacks nothing for its largest share, up to `tiles`.
pub fn listed(reading: Reading, family: &Family, machine: &GroupMachine, tiles: u8) -> &'static Table {
    let ends: Vec<Costs> = machine.labels.iter().map_while(|&end| end).collect();
    let parts = &family.pieces[0].1.variant.parts;
    let share_tiles =
        |share| parts.iter().zip(family.shares.places(share)).map(|(part, places)| part.size * places).sum();
    let starts =
        family.pieces.iter().zip(&machine.starts).map(|((name, _), &state)| (keep_text(name), state as u16));
    let legend = keep(Legend {
        starts: keep_all(starts),
        share_tiles: keep_all((0..family.shares.len()).map(share_tiles)),
        share_names: keep_all((0..family.shares.len()).map(|share| keep_text(&share_name(family, share)))),
    });
    let fitting = (0..family.shares.len()).filter(|&share| legend.share_tiles[share] <= tiles);
    let largest = fitting.max_by_key(|&share| legend.share_tiles[share]).unwrap_or(0);
    let bars = keep_all(family.shares.bars());
    let (merges, halves) = (reading == Reading::Distance)
        .then(|| merges(bars, &ends, |costs| *costs))
        .flatten()
        .unwrap_or_default();
    let group = GroupTable {
        automaton: *machine.automaton(|end| end.is_some_and(|costs| costs[largest] == 0)),
        costs: keep_all(ends),
        bars,
        merges: keep_all(merges),
        halves: keep_all(halves),
    };
    let name = &family.name;
    let purpose = match reading {
        Reading::Distance => format!("How many tiles does one group lack for each share of {name}?"),
        _ => format!("Which shares of {name} does one group hold?"),
    };
    let name = format!("{}-{name}", reading.name());
    super::listing::entry(&name, &purpose, machine.reachable, Detail::Group(keep(group), legend))
}
