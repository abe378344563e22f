//! Spells a form out in real tiles: one variant for each order of the suit letters and each shift.

use std::collections::BTreeMap;

use super::{
    description::{FormRule, Group, Kinds, PartRule, first_of_letter, members, set_of},
    keep_all,
};
use crate::model::{self as kept, ALL_KINDS, FIRST_HONOUR, KINDS, MOST_TILES, RANKS, RUN_FIRSTS, SUITS};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    pub form: u8,
    pub parts: Vec<Part>,
    /// The most concealed copies of one kind, if the form says.
    pub copies: Option<u8>,
    pub apart: u8,
    pub concealed: bool,
    pub all_called: bool,
    /// The part of each place, in the order in which the form was written.
    pub written: Vec<u8>,
}

/// So many groups of tiles, each of one of these shapes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    /// The tiles in each group.
    pub size: u8,
    pub shapes: Vec<Shape>,
    pub count: u8,
    /// Whether a meld of its kinds may take three of its places.
    pub melds: bool,
}

/// Tiles by their distance from the first, and the kinds that may be the first. A run is `[0, 1, 2]`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub offsets: Vec<u8>,
    pub firsts: u64,
}

/// The letter that each suit stands for: 0 is `a`.
type Order = [usize; SUITS];
const ORDERS: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Groups of tiles, each in order.
pub type Groups = Vec<Vec<usize>>;

/// The different variants that have a group for each part, with these kinds in play.
pub fn expand(form: &FormRule, in_play: Kinds) -> Vec<Variant> {
    let reach = if form.shift { RANKS as isize - 1 } else { 0 };
    let mut found: Vec<Variant> = Vec::new();
    for (order, shift) in
        ORDERS.into_iter().flat_map(|order| (-reach..=reach).map(move |shift| (order, shift)))
    {
        let takes = |(index, part): (usize, &PartRule)| {
            let usable = in_play & real(form.from, order) & real(part.from, order);
            let (groups, seats_melds) = (groups(part, usable, order, shift), part.melds.then_some(index));
            (!groups.is_empty()).then_some((groups, seats_melds))
        };
        let Some(taken) = form.parts.iter().enumerate().map(takes).collect::<Option<Vec<_>>>() else {
            continue;
        };
        // Parts that take the same groups are one part, unless that would let a meld sit across two.
        let distinct = super::order::distinct(&taken);
        let part_of = |taken| distinct.partition_point(|&other| other < taken) as u8;
        let places =
            form.parts.iter().zip(&taken).map(|(part, taken)| vec![part_of(taken); part.count.into()]);
        let written: Vec<u8> = places.flatten().collect();
        let parts = (0..).zip(&distinct).map(|(index, &(groups, seats_melds))| {
            let count = written.iter().filter(|&&part| part == index).count() as u8;
            Part { melds: seats_melds.is_some(), ..Part::of(groups[0].len(), groups, count) }
        });
        let parts: Vec<Part> = parts.collect();
        if found.iter().all(|known| known.parts != parts) {
            let FormRule { form, copies, apart, concealed, all_called, .. } = *form;
            found.push(Variant { form, parts, copies, apart, concealed, all_called, written });
        }
    }
    found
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
    super::order::distinct(groups)
}

