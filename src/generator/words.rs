//! Says what each state remembers, in a table that reads a whole hand.
//!
//! A state is a set of drafts, or several sets that no input tells apart. The sets are found again here, beside the
//! finished table, so that no rule set has to keep them. Each draft of the smallest set becomes one *reading*.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    drafts::{Draft, Drafts, ENDLESS, Place, Speller},
    explore::{Budget, shortest_inputs},
    forms, order,
    seating::Seating,
    subset::{Reading, Step, Subset},
    variants::{Part, Variant},
    whole_hand::first_drafts,
};
use crate::{
    kernel::{Automaton, Tables},
    model::{COPIES, KINDS, RANKS, START, Variants},
};

const FITTED: &str = "the same work fitted when the table was made";

/// The words for each state of `tables`, which must have no fifth copy. Readings past `width` characters are only
/// counted.
pub fn describe(
    tables: &Tables,
    variants: &Variants,
    name: &dyn Fn(u8) -> String,
    width: usize,
) -> Vec<String> {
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

/// The words for each state of the contest's table: the best readings of the shortest input that reaches it.
pub fn describe_contest(automaton: &Automaton) -> Vec<String> {
    let (variants, budget) = (&forms::of_the_contest(), Budget::new());
    let first: Vec<Draft> =
        (0..variants.len()).map(|variant| Draft::new(variants, variant, Place::Anywhere)).collect();
    let speller = Speller { variants, copies: COPIES, reads_tape: true };
    let Drafts { all, choices } = speller.drafts(&first, Draft::is_win, &budget).expect(FITTED);
    let mut step = Step::new(Reading::Contains, &choices, &budget);

    let inputs = shortest_inputs(automaton.transitions, &[("", START)]);
    let of_state = |(state, input): (u16, Option<(&str, String)>)| {
        if automaton.accepts(state) {
            return "holds a win".into();
        }
        let mut subset = Subset::of(0..first.len());
        for digit in input.unwrap_or_default().1.bytes() {
            subset = std::mem::take(&mut step.apply(&subset).expect(FITTED)[usize::from(digit - b'0')]);
        }
        let drafts: Vec<Draft> = subset.iter().map(|(draft, _)| all.values[draft]).collect();
        let is_outdone =
            |draft: &&Draft| drafts.iter().any(|other| other != *draft && is_as_good(other, draft));
        let mut best: Vec<Draft> = drafts.iter().filter(|draft| !is_outdone(draft)).copied().collect();
        order::sort_by_key(&mut best, |draft| (draft.variant, draft.owed, Reverse(draft.left)));
        readings(&best, variants, &|_| String::new(), usize::MAX)
    };
    (0..).zip(inputs).map(of_state).collect()
}

/// Where tiles may be left unused, a draft that has taken as much and owes no more does all that the other can.
fn is_as_good(draft: &Draft, other: &Draft) -> bool {
    let is_at_most = |ours: &[u8], theirs: &[u8]| ours[0] <= theirs[0] && ours[1] <= theirs[1];
    // The contest's forms have two parts at most, and a run owes two kinds at most.
    draft.variant == other.variant
        && is_at_most(&draft.left, &other.left)
        && is_at_most(&draft.owed, &other.owed)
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
    let noun = noun(part);
    match (part.count, left) {
        (_, ENDLESS) => None,
        (1, 0) => Some(format!("{noun} taken")),
        (1, _) => Some(format!("no {noun} yet")),
        (count, left) => Some(format!("{} of {count} {noun}s taken", count - left)),
    }
}

/// What one group of a part is called.
pub fn noun(part: &Part) -> &'static str {
    let offsets: Vec<&[u8]> = part.shapes.iter().map(|shape| &shape.offsets[..]).collect();
    match offsets[..] {
        [[0]] => "single",
        [[0, 0]] => "pair",
        [[0, 0, 0]] => "triplet",
        [[0, 1, 2]] => "run",
        [[0, 0, 0], [0, 1, 2]] => "meld",
        _ => "group",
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
