//! Lists, for each row and size of hand, the groups that are still open to it.

use std::array;

use super::{
    keep, keep_all,
    numbering::Numbering,
    order,
    seating::{Row, Seating},
    variants::{Groups, Part, Shape},
};
use crate::model::{Connections, KINDS, OpenGroups, Partners};

pub fn of(seating: &Seating) -> &'static Connections {
    let mut parts = Numbering::new();
    let open_parts = |target: usize| {
        let open = &seating.targets[target];
        let unfilled =
            seating.variants[open.variant].parts.iter().zip(&open.left).filter(|(_, left)| **left > 0);
        unfilled.map(|(part, _)| parts.number(&part.shapes)).collect()
    };
    let by_target: Vec<Vec<usize>> = (0..seating.targets.len()).map(open_parts).collect();

    let mut sets = Numbering::new();
    let of_row = |row: &Row| {
        array::from_fn(|melds| {
            let targets = row.targets.iter().map(|&target| usize::from(target));
            let of_size = targets.filter(|&target| usize::from(seating.size(target)) == 3 * melds + 2);
            sets.number(order::distinct(of_size.flat_map(|target| &by_target[target]).copied())) as u32
        })
    };
    let by_row = keep_all(seating.rows.iter().map(of_row));
    let all = sets.values.iter().map(|set| open_groups(set.iter().flat_map(|&part| parts.values[part])));
    keep(Connections { all: keep_all(all), by_row })
}

/// A group that several parts take counts once.
fn open_groups<'a>(shapes: impl Iterator<Item = &'a Shape>) -> OpenGroups {
    let groups = order::distinct(shapes.flat_map(Shape::groups).filter(|group| group.len() > 1));
    let (small, large): (Groups, Groups) = groups.into_iter().partition(|group| group.len() <= 3);
    let large = large.iter().map(|group| keep_all(group.iter().map(|&kind| kind as u8)));
    OpenGroups {
        small: keep_all(Part::of(0, &small, 0).shapes.iter().flat_map(partners)),
        large: keep_all(large),
    }
}

/// The shape from the first copy of each of its kinds.
fn partners(Shape { offsets, firsts }: &Shape) -> Vec<Partners> {
    let copy = |place: usize| offsets[..place].iter().filter(|&&other| other == offsets[place]).count();
    let from = |own: usize| {
        let others = (0..offsets.len()).filter(|&other| other != own);
        let mut steps =
            others.map(|other| (KINDS * copy(other)) as i8 + offsets[other] as i8 - offsets[own] as i8);
        let kinds = array::from_fn(|kind| (firsts << offsets[own] >> kind & 1) as u8);
        Partners { kinds, steps: array::from_fn(|_| steps.next().unwrap_or(0)) }
    };
    (0..offsets.len()).filter(|&place| copy(place) == 0).map(from).collect()
}