/// The groups that a part has in any order of the suit letters.
pub fn groups_in_any_order(part: &PartRule, in_play: Kinds) -> Groups {
    let in_order = |order: Order| groups(part, in_play & real(part.from, order), order, 0);
    super::order::distinct(ORDERS.into_iter().flat_map(in_order))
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

impl Shape {
    /// Each group that has it.
    pub fn groups(&self) -> Groups {
        let from = |first: usize| self.offsets.iter().map(|&offset| first + usize::from(offset)).collect();
        members(self.firsts).map(from).collect()
    }
}

impl Part {
    /// The part that takes `count` of these groups.
    pub fn of(size: usize, groups: &[Vec<usize>], count: u8) -> Part {
        let mut shapes: BTreeMap<Vec<u8>, u64> = BTreeMap::new();
        for group in groups {
            let offsets = group.iter().map(|kind| (kind - group[0]) as u8).collect();
            *shapes.entry(offsets).or_default() |= 1 << group[0];
        }
        let shapes = shapes.into_iter().map(|(offsets, firsts)| Shape { offsets, firsts }).collect();
        Part { size: size as u8, shapes, count, melds: false }
    }

    /// Each group that it takes.
    pub fn groups(&self) -> Groups {
        self.shapes.iter().flat_map(Shape::groups).collect()
    }

    pub fn has(&self, group: &[usize]) -> bool {
        let offsets = || group.iter().map(|kind| (kind - group[0]) as u8);
        self.shapes
            .iter()
            .any(|shape| shape.firsts >> group[0] & 1 == 1 && offsets().eq(shape.offsets.iter().copied()))
    }

    /// Without the groups that have any of the kinds `void`, if it has others.
    pub fn lacking(&self, void: u64) -> Option<Part> {
        let mut groups = self.groups();
        groups.retain(|group| set_of(group) & void == 0);
        (!groups.is_empty())
            .then(|| Part { melds: self.melds, ..Part::of(self.size.into(), &groups, self.count) })
    }

    /// Whether it has only one group to take.
    pub fn is_fixed(&self) -> bool {
        matches!(&self.shapes[..], [only] if only.firsts.is_power_of_two())
    }

    /// The kinds of all its groups.
    pub fn kinds(&self) -> u64 {
        let of_shape =
            |shape: &Shape| shape.offsets.iter().fold(0, |all, offset| all | shape.firsts << offset);
        self.shapes.iter().fold(0, |all, shape| all | of_shape(shape))
    }
}

impl Variant {
    /// Other parts within the same limits on concealed tiles.
    pub fn with_parts(&self, parts: Vec<Part>) -> Variant {
        Variant { parts, concealed: false, all_called: false, written: Vec::new(), ..*self }
    }

    /// Whether a meld that a hand leaves unnamed may take a place in it.
    pub fn takes_unnamed(&self) -> bool {
        !self.concealed && !self.all_called
    }

    /// Without the groups that have any of the kinds `void`, if each part still has some.
    pub fn lacking(&self, void: u64) -> Option<Variant> {
        let parts = self.parts.iter().map(|part| part.lacking(void)).collect::<Option<_>>()?;
        Some(Variant { parts, ..self.clone() })
    }

    pub fn kept(&self) -> kept::Variant {
        let shape =
            |shape: &Shape| kept::Shape { offsets: keep_all(shape.offsets.clone()), firsts: shape.firsts };
        let parts = keep_all(self.parts.iter().map(|part| keep_all(part.shapes.iter().map(shape))));
        kept::Variant {
            form: self.form,
            parts,
            written: keep_all(self.written.clone()),
            copies: self.copies.unwrap_or(MOST_TILES),
            apart: self.apart,
            takes_unnamed: self.takes_unnamed(),
        }
    }

    /// Undoes [`Variant::kept`], but for where melds may sit.
    pub fn restored(kept: &kept::Variant) -> Variant {
        let part = |(index, shapes): (u8, &&[kept::Shape])| Part {
            size: shapes[0].offsets.len() as u8,
            shapes: shapes.iter().map(|it| Shape { offsets: it.offsets.into(), firsts: it.firsts }).collect(),
            count: kept.written.iter().filter(|&&part| part == index).count() as u8,
            melds: false,
        };
        let kept::Variant { form, copies, apart, takes_unnamed, written, .. } = *kept;
        let parts = (0..).zip(kept.parts).map(part).collect();
        Variant {
            form,
            parts,
            copies: Some(copies),
            apart,
            concealed: !takes_unnamed,
            all_called: false,
            written: written.into(),
        }
    }
}
