//! The waiting reading: would one more tile, of some marked kind, make this hand a win?
//!
//! A state is the tiles still to read, the exact state of the hand, and the exact states of the hand with one marked
//! tile added. So a hand that waits on several kinds, or in several forms, still ends in one state.

use std::array;

use super::{
    drafts::treats_kinds_alike,
    explore::{Budget, Machine, TooLarge, explore},
    keep, keep_all,
    minimise::{minimise, renumbered},
    order,
    seating::{Row, Seating},
    variants::Variant,
    whole_hand,
};
use crate::{
    kernel::{Automaton, MOST_TILES, SINK},
    model::{ALL_KINDS, COPIES, Forms, HAND_SIZES, INPUTS, RUN_FIRSTS, Waiting},
};

/// The table for hands of 3n + 1 tiles. If it would be too large with a start for every row of melds, it has only the first.
pub fn build(exact: &Machine<Forms>, seating: &Seating, in_play: u64) -> Result<&'static Waiting, TooLarge> {
    // No hand holds a kind that is out of play, or waits on one. Forms that may use them too can make a far smaller table.
    let variants: Vec<Variant> = seating.variants.iter().map(|variant| widened(variant, in_play)).collect();
    let wider = (variants != seating.variants).then(|| Seating { variants, ..seating.clone() });
    let wider = wider.and_then(|seating| whole_hand::exact(&seating, COPIES, &Budget::new()).ok());
    let exact = wider.as_ref().unwrap_or(exact);

    let largest = |row: &Row| row.targets.first().map_or(0, |&target| seating.size(target.into()));
    let rows: Vec<(u16, u8)> =
        exact.starts.iter().zip(&seating.rows).map(|(&start, row)| (start as u16, largest(row))).collect();
    let (differ, exact) = (
        rows.iter().any(|&(start, _)| start != SINK && start != rows[0].0),
        exact.automaton(|&won| won != Forms::NONE),
    );
    from_rows(exact, &rows).or_else(|error| if differ { from_rows(exact, &rows[..1]) } else { Err(error) })
}

/// The variant with every group that has a kind out of play too, if it then treats all kinds alike.
fn widened(variant: &Variant, in_play: u64) -> Variant {
    let (mut wider, out) = (variant.clone(), ALL_KINDS & !in_play);
    for shape in wider.parts.iter_mut().flat_map(|part| &mut part.shapes) {
        shape.firsts |=
            if shape.offsets == [0, 1, 2] { RUN_FIRSTS & (out | out >> 1 | out >> 2) } else { out };
    }
    if treats_kinds_alike(&wider) { wider } else { variant.clone() }
}

/// Each row is an exact state, and the size of its largest win.
fn from_rows(exact: &Automaton, rows: &[(u16, u8)]) -> Result<&'static Waiting, TooLarge> {
    let (budget, to_win) = (Budget::new(), tiles_to_win(exact));
    // Bytes compare fastest: the tiles left, then two for each state, the hand's own first. The dead state has none.
    let state = |left: u8, own: u16, raised: &mut Vec<u16>| {
        let own = if to_win[own as usize] >> (left + 1) & 1 == 1 { own } else { SINK };
        if own == SINK && raised.is_empty() {
            return Vec::new();
        }
        raised.sort_unstable();
        raised.dedup();
        let mut bytes = vec![left, (own >> 8) as u8, own as u8];
        raised.iter().for_each(|state| bytes.extend_from_slice(&state.to_be_bytes()));
        bytes
    };
    let successors = |bytes: &Vec<u8>| {
        budget.spend(2 * Budget::STATE + 4 * Budget::BYTE * bytes.len())?;
        let mut next: [Vec<u8>; 2 * INPUTS] = Default::default();
        let Some(&left) = bytes.first() else { return Ok(next) };
        let rows: Vec<&[u16; INPUTS]> =
            states(bytes).map(|state| &exact.transitions[state as usize]).collect();
        for copies in 0..INPUTS.min(left as usize + 1) {
            let left = left - copies as u8;
            let can_win = |state: &u16| to_win[*state as usize] >> left & 1 == 1;
            let mut raised: Vec<u16> = rows[1..].iter().map(|row| row[copies]).filter(can_win).collect();
            next[copies] = state(left, rows[0][copies], &mut raised);
            raised.extend(rows[0].get(copies + 1).copied().filter(can_win));
            next[INPUTS + copies] = state(left, rows[0][copies], &mut raised);
        }
        Ok(next)
    };
    let waits = |bytes: &Vec<u8>| {
        bytes.first() == Some(&0) && states(bytes).skip(1).any(|state| exact.accepts(state))
    };
    let starts = rows.iter().flat_map(|&(start, size)| {
        let lefts = (1..=MOST_TILES).step_by(3);
        lefts.map(move |left| state(left, if left < size { start } else { SINK }, &mut Vec::new()))
    });
    let machine = minimise(&explore([Vec::new()].into_iter().chain(starts), successors, waits)?);
    u16::try_from(machine.next.len()).map_err(|_| TooLarge)?;
    let (machine, settled) = settled_first(&machine);
    let half = |first: usize| {
        let next = machine.next.iter().map(|row| array::from_fn(|copies| row[first + copies])).collect();
        Machine { starts: Vec::new(), next, labels: machine.labels.clone(), reachable: 0 }
            .automaton(|&waits| waits)
    };
    let starts =
        keep_all(machine.starts[1..].chunks(HAND_SIZES).map(|row| array::from_fn(|size| row[size] as u16)));
    Ok(keep(Waiting { unmarked: half(0), marked: half(INPUTS).transitions, starts, settled }))
}

/// It reads the copies of a kind that is not marked, or `INPUTS` more for one that is.
type Marking = Machine<bool, { 2 * INPUTS }>;

/// Numbers first the states from which no mark matters, and says how many they are.
fn settled_first(machine: &Marking) -> (Marking, u16) {
    let mut settled: Vec<bool> = machine.next.iter().map(|row| row[..INPUTS] == row[INPUTS..]).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (state, row) in machine.next.iter().enumerate().rev() {
            if settled[state] && row.iter().any(|&next| !settled[next]) {
                (settled[state], has_changed) = (false, true);
            }
        }
    }
    let states = Vec::from_iter(0..settled.len());
    let mut in_order = states.clone();
    order::sort_by_key(&mut in_order, |&state| !settled[state]);
    (renumbered(machine, &in_order, &states), in_order.partition_point(|&state| settled[state]) as u16)
}

fn states(bytes: &[u8]) -> impl Iterator<Item = u16> {
    bytes[1..].chunks_exact(2).map(|state| (state[0] as u16) << 8 | state[1] as u16)
}

/// For each state, the numbers of tiles that can take it to a win, as bits.
fn tiles_to_win(exact: &Automaton) -> Vec<u32> {
    let mut tiles: Vec<u32> =
        (0..exact.transitions.len()).map(|state| exact.accepts(state as u16).into()).collect();
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for (state, row) in exact.transitions.iter().enumerate().rev() {
            let found =
                (0..INPUTS).fold(tiles[state], |found, copies| found | tiles[row[copies] as usize] << copies);
            is_settled &= std::mem::replace(&mut tiles[state], found) == found;
        }
    }
    tiles
}
