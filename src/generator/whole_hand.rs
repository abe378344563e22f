//! Machines that read a whole tape, and label each state with the forms that have won there.

use std::collections::BTreeSet;

use super::{
    description::members,
    drafts::{Draft, Drafts, ENDLESS, Place, Speller, in_fours, treats_kinds_alike},
    explore::{Budget, Machine, TooLarge, explore},
    keep, keep_all,
    minimise::minimise,
    numbering::Numbering,
    subset::{Reading, Step, Subset},
};
use crate::model::{
    automaton::{Calls, Exact, MOST_CELLS, SINK, START},
    form::{Form, Forms},
    layout::{COPIES, KINDS, RUN_FIRSTS, meld_number},
    variant::Variant,
};

/// The wins that a table is to know.
#[derive(Clone, Copy)]
pub struct Wins<'a> {
    pub variants: &'a [Variant],
    pub in_play: u64,
    /// Whether a variant that treats all kinds alike is read without a place, and with any number of melds. That
    /// makes the smallest table, but only a rule set with one part for melds can leave their number to its size.
    pub is_open_ended: bool,
    pub has_fifth_copy: bool,
}

/// An exact table, and the machine that it was made from.
pub fn exact(wins: Wins<'_>) -> Result<(&'static Exact, Machine<Forms>), TooLarge> {
    let (variants, budget) = (wins.variants, &Budget::new());
    let size = variants[0].parts.iter().map(|part| part.size * part.count).sum();
    let first = (0..variants.len()).map(|index| {
        let is_free = wins.is_open_ended && treats_kinds_alike(&variants[index]);
        let mut draft = Draft::new(variants, index, if is_free { Place::Anywhere } else { Place::Kind(0) });
        let parts = draft.left.iter_mut().zip(variants[index].parts);
        parts.filter(|(_, part)| is_free && part.callable != 0).for_each(|(left, _)| *left = ENDLESS);
        draft
    });
    let (classes, melds) = meld_classes(wins);
    let (rows, sets) = after_calls(variants, first.collect(), &melds, budget)?;
    let sets: Result<Vec<_>, _> =
        sets.into_iter().map(|set| with_unnamed_melds(variants, set, budget)).collect();

    let speller =
        Speller { variants, copies: if wins.has_fifth_copy { size } else { COPIES }, reads_tape: true };
    let machine = build(Reading::Exact, &speller, &sets?, budget, |won| won)?;
    let automaton = machine.automaton(|&won| won != Forms::NONE)?;
    let mut forms: Vec<Form> = Vec::new();
    for variant in variants {
        forms.extend((!forms.contains(&variant.form)).then_some(variant.form));
    }
    let forms = keep_all(forms.into_iter().map(|form| (form, machine.bitmap(|won| won.contains(form)))));
    let starts = keep_all(machine.starts.iter().map(|&start| start as u16));
    let calls = (!melds.is_empty()).then(|| keep(Calls { classes, rows, starts }));
    assert_eq!(starts[0], START, "the dead state is 0, and the first start 1");

    let exact = Exact { automaton, forms, calls, has_fifth_copy: wins.has_fifth_copy, width: 0 };
    let width = width(&exact, starts, size, speller.copies).ok_or(TooLarge)?;
    Ok((keep(Exact { width, ..exact }), machine))
}

/// The minimal machine whose starts are these sets of drafts.
pub fn build<L: Ord + Clone>(
    reading: Reading,
    speller: &Speller<'_>,
    starts: &[BTreeSet<Draft>],
    budget: &Budget,
    label: fn(Forms) -> L,
) -> Result<Machine<L>, TooLarge> {
    let first: Vec<Draft> = starts.iter().flatten().copied().collect();
    let Drafts { all, choices } = speller.drafts(&first, Draft::is_win, budget)?;
    let choices = if speller.copies > COPIES { in_fours(choices) } else { choices };
    let mut step = Step::new(reading, &choices, budget);
    let forms: Vec<Option<Form>> = all
        .values
        .iter()
        .map(|draft| draft.is_win().then_some(speller.variants[draft.variant].form))
        .collect();
    let won = |subset: &Subset| subset.iter().filter_map(|(draft, _)| *forms.get(draft)?).collect();
    let starts = starts.iter().map(|set| Subset::of(set.iter().filter_map(|draft| all.get(draft))));
    Ok(minimise(&explore(starts, |subset| step.apply(subset), |subset| label(won(subset)))?))
}

