//! The outer loop over the tiles that can be drawn, when wildcards may add to them.
//!
//! One hand can then be on its way to many wins, so it stands not in one cell of the plain loop but in a set of
//! them, each with the tiles that it lacks so far. The hands with the same set are a *node*. Which sets turn up
//! depends on what is held, seen and called, so they are found as the loop goes. The kernel's loop would not do: it
//! would count a hand once for each of its wins.

use alloc::{vec, vec::Vec};

use hashbrown::HashMap;

use super::{Number, Progress, Weight, lattice::Lattice, pick};
use crate::{
    kernel::{NEVER, Tables},
    model::{Forms, INPUTS, KINDS},
    tiles::{Counts, Error},
};

pub(crate) struct Question {
    /// The wins are those of `size` tiles that `table` reaches from `start`.
    pub table: &'static Tables,
    pub start: u16,
    pub size: u8,
    /// For each suit that a win may lack, the most copies of each kind that it can have.
    pub caps: Vec<Counts>,
    /// Wild tiles are in neither of these.
    pub held: Counts,
    pub unseen: Counts,
    /// The most tiles that wildcards can supply.
    pub horizon: u8,
    /// Whether a win must use every tile. If so, hands that no win is left for are dropped.
    pub uses_all: bool,
}

pub(crate) struct Reach {
    unseen: Counts,
    /// By kind, node and copies drawn, the next node.
    moves: Vec<Vec<[u32; INPUTS]>>,
    /// For each last node, the tiles that it lacks for its nearest wins, and their forms.
    pub ends: Vec<(u8, Forms)>,
}

const DROPPED: u32 = u32::MAX;

impl Reach {
    pub fn find(question: &Question, progress: Progress<'_>) -> Result<Reach, Error> {
        let mut lattice = Lattice::new(question.table, question.start, question.size, &question.caps);
        let forms = lattice.keep_the_ways_to_win(question.table, question.size);
        // Each entry of a node is a cell, above a byte for what it lacks.
        let mut nodes: Vec<Vec<u32>> = vec![(0..question.caps.len() as u32).map(|cell| cell << 8).collect()];
        let (mut moves, mut set) = (Vec::new(), Vec::new());
        for (kind, cells) in lattice.moves.iter().enumerate() {
            let mut least = vec![NEVER; lattice.cells[kind + 1].len()];
            let mut numbers: HashMap<Vec<u32>, u32> = HashMap::new();
            let mut onward = |node: &[u32], held: u8| {
                for entry in node {
                    for &(copies, to) in &cells[(entry >> 8) as usize] {
                        let cost = *entry as u8 + copies.saturating_sub(held);
                        if cost <= question.horizon && (copies >= held || !question.uses_all) {
                            set.extend((least[to as usize] == NEVER).then_some(to));
                            least[to as usize] = least[to as usize].min(cost);
                        }
                    }
                }
                set.sort_unstable();
                for to in &mut set {
                    *to = *to << 8 | u32::from(core::mem::replace(&mut least[*to as usize], NEVER));
                }
                let fresh = numbers.len() as u32;
                let number = match set.is_empty() && question.uses_all {
                    true => DROPPED,
                    false => *numbers.entry_ref(&set[..]).or_insert(fresh),
                };
                set.clear();
                number
            };
            let (held, live) = (question.held[kind], question.unseen[kind]);
            let row = |node: &Vec<u32>| {
                core::array::from_fn(|drawn| {
                    if drawn as u8 <= live { onward(node, held + drawn as u8) } else { DROPPED }
                })
            };
            moves.push(nodes.iter().map(row).collect());
            nodes = vec![Vec::new(); numbers.len()];
            numbers.into_iter().for_each(|(node, number)| nodes[number as usize] = node);
            progress((kind + 1) as f64 / KINDS as f64)?;
        }
        let end = |node: &Vec<u32>| {
            let missing = node.iter().map(|&entry| entry as u8).min().unwrap_or(NEVER);
            let nearest = node.iter().filter(|&&entry| entry as u8 == missing);
            (missing, Forms(nearest.fold(0, |all, entry| all | forms[(entry >> 8) as usize].0)))
        };
        Ok(Reach { unseen: question.unseen, moves, ends: nodes.iter().map(end).collect() })
    }

