//! The outer loop over a waiting table, forwards and then backwards. Where the two meet at a kind, they give the count
//! with that one kind marked too, so two passes do the work of 34.

use alloc::{vec, vec::Vec};

use super::number::Number;
use crate::model::{
    automaton::{SINK, Waiting},
    layout::{INPUTS, KINDS, gap_follows},
};

/// By kind and copies, the ways for a hand to have so many.
pub(crate) type Factors<N> = [[N; INPUTS]; KINDS];

pub(crate) struct Marked {
    pub table: &'static Waiting,
    pub start: u16,
    /// The kinds that can be marked.
    pub kinds: u64,
}

/// The states before one kind, with the ways to reach the first of them. The rest need one more mark on the way.
struct Layer<N> {
    states: Vec<u16>,
    ways: Vec<N>,
}

impl Marked {
    /// The hands that wait on some kind of `marks`, and for each kind those that wait on it or on one of `marks`.
    pub fn count<N: Number>(&self, factors: &Factors<N>, marks: u64) -> (N, [N; KINDS]) {
        let (marks, others) = (marks & self.kinds, self.kinds & !marks);
        let layers = self.forwards(factors, marks, others);
        let mut onward = vec![N::ZERO; self.table.marked.len()];
        let (mut sums, mut with_one_more) = (Vec::new(), [N::ZERO; KINDS]);
        let ends = layers[KINDS].states.iter().filter(|&&state| self.table.unmarked.accepts(state));
        ends.for_each(|&state| onward[usize::from(state)] = N::ONE);
        for kind in (0..KINDS).rev() {
            let Layer { states, ways } = &layers[kind];
            let gather = |state: u16, marks: u64| {
                let mut sum = N::ZERO;
                for (to, &factor) in self.row(kind, state, marks).into_iter().zip(&factors[kind]) {
                    sum.add_product(&onward[usize::from(to)], factor);
                }
                sum
            };
            states
                .iter()
                .zip(ways)
                .for_each(|(&state, ways)| with_one_more[kind].add_product(ways, gather(state, self.kinds)));
            sums.clear();
            sums.extend(states.iter().map(|&state| gather(state, marks)));
            states.iter().zip(&sums).for_each(|(&state, &sum)| onward[usize::from(state)] = sum);
        }
        (onward[usize::from(self.start)], with_one_more)
    }

    fn forwards<N: Number>(&self, factors: &Factors<N>, marks: u64, others: u64) -> Vec<Layer<N>> {
        let count = self.table.marked.len();
        let mut layers = vec![Layer { states: vec![self.start], ways: vec![N::ONE] }];
        let (mut sums, mut listed_at, mut next) =
            (vec![N::ZERO; count], vec![u8::MAX; count], vec![SINK; count + 1]);
        for kind in 0..KINDS {
            let (Layer { states, ways }, mut found) = (&layers[kind], 0);
            listed_at[usize::from(SINK)] = kind as u8;
            // It has no branch, since half of them would be mispredicted.
            let mut list = |to: u16, found: &mut usize| {
                next[*found] = to;
                *found += usize::from(
                    core::mem::replace(&mut listed_at[usize::from(to)], kind as u8) != kind as u8,
                );
            };
            for (&state, ways) in states.iter().zip(ways) {
                for (to, &factor) in self.row(kind, state, marks).into_iter().zip(&factors[kind]) {
                    sums[usize::from(to)].add_product(ways, factor);
                    list(to, &mut found);
                }
            }
            let reached = found;
            let newly_marked = states[..ways.len()].iter().filter(|_| others >> kind & 1 == 1);
            newly_marked.for_each(|&state| {
                self.row(kind, state, others).into_iter().for_each(|to| list(to, &mut found))
            });
            states[ways.len()..].iter().for_each(|&state| {
                self.row(kind, state, marks).into_iter().for_each(|to| list(to, &mut found))
            });
            let ways = next[..reached]
                .iter()
                .map(|&state| core::mem::replace(&mut sums[usize::from(state)], N::ZERO))
                .collect();
            sums[usize::from(SINK)] = N::ZERO;
            layers.push(Layer { states: next[..found].into(), ways });
        }
        layers
    }

    /// By copies of `kind`, the state after it and after any gap that follows.
    #[inline(always)]
    fn row(&self, kind: usize, state: u16, marks: u64) -> [u16; INPUTS] {
        let rows = if marks >> kind & 1 == 1 { self.table.marked } else { self.table.unmarked.transitions };
        let row = rows[usize::from(state)];
        if gap_follows(kind) { row.map(|to| self.table.unmarked.step(to, 0)) } else { row }
    }
}
