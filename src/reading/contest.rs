//! The outer loop of ZJOI2019, with every cell kept for a reader.
//!
//! `Zjoi` itself keeps no layer, and so has nothing to show. This is the loop as a student would write it.

use std::collections::BTreeMap;

use crate::{
    compiler::words::describe_contest,
    deal::zjoi::Zjoi,
    model::{COPIES, START},
    rules::generated::contains_zjoi::AUTOMATON,
    tiles::{Error, in_range},
};

/// The wall then has 127 tiles, so its sets can be counted in a `u128`.
const MOST_RANKS: u32 = 35;

/// The sets of so many drawn tiles that come to one state.
pub struct ContestCell {
    pub state: u16,
    pub draws: usize,
    pub sets: u128,
}

/// Of all the sets of so many drawn tiles, those that hold no win together with the hand.
pub struct Misses {
    pub misses: u128,
    pub sets: u128,
}

pub struct ContestTrace {
    /// After each rank, the cells that hold no win.
    pub layers: Vec<Vec<ContestCell>>,
    /// By the number of draws, up to the last that can miss.
    pub draws: Vec<Misses>,
    /// What each state remembers.
    pub words: Vec<String>,
}

pub fn contest_trace(problem: &Zjoi) -> Result<ContestTrace, Error> {
    in_range("n, in a trace,", problem.held.len() as u32, 5, MOST_RANKS)?;
    let mut layers = vec![vec![ContestCell { state: START, draws: 0, sets: 1 }]];
    for &held in &problem.held {
        let mut next = BTreeMap::<(usize, u16), u128>::new();
        for (drawn, ways) in binomials(usize::from(COPIES - held)).into_iter().enumerate() {
            for cell in &layers[layers.len() - 1] {
                let state = AUTOMATON.transitions[usize::from(cell.state)][usize::from(held) + drawn];
                if !AUTOMATON.accepts(state) {
                    *next.entry((cell.draws + drawn, state)).or_default() += cell.sets * ways;
                }
            }
        }
        layers.push(
            next.into_iter().map(|((draws, state), sets)| ContestCell { state, draws, sets }).collect(),
        );
    }
    layers.remove(0);

    // Fewer tiles hold no win either, so no number of draws is skipped.
    let by_draws = layers[layers.len() - 1].chunk_by(|a, b| a.draws == b.draws);
    let misses = by_draws.map(|cells| cells.iter().map(|cell| cell.sets).sum());
    let draws = misses.zip(binomials(problem.wall())).map(|(misses, sets)| Misses { misses, sets }).collect();
    Ok(ContestTrace { layers, draws, words: describe_contest(&AUTOMATON) })
}

/// The ways to choose none of so many things, one of them, and so on.
fn binomials(things: usize) -> Vec<u128> {
    let mut row = vec![0; things + 1];
    row[0] = 1;
    for _ in 0..things {
        (1..=things).rev().for_each(|chosen| row[chosen] += row[chosen - 1]);
    }
    row
}