    /// Gives `end` each last node's index, with some number of draws and the ways to get there with so many.
    /// `weight(live, drawn)` is the factor for one kind.
    pub fn count<N: Number>(&self, weight: impl Fn(u8, u8) -> N, mut end: impl FnMut(usize, usize, N)) {
        // For each node: its fewest draws, and its ways from there on.
        let mut layer = vec![(0, vec![N::ONE])];
        for (kind, moves) in self.moves.iter().enumerate() {
            let mut next =
                vec![(usize::MAX, Vec::new()); self.moves.get(kind + 1).map_or(self.ends.len(), Vec::len)];
            let steps = || {
                let rows = layer
                    .iter()
                    .zip(moves)
                    .flat_map(|(from, row)| (0..).zip(row).map(move |step| (from, step)));
                rows.filter(|&(_, (_, &to))| to != DROPPED)
                    .map(|(from, (drawn, &to))| (from, drawn, to as usize))
            };
            steps().for_each(|((fewest, _), drawn, to)| {
                next[to].0 = next[to].0.min(fewest + usize::from(drawn))
            });
            for ((fewest, ways), drawn, to) in steps() {
                let (skipped, sums) = (fewest + usize::from(drawn) - next[to].0, &mut next[to].1);
                sums.resize(sums.len().max(skipped + ways.len()), N::ZERO);
                let factor = weight(self.unseen[kind], drawn);
                sums[skipped..].iter_mut().zip(ways).for_each(|(sum, ways)| sum.add_product(ways, factor));
            }
            layer = next;
        }
        for (node, (fewest, ways)) in layer.into_iter().enumerate() {
            (fewest..).zip(ways).for_each(|(draws, ways)| end(node, draws, ways));
        }
    }
}

/// Numbers the draws of a [`Reach`], where each last node stands for so many hands.
pub(crate) struct Numbers {
    reach: Reach,
    weight: Weight,
    /// By kind and node, the ways to finish. The last row is for the ends.
    onward: Vec<Vec<u128>>,
}

impl Numbers {
    pub fn new(reach: Reach, weight: Weight, of_end: impl Fn(u8) -> u128) -> Numbers {
        let mut onward: Vec<Vec<u128>> =
            vec![reach.ends.iter().map(|&(missing, _)| of_end(missing)).collect()];
        for (moves, &live) in reach.moves.iter().zip(&reach.unseen).rev() {
            let ways =
                |row| Numbers::steps(row, live, weight).map(|(_, factor, to)| factor * onward[0][to]).sum();
            onward.insert(0, moves.iter().map(ways).collect());
        }
        Numbers { reach, weight, onward }
    }

    fn steps(row: &[u32; INPUTS], live: u8, weight: Weight) -> impl Iterator<Item = (u8, u128, usize)> {
        let steps = (0..).zip(*row).filter(|&(_, to)| to != DROPPED);
        steps.map(move |(drawn, to)| (drawn, weight.ways(live, drawn).into(), to as usize))
    }

    pub fn total(&self) -> u128 {
        self.onward[0][0]
    }

    /// The tiles drawn, what they lack, and which of that end's hands has this number.
    pub fn draw(&self, mut number: u128) -> (Counts, u8, u128) {
        let (mut counts, mut node) = ([0; KINDS], 0);
        for (kind, moves) in self.reach.moves.iter().enumerate() {
            let steps = Numbers::steps(&moves[node], self.reach.unseen[kind], self.weight);
            let ways = steps.map(|step @ (_, factor, to)| (step, factor * self.onward[kind + 1][to]));
            let ((drawn, factor, to), way) = pick(number, ways);
            (counts[kind], node, number) = (drawn, to, way / factor);
        }
        (counts, self.reach.ends[node].0, number)
    }
}
