//! Says what each state remembers, in a table that reads one suit or the honours.
//!
//! Such a state stands for many groups that go on alike. Its words name the ranks of one of them, how many ranks are
//! left to read, and what the group comes to if those are empty: `suit 1123, 6 left: has 1 meld | 1 pair`.

use super::{explore::shortest_inputs, family::Family, subset::Reading, words::noun};
use crate::{
    kernel::{Costs, GroupTable, NEVER},
    model::Legend,
};

/// Such as "2 melds + 1 pair".
pub fn share_name(family: &Family, share: usize) -> String {
    let (parts, places) = (&family.pieces[0].1.variant.parts, family.shares.places(share));
    let has_fixed_tiles = family.pieces.iter().any(|(_, piece)| piece.variant.parts.len() > places.len());
    let mut names: Vec<String> = has_fixed_tiles.then(|| "fixed tiles".into()).into_iter().collect();
    for (part, &count) in parts.iter().zip(&places).filter(|&(_, &count)| count > 0) {
        names.push(format!("{count} {}{}", noun(part), if count > 1 { "s" } else { "" }));
    }
    if names.is_empty() { "nothing".into() } else { names.join(" + ") }
}

/// `name` is the table's. Words of more than `width` bytes for an end state stand only there, and others give its number.
pub fn describe(name: &str, table: &GroupTable, legend: &Legend, width: usize) -> Vec<String> {
    let is_distance = name.starts_with(Reading::Distance.name());
    let ends: Vec<String> =
        table.costs.iter().map(|costs| of_end(costs, table.bars, legend, is_distance)).collect();
    let transitions = table.automaton.transitions;
    let of_state = |(state, input): (usize, Option<(&str, String)>)| {
        let (mut end, mut ranks_left) = (state, 0);
        while end >= ends.len() {
            (end, ranks_left) = (transitions[end][0].into(), ranks_left + 1);
        }
        if ranks_left == 0 {
            return ends[end].clone();
        }
        let (start, copies) = input.unwrap_or_default();
        let mut ranks = String::new();
        for (rank, digit) in ('1'..='9').zip(copies.bytes()) {
            ranks.extend(std::iter::repeat_n(rank, usize::from(digit - b'0')));
        }
        let ranks = if ranks.is_empty() { "empty" } else { &ranks };
        let outcome = if ends[end].len() <= width { &ends[end] } else { &format!("see {end}") };
        format!("{start} {ranks}, {ranks_left} left: {outcome}")
    };
    shortest_inputs(transitions, legend.starts).into_iter().enumerate().map(of_state).collect()
}

/// The largest shares that the group has. In a distance table, also those that it is nearest to.
fn of_end(costs: &Costs, bars: &[Costs], legend: &Legend, is_distance: bool) -> String {
    let shares = 0..bars.len();
    let largest_at = |cost: u8| {
        let can_grow =
            |share: usize| (1..bars.len()).any(|more| bars[share][more] == 0 && costs[share + more] <= cost);
        let largest = shares.clone().filter(|&share| costs[share] == cost && !can_grow(share));
        largest.map(|share| legend.share_names[share]).collect::<Vec<_>>().join(" | ")
    };
    let held = Some(largest_at(0)).filter(|names| !names.is_empty()).map(|names| format!("has {names}"));
    let nearest = shares
        .clone()
        .map(|share| costs[share])
        .filter(|&cost| is_distance && 0 < cost && cost < NEVER)
        .min();
    let lacking = nearest.map(|cost| format!("lacks {cost} for {}", largest_at(cost)));
    let phrases: Vec<String> = held.into_iter().chain(lacking).collect();
    if phrases.is_empty() { "has no share".into() } else { phrases.join("; ") }
}
