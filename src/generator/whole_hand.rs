//! Machines that read a whole tape and label each state with the forms that have won there, and the kernel's tables.

use std::collections::BTreeSet;

use super::{
    drafts::{Draft, Drafts, ENDLESS, Place, Speller, in_fours, treats_kinds_alike},
    explore::{Budget, Machine, TooLarge, explore},
    keep, keep_all,
    machines::Machines,
    minimise::minimise,
    order,
    seating::Seating,
    subset::{Reading, Step, Subset},
};
use crate::{
    kernel::{KINDS, Row, SINK, Tables, gap_follows},
    model::{COPIES, Forms, MOST_ROOM},
};

/// All that the kernel's tables are made of.
pub struct Exact {
    /// It has a start for each row of the seating.
    pub machine: Machine<Forms>,
    has_fifth_copy: bool,
    machines: Machines,
    room_to_count: usize,
}

impl Exact {
    pub fn build(seating: &Seating, has_fifth_copy: bool, budget: &Budget) -> Result<Exact, TooLarge> {
        let size = seating.size(0);
        let copies = if has_fifth_copy { size } else { COPIES };
        let machine = exact(seating, copies, budget)?;
        // A hash table must never be full, and is slow when it nearly is.
        let first_states = order::distinct(
            [0].iter().chain(&seating.void_rows).map(|&row| machine.starts[usize::from(row)]),
        );
        let cells = first_states
            .into_iter()
            .map(|start| most_cells(&machine, start, size, has_fifth_copy))
            .fold(0, usize::max);
        let room_to_count = 2 * (cells + cells / 8 + 1);
        // The crate counts with no fifth copy, since no hand holds one.
        if room_to_count > MOST_ROOM && !has_fifth_copy {
            return Err(TooLarge);
        }
        Ok(Exact { machine, has_fifth_copy, machines: Machines::build(seating, copies)?, room_to_count })
    }

    pub fn keep(&self, seating: &Seating) -> &'static Tables {
        let mut forms: Vec<u8> = Vec::new();
        for variant in &seating.variants {
            forms.extend((!forms.contains(&variant.form)).then_some(variant.form));
        }
        let accepting = |form: u8| (form, self.machine.bitmap(|won| won.contains(form)));
        let rows = seating.rows.iter().zip(&self.machine.starts).map(|(row, &start)| Row {
            next: keep_all(row.next.clone()),
            start: start as u16,
            targets: keep_all(row.targets.clone()),
        });
        keep(Tables {
            automaton: self.machine.automaton(|&won| won != Forms::NONE),
            forms: keep_all(forms.into_iter().map(accepting)),
            has_fifth_copy: self.has_fifth_copy,
            rows: keep_all(rows),
            targets: self.machines.keep(seating),
            room_to_count: self.room_to_count,
            room_to_search: self.machines.room(),
        })
    }
}

/// The exact reading, with a start for each row. A kind has at most `copies`, where a form does not say.
pub fn exact(seating: &Seating, copies: u8, budget: &Budget) -> Result<Machine<Forms>, TooLarge> {
    let speller = Speller { variants: &seating.variants, copies, reads_tape: true };
    let machine = build(Reading::Exact, &speller, &first_drafts(seating), budget, |won| won)?;
    assert!(
        machine.is_sink(SINK.into()) && machine.labels[usize::from(SINK)] == Forms::NONE,
        "the dead state is 0"
    );
    u16::try_from(machine.next.len()).map(|_| machine).map_err(|_| TooLarge)
}

/// For each row, the drafts in which its concealed tiles start. The caller's check of the size picks among them.
pub fn first_drafts(seating: &Seating) -> Vec<BTreeSet<Draft>> {
    // With any number of melds and no place on the tape, the standard form has the smallest table.
    let endless_part = |variant: usize| {
        let parts = &seating.variants[variant].parts;
        let mut lefts = seating.targets.iter().filter(|it| it.variant == variant).map(|it| &it.left);
        let least = lefts.clone().min().expect("a variant is a target");
        let mut varying =
            (0..parts.len()).filter(|&part| lefts.clone().any(|left| left[part] != least[part]));
        let part = varying.next().filter(|&part| varying.next().is_none() && parts[part].size == 3)?;
        let may_be_unnamed = seating.variants[variant].takes_unnamed();
        (may_be_unnamed && lefts.any(|left| left[part] == 0)).then_some(part)
    };
    let endless: Vec<Option<usize>> = (0..seating.variants.len()).map(endless_part).collect();
    let draft = |&target: &u16| {
        let open = &seating.targets[usize::from(target)];
        let is_free = treats_kinds_alike(&seating.variants[open.variant]);
        let mut draft = Draft::new(
            &seating.variants,
            open.variant,
            if is_free { Place::Anywhere } else { Place::Kind(0) },
        );
        draft.left[..open.left.len()].copy_from_slice(&open.left);
        endless[open.variant].filter(|_| is_free).into_iter().for_each(|part| draft.left[part] = ENDLESS);
        draft
    };
    // Where melds rule out nothing that the size does not, the hand starts as one with no melds.
    let all = &seating.rows[0].targets;
    let size = |target: &u16| seating.size(usize::from(*target));
    let of_row = |targets: &Vec<u16>| {
        let as_short = all.iter().skip_while(|&other| Some(size(other)) != targets.first().map(size));
        let is_like_first = !targets.is_empty() && as_short.eq(targets);
        (if is_like_first { all } else { targets }).iter().map(draft).collect()
    };
    seating.rows.iter().map(|row| of_row(&row.targets)).collect()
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
    let forms: Vec<Option<u8>> = all
        .values
        .iter()
        .map(|draft| draft.is_win().then_some(speller.variants[draft.variant].form))
        .collect();
    let won = |subset: &Subset| subset.iter().filter_map(|(draft, _)| *forms.get(draft)?).collect();
    let starts = starts.iter().map(|set| Subset::of(set.iter().filter_map(|draft| all.get(draft))));
    Ok(minimise(&explore(starts, |subset| step.apply(subset), |subset| label(won(subset)))?))
}

impl Machine<Forms> {
    /// Reads one kind, and the gap after it if there is one.
    pub fn read(&self, state: usize, kind: usize, copies: usize) -> usize {
        let state = self.next[state][copies];
        if gap_follows(kind) { self.next[state][0] } else { state }
    }
}

/// The most cells that the outer loop has after any kind.
fn most_cells(machine: &Machine<Forms>, start: usize, size: u8, has_fifth_copy: bool) -> usize {
    // For each live state, the numbers of tiles that reach it, as bits.
    let mut layer = vec![(start, 1u32)];
    let (mut sizes, mut widest) = (vec![0u32; machine.next.len()], 1);
    for kind in 0..KINDS {
        let mut reached = Vec::new();
        for &(state, tiles) in &layer {
            for copies in 0..=usize::from(COPIES) {
                let next = match copies {
                    4 if has_fifth_copy => machine.read(machine.next[state][4], kind, 0),
                    _ => machine.read(state, kind, copies),
                };
                let tiles = tiles << copies & ((2 << size) - 1);
                if next != SINK.into() && tiles != 0 {
                    reached.extend((sizes[next] == 0).then_some(next));
                    sizes[next] |= tiles;
                }
            }
        }
        layer = reached.into_iter().map(|state| (state, std::mem::take(&mut sizes[state]))).collect();
        widest = widest.max(layer.iter().map(|(_, tiles)| tiles.count_ones() as usize).sum());
    }
    widest
}
