//! The outer loop over a table that reads a suit of any length, with a row of numbers for each state.
//!
//! It runs from the last rank back, and counts the ways to finish from each state. Every cell then gathers from its
//! five successors and is written once, which suits vector lanes.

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
        }
        let (mut next, mut len) = (layer.clone(), 1);
        for &held in self.held.iter().rev() {
            len = (len + usize::from(COPIES - held)).min(self.most + 1);
            let width = len.next_multiple_of(BLOCK);
            if LEAD + width > layer.stride {
                drop(next);
                layer = layer.widened(width + width / 8);
                next = Rows::new(rows.len(), width + width / 8);
            }
            in_widest_lanes(
                #[inline(always)]
                || match (self.weight, held) {
                    // The common cases get their weights as constants.
                    (Weight::Deals, 0) => next.gather(&layer, rows, width, ring, Weight::Deals, 0),
                    (Weight::Deals, 1) => next.gather(&layer, rows, width, ring, Weight::Deals, 1),
                    (weight, _) => next.gather(&layer, rows, width, ring, weight, held),
                },
            );
            core::mem::swap(&mut layer, &mut next);
            while len > 1 && !layer.has_term(len - 1) {
                len -= 1;
            }
        }
        let mut ways = layer.terms[usize::from(START) * layer.stride + LEAD..][..len].to_vec();
        ways.resize(self.most + 1, Zero::zero());
        ways
    }
}

/// For each state, its terms by tiles drawn.
#[derive(Clone)]
struct Rows<N> {
    terms: Vec<N>,
    stride: usize,
    /// The terms of a row are zero from here on.
    width: usize,
}

impl<N: Clone + Zero> Rows<N> {
    fn new(states: usize, width: usize) -> Self {
        let stride = LEAD + width.next_multiple_of(BLOCK);
        Rows { terms: vec![N::zero(); states * stride], stride, width: 0 }
    }

    fn widened(mut self, width: usize) -> Self {
        let mut wider = Rows { width: self.width, ..Rows::new(self.terms.len() / self.stride, width) };
        for (to, from) in
            wider.terms.chunks_exact_mut(wider.stride).zip(self.terms.chunks_exact_mut(self.stride))
        {
            to[..from.len()].swap_with_slice(from);
        }
        wider
    }

    fn has_term(&self, tiles: usize) -> bool {
        self.terms[LEAD + tiles..].iter().step_by(self.stride).any(|term| !term.is_zero())
    }

    /// Fills this layer from the one a rank later.
    #[inline(always)]
    fn gather<R: Ring<Term = N>>(
        &mut self,
        later: &Self,
        rows: &[[u16; INPUTS]],
        width: usize,
        ring: R,
        weight: Weight,
        held: u8,
    ) {
        self.width = self.width.max(width);
        // The casts show the compiler that no index overflows, and the division that no loop has a tail.
        let (width, stride, later) =
            (self.width as u32 as usize / BLOCK * BLOCK, self.stride as u32 as usize, &later.terms[..]);
        let ways = |drawn: u8| weight.ways(COPIES - held, drawn);
        let weights = [ways(0), ways(1), ways(2), ways(3), ways(4)];
        for (terms, row) in self.terms.chunks_exact_mut(stride).zip(rows) {
            let after = |drawn: usize| {
                let state = row.get(usize::from(held) + drawn).map_or(SINK, |&state| state);
                let start = usize::from(state) * stride + LEAD - drawn;
                &later[start..start + width]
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
