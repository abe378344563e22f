//! Lists the live moves of the outer loop over an exact table, so that the runtime visits no dead cell.
//!
//! A cell is a state with a number of tiles. The groups are read side by side, before the state in which each
//! begins is known, so a group's cell holds what it does to every state in which it could begin.

use std::{array, collections::BTreeSet};

use crate::{
    generator::{
        explore::{Machine, explore},
        minimise::minimise,
        numbering::Numbering,
    },
    model::{
        form::Forms,
        layout::{FIRST_HONOUR, GROUPS, INPUTS, KINDS, RANKS, SUITS, gap_follows},
        schedule::JOINED_CELLS,
    },
};

pub struct Schedule {
    /// The first cell of a suit, and of the honours.
    pub starts: [usize; 2],
    /// By rank and copies, the moves `[from, to]`.
    pub ranks: Vec<[Vec<[usize; 2]>; INPUTS]>,
    /// The last cell of a suit with no tiles, if a win can have one.
    pub empty_suit: Option<usize>,
    /// By group, the moves `[cell of the groups before, last cell of this one, to]`.
    pub joins: Vec<Vec<[usize; 3]>>,
    /// The size and the forms of each cell that follows the last group.
    pub ends: Vec<(u8, Forms)>,
}

/// What part of a group does: its tiles, and where it takes each of the entry states.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Effect {
    tiles: u8,
    is_honours: bool,
    states: Vec<usize>,
}

pub fn derive(table: &Machine<Forms>, size: u8) -> Schedule {
    let entries = entry_states(table);
    let groups = group_machine(table, &entries, size);

    let mut layer = Numbering::new();
    let starts = [0, 1].map(|start| layer.number(groups.starts[start]));
    let mut ranks = Vec::new();
    for _ in 0..RANKS {
        let mut next = Numbering::new();
        ranks.push(array::from_fn(|copies| {
            let moves = layer.values.iter().map(|&cell| groups.next[cell][copies]).enumerate();
            let live = moves.filter(|&(_, to)| !is_dead(&groups, to));
            live.map(|(from, to)| [from, next.number(to)]).collect()
        }));
        layer = next;
    }
    let empty_suit = layer.get(&super::walk(&groups, groups.starts[0], &[0; RANKS]));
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
        assert!(next.values.len() <= JOINED_CELLS, "a schedule needs {} joined cells", next.values.len());
        joins.push(moves);
        cells = next.values;
    }
    let ends = cells.iter().map(|&(tiles, state)| (tiles, table.labels[state])).collect();
    Schedule { starts, ranks, empty_suit, joins, ends }
}

fn read(table: &Machine<Forms>, state: usize, kind: usize, copies: usize) -> usize {
    let state = table.next[state][copies];
    if gap_follows(kind) { table.next[state][0] } else { state }
}

/// The live states in which a suit can begin, and those in which the honours can, both sorted.
fn entry_states(table: &Machine<Forms>) -> [Vec<usize>; 2] {
    let mut states = BTreeSet::from([table.starts[0]]);
    let mut before_suits = BTreeSet::new();
    for kind in 0..FIRST_HONOUR {
        if kind % RANKS == 0 {
            before_suits.extend(&states);
        }
        let after = |state| (0..INPUTS).map(move |copies| read(table, state, kind, copies));
        states = states.into_iter().flat_map(after).filter(|&state| !table.is_sink(state)).collect();
    }
    [before_suits, states].map(Vec::from_iter)
}

/// A machine that reads the nine ranks of a group, and ends in its effect.
fn group_machine(table: &Machine<Forms>, entries: &[Vec<usize>; 2], size: u8) -> Machine<Option<Effect>> {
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
            (true, _) => effect.states.iter().map(|&state| read(table, state, kind, copies)).collect(),
            (false, 0) => effect.states.clone(),
            (false, _) => return None,
        };
        let tiles = effect.tiles + copies as u8;
        let is_live = tiles <= size && states.iter().any(|&state| !table.is_sink(state));
        is_live.then_some((rank + 1, Effect { tiles, states, ..*effect }))
    };
    let machine = explore(
        starts,
        |state| Ok(array::from_fn(|copies| successor(state, copies))),
        |state| state.as_ref().filter(|(rank, _)| *rank == RANKS).map(|(_, effect)| effect.clone()),
    );
    minimise(&machine.expect("no budget is set"))
}

fn is_dead(groups: &Machine<Option<Effect>>, cell: usize) -> bool {
    groups.is_sink(cell) && groups.labels[cell].is_none()
}
