//! Spells a form out in real tiles: one variant for each order of the suit letters and each shift.

use std::collections::BTreeMap;

use super::{
    description::{FormRule, Group, Kinds, PartRule, first_of_letter, members, set_of},
    keep_all,
};
use crate::model::{
    layout::{ALL_KINDS, FIRST_HONOUR, KINDS, RANKS, RUN_FIRSTS, SUITS, meld_number},
    variant::{Part, Shape, Variant},
};

/// The letter that each suit stands for: 0 is `a`.
type Order = [usize; SUITS];
const ORDERS: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Groups of tiles, each in order.
type Groups = Vec<Vec<usize>>;

/// The different variants that have a group for each part, with these kinds in play.
pub fn expand(form: &FormRule, in_play: Kinds) -> Vec<Variant> {
    let reach = if form.shift { RANKS as isize - 1 } else { 0 };
    let mut found: Vec<BTreeMap<Groups, u8>> = Vec::new();
    for (order, shift) in
        ORDERS.into_iter().flat_map(|order| (-reach..=reach).map(move |shift| (order, shift)))
    {
        // Parts that take the same groups are one part.
        let mut parts = BTreeMap::new();
        for part in &form.parts {
            let usable = in_play & real(form.from, order) & real(part.from, order);
            *parts.entry(groups(part, usable, order, shift)).or_default() += part.count;
        }
        if !parts.contains_key(&Vec::new()) && !found.contains(&parts) {
            found.push(parts);
        }
    }
    let variant = |parts: &BTreeMap<Groups, u8>| {
        let parts = parts.iter().map(|(groups, &count)| {
            let part = part_of(groups[0].len(), groups, count);
            Part { callable: if form.concealed { 0 } else { part.callable }, ..part }
        });
        Variant { form: form.form, parts: keep_all(parts), copies: form.copies, apart: form.apart }
    };
    found.iter().map(variant).collect()
}

/// There are none if the shift moves any written tile out of its suit.
fn groups(part: &PartRule, usable: u64, order: Order, shift: isize) -> Groups {
    let mut groups = Groups::new();
    for group in &part.of {
        match group {
            Group::Run => groups.extend(members(RUN_FIRSTS).map(|first| vec![first, first + 1, first + 2])),
            Group::Tiles(tiles) => {
                match tiles.iter().map(|&kind| shifted(real_kind(kind, order), shift)).collect() {
                    Some(tiles) => groups.push(tiles),
                    None => return Groups::new(),
                }
            }
            alike => groups.extend((0..KINDS).map(|kind| vec![kind; alike.size()])),
        }
    }
    let with = real(part.with, order);
    groups.retain(|group| set_of(group) & !usable == 0 && set_of(group) & with != 0);
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort();
    groups.dedup();
    groups
}

fn real_kind(kind: usize, order: Order) -> usize {
    let of_suit = |suit: usize| {
        let rank = kind.checked_sub(first_of_letter(order[suit])).filter(|&rank| rank < RANKS)?;
        Some(RANKS * suit + rank)
    };
    (0..SUITS).find_map(of_suit).unwrap_or(kind)
}

fn real(kinds: Kinds, order: Order) -> u64 {
    let of_suit =
        |suit: usize| (kinds >> first_of_letter(order[suit]) & ((1 << RANKS) - 1)) << (RANKS * suit);
    (0..SUITS).fold(kinds & ALL_KINDS, |all, suit| all | of_suit(suit))
}

fn shifted(kind: usize, shift: isize) -> Option<usize> {
    if kind >= FIRST_HONOUR {
        return Some(kind);
    }
    kind.checked_add_signed(shift).filter(|moved| moved / RANKS == kind / RANKS)
}

/// The part that takes `count` of these groups, with every meld among them callable.
pub fn part_of(size: usize, groups: &[Vec<usize>], count: u8) -> Part {
    let mut shapes: BTreeMap<Vec<u8>, u64> = BTreeMap::new();
    for group in groups {
        let offsets = group.iter().map(|kind| (kind - group[0]) as u8).collect();
        *shapes.entry(offsets).or_default() |= 1 << group[0];
    }
    let firsts = |offsets: [u8; 3]| shapes.get(&offsets[..]).copied().unwrap_or(0);
    let callable = firsts([0, 0, 0]) | (firsts([0, 1, 2]) & RUN_FIRSTS) << meld_number(0, true);
    let shapes =
        keep_all(shapes.into_iter().map(|(offsets, firsts)| Shape { offsets: offsets.leak(), firsts }));
    Part { size: size as u8, shapes, callable, count }
}

/// Each group that the part takes.
pub fn groups_of(part: &Part) -> Groups {
    let of_shape = |shape: &'static Shape| {
        members(shape.firsts)
            .map(|first| shape.offsets.iter().map(|&offset| first + usize::from(offset)).collect())
    };
    part.shapes.iter().flat_map(of_shape).collect()
}