/// The class of each meld, and one meld of each class. There are none if every meld fits every part for melds.
fn meld_classes(Wins { variants, in_play, .. }: Wins<'_>) -> (&'static [u8], Vec<usize>) {
    let runs = RUN_FIRSTS & in_play & in_play >> 1 & in_play >> 2;
    let possible = in_play | runs << meld_number(0, true);
    let parts = || variants.iter().flat_map(|variant| variant.parts).filter(|part| part.callable != 0);
    if parts().all(|part| part.callable == possible) {
        return (&[], Vec::new());
    }
    let (mut fits, mut melds) = (Numbering::new(), Vec::new());
    let mut classes = vec![0; members(possible).last().map_or(0, |last| last + 1)];
    for meld in members(possible) {
        let class = fits.number(parts().map(|part| part.callable >> meld & 1 == 1).collect::<Vec<bool>>());
        melds.extend((class == melds.len()).then_some(meld));
        classes[meld] = class as u8;
    }
    (classes.leak(), melds)
}

/// The drafts in which one of `melds` has taken a place.
fn calling<'a>(variants: &'a [Variant], draft: Draft, melds: u64) -> impl Iterator<Item = Draft> + use<'a> {
    let parts = variants[draft.variant].parts.iter().enumerate();
    parts.filter(move |(_, part)| part.callable & melds != 0).filter_map(move |(part, _)| draft.taking(part))
}

type CallRows = &'static [&'static [u16]];

/// The automaton that reads called melds: its rows, and the drafts that are left in each.
fn after_calls(
    variants: &[Variant],
    first: BTreeSet<Draft>,
    melds: &[usize],
    budget: &Budget,
) -> Result<(CallRows, Vec<BTreeSet<Draft>>), TooLarge> {
    let (mut sets, mut rows) = (Numbering::new(), Vec::new());
    sets.number(first);
    while let Some(set) = sets.values.get(rows.len()).cloned() {
        budget.spend(Budget::STATE + Budget::DRAFT * set.len() * melds.len())?;
        let after =
            |meld: &usize| set.iter().flat_map(|&draft| calling(variants, draft, 1 << meld)).collect();
        let row: Result<Vec<u16>, _> = melds.iter().map(|meld| sets.number(after(meld)).try_into()).collect();
        rows.push(&*row.map_err(|_| TooLarge)?.leak());
    }
    Ok((rows.leak(), sets.values))
}

/// The caller's check of the size picks the right number of them.
fn with_unnamed_melds(
    variants: &[Variant],
    mut set: BTreeSet<Draft>,
    budget: &Budget,
) -> Result<BTreeSet<Draft>, TooLarge> {
    let mut pending = Vec::from_iter(set.iter().copied());
    while let Some(draft) = pending.pop() {
        budget.spend(2 * Budget::DRAFT)?;
        pending.extend(calling(variants, draft, u64::MAX).filter(|&shorter| set.insert(shorter)));
    }
    Ok(set)
}

/// The most cells that the outer loop has after any kind, if that is within its limit.
fn width(exact: &Exact, starts: &[u16], size: u8, most: u8) -> Option<usize> {
    // For each live state, the numbers of tiles that reach it, as bits.
    let mut layer: Vec<(u16, u32)> = starts.iter().map(|&start| (start, 1)).collect();
    let (mut sizes, mut widest) = (vec![0u32; exact.automaton.transitions.len()], 1);
    for kind in 0..KINDS {
        let mut reached = Vec::new();
        for &(state, tiles) in &layer {
            for copies in 0..=most {
                let (next, tiles) = (exact.read(state, kind, copies), tiles << copies & ((2 << size) - 1));
                if next != SINK && tiles != 0 {
                    reached.extend((sizes[usize::from(next)] == 0).then_some(next));
                    sizes[usize::from(next)] |= tiles;
                }
            }
        }
        layer = reached
            .into_iter()
            .map(|state| (state, std::mem::take(&mut sizes[usize::from(state)])))
            .collect();
        widest = widest.max(layer.iter().map(|(_, tiles)| tiles.count_ones() as usize).sum());
    }
    (widest <= MOST_CELLS).then_some(widest)
}
