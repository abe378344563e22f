//! Says what each state of an exact table remembers.
//!
//! A state is a set of drafts, or several sets that no input tells apart. The sets are found again here, beside the
//! finished table, so that no rule set has to keep them. Each draft of the smallest set becomes one *reading*.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    drafts::{Draft, Drafts, ENDLESS, Place, Speller},
    explore::Budget,
    order,
    seating::Seating,
    subset::{Reading, Step, Subset},
    variants::{Part, Variant},
    whole_hand::first_drafts,
};
use crate::{
    kernel::Tables,
    model::{
        layout::{COPIES, KINDS, RANKS},
        variant::Variants,
    },
};

/// The words for each state of `tables`, which must have no fifth copy. Readings past `width` characters are only
/// counted.
pub fn describe(
    tables: &Tables,
    variants: &Variants,
    name: &dyn Fn(u8) -> String,
    width: usize,
) -> Vec<String> {
    const FITTED: &str = "the same work fitted when the table was made";
    let (seating, budget) = (Seating::restored(tables, variants), Budget::new());
    let starts = first_drafts(&seating);
    let speller = Speller { variants: &seating.variants, copies: COPIES, reads_tape: true };
    let first: Vec<Draft> = starts.iter().flatten().copied().collect();
    let Drafts { all, choices } = speller.drafts(&first, Draft::is_win, &budget).expect(FITTED);

    let mut step = Step::new(Reading::Exact, &choices, &budget);
    let mut merged = vec![BTreeSet::<Subset>::new(); tables.automaton.transitions.len()];
    let subsets = starts.iter().map(|set| Subset::of(set.iter().filter_map(|draft| all.get(draft))));
    let mut pending: Vec<(u16, Subset)> = tables.rows.iter().map(|row| row.start).zip(subsets).collect();
    while let Some((state, subset)) = pending.pop() {
        if merged[usize::from(state)].insert(subset.clone()) {
            let states = tables.automaton.transitions[usize::from(state)];
            pending.extend(states.into_iter().zip(step.apply(&subset).expect(FITTED)));
        }
    }

    let of_state = |subsets: &BTreeSet<Subset>| {
        let sets: Vec<BTreeSet<usize>> =
            subsets.iter().map(|subset| subset.iter().map(|(draft, _)| draft).collect()).collect();
        let Some(smallest) = sets.iter().min_by_key(|set| set.len()).filter(|set| !set.is_empty()) else {
            return "no win begins this way".into();
        };
        let mut drafts: Vec<Draft> = smallest.iter().map(|&draft| all.values[draft]).collect();
        order::sort_by_key(&mut drafts, |draft| (draft.variant, draft.owed, Reverse(draft.left)));
        let name = |form| if tables.forms.len() > 1 { name(form) + ": " } else { String::new() };
        let words = readings(&drafts, &seating.variants, &name, width);
        if sets.iter().all(|set| set.is_superset(smallest)) { words } else { format!("as if {words}") }
    };
    merged.iter().map(of_state).collect()
}

fn readings(drafts: &[Draft], variants: &[Variant], name: &dyn Fn(u8) -> String, most: usize) -> String {
    let (mut said, mut shown, mut untold) = (Vec::<(u8, String)>::new(), Vec::<String>::new(), 0);
    for draft in drafts {
        let variant = &variants[draft.variant];
        let words = (variant.form, reading(draft, variant));
        if said.contains(&words) {
            continue;
        }
        let is_same_form = said.last().is_some_and(|last| last.0 == words.0);
        let text = if is_same_form { words.1.clone() } else { name(words.0) + &words.1 };
        let width = shown.iter().map(|text| text.len() + " | ".len()).sum::<usize>() + text.len();
        if untold == 0 && (shown.is_empty() || width <= most) {
            shown.push(text);
        } else {
            untold += 1;
        }
        said.push(words);
    }
    shown.extend((untold > 0).then(|| format!("and {untold} more")));
    shown.join(" | ")
}

fn reading(draft: &Draft, variant: &Variant) -> String {
    let mut phrases: Vec<String> =
        variant.parts.iter().zip(draft.left).filter_map(|(part, left)| places(part, left)).collect();
    match draft.place {
        Place::Anywhere => {
            let [next, after_next] = [draft.owed[0], draft.owed[1]];
            phrases.extend([runs(after_next, "two"), runs(next - after_next, "one")].into_iter().flatten());
        }
        Place::Kind(kind) | Place::GapBefore(kind) => {
            let owed = (kind..).zip(draft.owed).flat_map(|(kind, copies)| vec![kind; copies.into()]);
            let owed: Vec<usize> = owed.collect();
            phrases.extend((!owed.is_empty()).then(|| format!("owes {}", mpsz(&owed))));
            phrases.extend((draft.empty_ranks > 0).then(|| format!("skips {}", draft.empty_ranks)));
            phrases.push(match draft.place {
                Place::Kind(kind) if kind < KINDS => format!("next is {}", mpsz(&[kind])),
                _ => format!("after {}", mpsz(&[kind - 1])),
            });
        }
    }
    if phrases.is_empty() { "only whole melds".into() } else { phrases.join("; ") }
}

fn places(part: &Part, left: u8) -> Option<String> {
    if part.is_fixed() && left != ENDLESS {
        return (left > 0).then(|| format!("needs {}", mpsz(&part.groups()[0].repeat(left.into()))));
    }
    let offsets: Vec<&[u8]> = part.shapes.iter().map(|shape| &shape.offsets[..]).collect();
    let noun = match offsets[..] {
        [[0]] => "single",
        [[0, 0]] => "pair",
        [[0, 0, 0]] => "triplet",
        [[0, 1, 2]] => "run",
        [[0, 0, 0], [0, 1, 2]] => "meld",
        _ => "group",
    };
    match (part.count, left) {
        (_, ENDLESS) => None,
        (1, 0) => Some(format!("{noun} taken")),
        (1, _) => Some(format!("no {noun} yet")),
        (count, left) => Some(format!("{} of {count} {noun}s taken", count - left)),
    }
}

fn runs(count: u8, more: &str) -> Option<String> {
    let runs = ["one run needs", "two runs need", "three runs need", "four runs need"];
    Some(format!("{} {more} more", runs[usize::from(count).checked_sub(1)?]))
}

/// The kinds must be in order.
fn mpsz(kinds: &[usize]) -> String {
    let of_suit = |kinds: &[usize]| {
        let ranks: String = kinds.iter().map(|kind| (kind % RANKS + 1).to_string()).collect();
        ranks + ["m", "p", "s", "z"][kinds[0] / RANKS]
    };
    kinds.chunk_by(|a, b| a / RANKS == b / RANKS).map(of_suit).collect()
}
