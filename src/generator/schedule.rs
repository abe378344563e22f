//! Lists the live moves of the outer loop over an exact table, so that the runtime visits no dead cell.
//!
//! A cell is a state with a number of tiles. The groups are read side by side, before the state in which each
//! begins is known, so a group's cell holds what it does to every state in which it could begin.

use std::{array, collections::BTreeSet};

use super::{
    explore::{Budget, Machine, TooLarge, explore},
    keep, keep_all,
    minimise::minimise,
    numbering::Numbering,
};
use crate::model::{CELLS, FIRST_HONOUR, Forms, GROUPS, INPUTS, JOINED_CELLS, KINDS, RANKS, SUITS, Schedule};

/// By rank and copies, the moves `[from, to]`.
type RankMoves = Vec<[Vec<[usize; 2]>; INPUTS]>;

/// What part of a group does: its tiles, and where it takes each of the entry states.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Effect {
    tiles: u8,
    is_honours: bool,
    states: Vec<usize>,
}

/// Fails if its cells outgrow their bytes, or its counts their integers.
pub fn derive(table: &Machine<Forms>, size: u8) -> Result<&'static Schedule, TooLarge> {
    let entries = entry_states(table);
    let groups = group_machine(table, &entries, size)?;

    let mut layer = Numbering::new();
    let starts = [0, 1].map(|start| layer.number(groups.starts[start]));
    let (mut ranks, mut widths) = (RankMoves::new(), Vec::new());
    for _ in 0..RANKS {
        let mut next = Numbering::new();
        ranks.push(array::from_fn(|copies| {
            let moves = layer.values.iter().map(|&cell| groups.next[cell][copies]).enumerate();
            let live = moves.filter(|&(_, to)| !is_dead(&groups, to));
            live.map(|(from, to)| [from, next.number(to)]).collect()
        }));
        widths.push(next.values.len());
        layer = next;
    }
    widths.iter().all(|&width| width < CELLS).then_some(()).ok_or(TooLarge)?;
    let effects: Vec<&Effect> =
        layer.values.iter().filter_map(|&cell| groups.labels[cell].as_ref()).collect();

    let mut cells = vec![(0, table.starts[0])];
    let mut joins = Vec::new();
    for group in 0..GROUPS {
        let is_honours = group == SUITS;
        let mut next = Numbering::new();
        let mut moves = Vec::new();
        for (from, &(tiles, state)) in cells.iter().enumerate() {
            let entry = entries[usize::from(is_honours)].binary_search(&state).expect("an entry state");
            for (by, effect) in effects.iter().enumerate().filter(|(_, e)| e.is_honours == is_honours) {
                let (tiles, state) = (tiles + effect.tiles, effect.states[entry]);
                let is_live =
                    if is_honours { table.labels[state] != Forms::NONE } else { !table.is_sink(state) };
                if tiles <= size && is_live {
                    moves.push([from, by, next.number((tiles, state))]);
                }
            }
        }
        (next.values.len() <= JOINED_CELLS).then_some(()).ok_or(TooLarge)?;
        joins.push(moves);
        cells = next.values;
    }
    counts_fit(starts, &ranks, &joins).then_some(()).ok_or(TooLarge)?;

    fn bytes<const N: usize>(moves: &[[usize; N]]) -> &'static [[u8; N]] {
        keep_all(moves.iter().map(|cells| cells.map(|cell| cell as u8)))
    }
    Ok(keep(Schedule {
        starts: starts.map(|cell| cell as u8),
        widths: array::from_fn(|rank| widths[rank] as u8),
        ranks: array::from_fn(|index| bytes(&ranks[index / INPUTS][index % INPUTS])),
        joins: array::from_fn(|group| bytes(&joins[group])),
        ends: keep_all(cells.iter().map(|&(tiles, state)| (tiles, table.labels[state]))),
    }))
}

/// Whether the deals of a full wall fit `u32` within a group, and `u64` after that. No wall gives more.
fn counts_fit(starts: [usize; 2], ranks: &RankMoves, joins: &[Vec<[usize; 3]>]) -> bool {
    let (mut group, mut hand, mut fits) = ([0u128; CELLS], [0u128; JOINED_CELLS], true);
    (group[starts[0]], group[starts[1]], hand[0]) = (1, 1, 1);
    for by_copies in ranks {
        let before = std::mem::replace(&mut group, [0; CELLS]);
        for (moves, deals) in by_copies.iter().zip([1, 4, 6, 4, 1]) {
            moves.iter().for_each(|&[from, to]| group[to] += before[from] * deals);
        }
        fits &= group.iter().all(|&ways| u32::try_from(ways).is_ok());
    }
    for moves in joins {
        let before = std::mem::replace(&mut hand, [0; JOINED_CELLS]);
        moves.iter().for_each(|&[from, by, to]| hand[to] += before[from] * group[by]);
        fits &= hand.iter().all(|&ways| u64::try_from(ways).is_ok());
    }
    fits
}

/// The live states in which a suit can begin, and those in which the honours can, both sorted.
fn entry_states(table: &Machine<Forms>) -> [Vec<usize>; 2] {
    let mut states = BTreeSet::new();
    states.insert(table.starts[0]);
    let mut before_suits = BTreeSet::new();
    for kind in 0..FIRST_HONOUR {
        if kind % RANKS == 0 {
            before_suits.extend(&states);
        }
        let after = |state| (0..INPUTS).map(move |copies| table.read(state, kind, copies));
        states = states.into_iter().flat_map(after).filter(|&state| !table.is_sink(state)).collect();
    }
    [before_suits, states].map(Vec::from_iter)
}

/// A machine that reads the nine ranks of a group, and ends in its effect.
fn group_machine(
    table: &Machine<Forms>,
    entries: &[Vec<usize>; 2],
    size: u8,
) -> Result<Machine<Option<Effect>>, TooLarge> {
    let (budget, work) = (Budget::part(16), Budget::STATE + 8 * Budget::EDGE * entries[0].len());
    let starts = [false, true].map(|is_honours| {
        Some((0, Effect { tiles: 0, is_honours, states: entries[usize::from(is_honours)].clone() }))
    });
    let successor = |state: &Option<(usize, Effect)>, copies: usize| {
        let (rank, effect) = state.as_ref()?;
        if *rank == RANKS {
            return state.clone();
        }
        let kind = rank + if effect.is_honours { FIRST_HONOUR } else { 0 };
        let states = match (kind < KINDS, copies) {
            (true, _) => effect.states.iter().map(|&state| table.read(state, kind, copies)).collect(),
            (false, 0) => effect.states.clone(),
            (false, _) => return None,
        };
        let tiles = effect.tiles + copies as u8;
        let is_live = tiles <= size && states.iter().any(|&state| !table.is_sink(state));
        is_live.then_some((rank + 1, Effect { tiles, states, ..*effect }))
    };
    let machine = explore(
        starts,
        |state| budget.spend(work).map(|()| array::from_fn(|copies| successor(state, copies))),
        |state| state.as_ref().filter(|(rank, _)| *rank == RANKS).map(|(_, effect)| effect.clone()),
    );
    Ok(minimise(&machine?))
}

fn is_dead(groups: &Machine<Option<Effect>>, cell: usize) -> bool {
    groups.is_sink(cell) && groups.labels[cell].is_none()
}
