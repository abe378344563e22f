//! The outer loop over a table that reads a suit of any length, with a row of numbers for each state.
//!
//! It runs from the last rank back, and counts the ways to finish from each state. Every cell then gathers from its
//! five successors and is written once, which suits vector lanes. The kernel's loop would not do: it reads just 34 kinds,
//! into cells that are counted in advance and copied.

use alloc::{vec, vec::Vec};

use num_traits::Zero;

use super::{lanes::in_widest_lanes, number::Weight, ring::Ring};
use crate::{
    kernel::{Automaton, SINK},
    model::layout::{COPIES, INPUTS, START},
};

/// Terms are worked out this many at a time, so that the loops have no tail.
const BLOCK: usize = 8;
/// Enough for most suits of a contest's length. Longer ones widen their layers as they go.
const FIRST_WIDTH: usize = 80;
/// The zeros before each row, which stand for fewer tiles than none.
const LEAD: usize = COPIES as usize;

/// A suit, and what to count in it.
pub(crate) struct LongSuit<'a> {
    pub automaton: &'static Automaton,
    pub weight: Weight,
    /// The copies of each rank that the hand has already.
    pub held: &'a [u8],
    /// The most tiles to draw.
    pub most: usize,
}

impl LongSuit<'_> {
    /// By tiles drawn, the ways to end in a state that passes `test`. The sink never does.
    pub fn ways<R: Ring>(&self, ring: R, test: impl Fn(u16) -> bool) -> Vec<R::Term> {
        let rows = self.automaton.transitions;
        let mut layer = Rows::<R::Term>::new(rows.len(), FIRST_WIDTH);
        for state in (SINK + 1..rows.len() as u16).filter(|&state| test(state)) {
            layer.terms[usize::from(state) * layer.stride + LEAD] = 1.into();
            layer.lengths[usize::from(state)] = 1;
        }
        let mut next = layer.clone();
        for (&held, rows) in self.held.iter().zip(self.rows_in_reach()).rev() {
            let longest = layer.lengths.iter().max().map_or(0, |length| length + usize::from(COPIES));
            let width = longest.min(self.most + 1).next_multiple_of(BLOCK);
            if LEAD + width > layer.stride {
                drop(next);
                layer = layer.widened(width + width / 8);
                next = Rows::new(layer.lengths.len(), width + width / 8);
            }
            in_widest_lanes(
                #[inline(always)]
                || match (self.weight, held) {
                    // The common cases get their weights as constants.
                    (Weight::Deals, 0) => next.gather(&layer, rows, self.most, ring, Weight::Deals, 0),
                    (Weight::Deals, 1) => next.gather(&layer, rows, self.most, ring, Weight::Deals, 1),
                    (weight, _) => next.gather(&layer, rows, self.most, ring, weight, held),
                },
            );
            core::mem::swap(&mut layer, &mut next);
        }
        let mut ways = layer.terms[usize::from(START) * layer.stride + LEAD..]
            [..layer.lengths[usize::from(START)]]
            .to_vec();
        ways.resize(self.most + 1, Zero::zero());
        ways
    }

    /// By rank, the rows up to that of the last state which the ranks before it can lead to.
    fn rows_in_reach(&self) -> Vec<&'static [[u16; INPUTS]]> {
        let all = self.automaton.transitions;
        let onward = |rows: &&[[u16; INPUTS]]| match rows.len() == all.len() {
            true => Some(all),
            false => Some(&all[..=usize::from(*rows.as_flattened().iter().max()?)]),
        };
        core::iter::successors(Some(&all[..=usize::from(START)]), onward).take(self.held.len()).collect()
    }
}

/// For each state, its terms by tiles drawn.
#[derive(Clone)]
struct Rows<N> {
    terms: Vec<N>,
    stride: usize,
    /// By state, where its terms are zero from.
    lengths: Vec<usize>,
}

impl<N: Clone + Zero> Rows<N> {
    fn new(states: usize, width: usize) -> Self {
        let stride = LEAD + width.next_multiple_of(BLOCK);
        Rows { terms: vec![N::zero(); states * stride], stride, lengths: vec![0; states] }
    }

    fn widened(mut self, width: usize) -> Self {
        let mut wider = Rows { lengths: self.lengths.clone(), ..Rows::new(self.lengths.len(), width) };
        for (to, from) in
            wider.terms.chunks_exact_mut(wider.stride).zip(self.terms.chunks_exact_mut(self.stride))
        {
            to[..from.len()].swap_with_slice(from);
        }
        wider
    }

    /// Fills this layer from the one a rank later.
    #[inline(always)]
    fn gather<R: Ring<Term = N>>(
        &mut self,
        later: &Self,
        rows: &[[u16; INPUTS]],
        most: usize,
        ring: R,
        weight: Weight,
        held: u8,
    ) {
        // The cast shows the compiler that no index overflows.
        let stride = self.stride as u32 as usize;
        let ways = |drawn: u8| weight.ways(COPIES - held, drawn);
        let weights = [ways(0), ways(1), ways(2), ways(3), ways(4)];
        for ((terms, length), row) in self.terms.chunks_exact_mut(stride).zip(&mut self.lengths).zip(rows) {
            let older_length = core::mem::take(length);
            for (drawn, &state) in row[held.into()..].iter().enumerate() {
                let onward = later.lengths[usize::from(state)];
                *length = (*length).max(if onward == 0 { 0 } else { onward + drawn }).min(most + 1);
            }
            // The terms of the layer that this row held before must all be written over.
            let width = (older_length.max(*length) as u32 as usize).div_ceil(BLOCK) * BLOCK;
            let after = |drawn: usize| {
                let state = row.get(usize::from(held) + drawn).map_or(SINK, |&state| state);
                let start = usize::from(state) * stride + LEAD - drawn;
                &later.terms[start..start + width]
            };
            gather_row(
                &mut terms[LEAD..][..width],
                [after(0), after(1), after(2), after(3), after(4)],
                ring,
                weights,
            );
        }
    }
}

#[inline(always)]
fn gather_row<R: Ring>(
    cells: &mut [R::Term],
    [a, b, c, d, e]: [&[R::Term]; INPUTS],
    ring: R,
    weights: [u8; INPUTS],
) {
    for (cell, ((((a, b), c), d), e)) in cells.iter_mut().zip(a.iter().zip(b).zip(c).zip(d).zip(e)) {
        ring.gather(cell, [a, b, c, d, e], weights);
    }
}
