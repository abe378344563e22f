//! One step of the outer loop that reads a whole group: every cell of one group with every cell of another.

use alloc::vec::Vec;

use super::{
    cell::Cell,
    lane::{Class, HALVES, Setup},
    layer::{self, Filling},
    part::{Counted, Part},
};
use crate::{
    outer::{Numbered, Progress},
    tiles::Error,
};

/// The pairs of cells that have at most so many `draws` together.
fn pairs(left: &Counted, right: &Counted, draws: u8) -> u64 {
    let splits = (0..=draws).flat_map(|own| (0..=draws - own).map(move |other| (own, other)));
    splits.map(|(own, other)| left.with_draws(own).len() as u64 * right.with_draws(other).len() as u64).sum()
}

pub fn count<C: Cell>(
    setup: &Setup,
    half: usize,
    [left, right]: &[Part<C>; 2],
    progress: Progress<'_>,
) -> Result<Part<C>, Error> {
    let question = setup.question;
    if question.for_sampling {
        layer::room_for_moves(pairs(&left.counted, &right.counted, question.draws))?;
    }
    // For each lane, the class of the half by those of its groups.
    let mut classes: Vec<Numbered<Class>> = setup.lanes.iter().map(|_| Numbered::new()).collect();
    let merged = setup.lanes.iter().zip(&mut classes).enumerate().map(|(index, (lane, classes))| {
        let rights = right.cheapest_classes(index);
        let row = |(left, draws): (&Class, u8)| {
            let can_meet = |more: u8| draws.saturating_add(more) <= question.draws;
            rights
                .iter()
                .map(|&(right, more)| if can_meet(more) { classes.id(lane.merge(left, right)) } else { 0 })
                .collect()
        };
        left.cheapest_classes(index).into_iter().map(row).collect()
    });
    let merged: Vec<Vec<Vec<u16>>> = merged.collect();
    let seconds: Vec<C::Ids> = right.cells.iter().map(C::ids).collect();
    // Between suits that are alike, a pair of cells and its mirror lead to one cell.
    let is_mirrored = !question.for_sampling && left.is_like(right);

    let mut next = Filling::new(left.counted.ways.clone(), right.counted.ways.clone(), question.for_sampling);
    let most = question.draws.min(left.counted.most_draws() + right.counted.most_draws());
    let mut rows: Vec<&[u16]> = Vec::new();
    // Taking one number of draws at a time keeps the cells that are looked up in the cache.
    for draws in 0..=most {
        next.cells.seal();
        for own in 0..=draws {
            // The work grows steeply with the draws.
            progress((0..6).map(|_| f64::from(draws) / f64::from(most.max(1))).product())?;
            let bys = right.counted.with_draws(draws - own);
            for from in left.counted.with_draws(own).filter(|_| !bys.is_empty()) {
                let firsts = left.cells[from].ids();
                rows.clear();
                rows.extend(
                    merged.iter().zip(firsts.as_ref()).map(|(table, &id)| &table[usize::from(id)][..]),
                );
                let rows = rows.as_slice();
                let ids = |by: usize| rows.iter().zip(seconds[by].as_ref());
                let cell = |by: usize| C::new(draws, ids(by).map(|(row, &id)| row[usize::from(id)]));
                if is_mirrored {
                    next.add(from, bys.start..bys.end.min(from), 2, cell)?;
                    next.add(from, bys.start.max(from)..bys.end.min(from + 1), 1, cell)?;
                } else {
                    next.add(from, bys.clone(), 1, cell)?;
                }
            }
        }
    }
    let last = next.finish(Vec::new());
    Ok(Part::settle(setup, &HALVES[half], last, classes.into_iter().map(|classes| classes.values).collect())?)
}
