//! The waiting reading: would one more tile, of some marked kind, make this hand a win?
//!
//! A state is the tiles still to read, the exact state of the hand, and the exact states of the hand with one marked
//! tile added. So a hand that waits on several kinds, or in several forms, still ends in one state.

use std::array;

use super::{
    explore::{Budget, Machine, TooLarge, explore},
    keep, keep_all,
    minimise::minimise,
};
use crate::{
    kernel::{Automaton, SINK, START, Tables},
    model::{layout::INPUTS, rule_set::Waiting},
};

/// The table for hands of 3n + 1 tiles, up to one fewer than `size`.
pub fn build(kernel: &Tables, size: u8) -> Result<&'static Waiting, TooLarge> {
    let exact = kernel.automaton;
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
    let starts = (1..size).step_by(3).map(|left| state(left, START, &mut Vec::new()));
    let machine = minimise(&explore([Vec::new()].into_iter().chain(starts), successors, waits)?);
    u16::try_from(machine.next.len()).map_err(|_| TooLarge)?;
    let half = |first: usize| {
        let next = machine.next.iter().map(|row| array::from_fn(|copies| row[first + copies])).collect();
        Machine { starts: Vec::new(), next, labels: machine.labels.clone(), reachable: 0 }
            .automaton(|&waits| waits)
    };
    let starts = keep_all(machine.starts[1..].iter().map(|&start| start as u16));
    Ok(keep(Waiting { unmarked: half(0), marked: half(INPUTS).transitions, starts }))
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
