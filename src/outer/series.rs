//! The outer loop over a table that reads a suit of any length, with a row of numbers for each state.
//!
//! It runs from the last rank back, and counts the ways to finish from each state. Every cell then gathers from its
//! five successors and is written once, which suits vector lanes. The kernel's loop would not do: it reads just 34 kinds,
//! into cells that are counted in advance and copied.
//!
//! It counts in residues. Many small moduli cost less time than big integers, and far less memory.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;

use super::{Progress, Weight, lanes::in_widest_lanes};
use crate::{
    kernel::{Automaton, SINK},
    model::{COPIES, INPUTS, START},
    tiles::Error,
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
    /// Which states to end in. The sink never counts.
    pub is_end: fn(u16) -> bool,
}

impl LongSuit<'_> {
    /// By tiles drawn, the ways to reach an end, by the Chinese remainder theorem. None may be above `bound`.
    pub fn ways(&self, bound: &BigUint, progress: Progress<'_>) -> Result<Vec<BigUint>, Error> {
        let (mut ways, mut product) = (vec![BigUint::ZERO; self.most + 1], BigUint::from(1u8));
        for modulus in (0..1u32 << 31).rev().step_by(2) {
            progress((product.bits() as f64 / bound.bits() as f64).min(1.0))?;
            if product > *bound {
                break;
            }
            let Some(inverse) = (&product % modulus).modinv(&modulus.into()) else { continue };
            for (known, residue) in ways.iter_mut().zip(self.ways_modulo(modulus)) {
                *known += (residue + modulus - &*known % modulus) * &inverse % modulus * &product;
            }
            product *= modulus;
        }
        Ok(ways)
    }

    /// The same, modulo a number below 2^31.
    pub fn ways_modulo(&self, modulus: u32) -> Vec<u32> {
        let states = self.automaton.transitions.len();
        let mut layer = Rows::new(states, FIRST_WIDTH);
        for state in (SINK + 1..states as u16).filter(|&state| (self.is_end)(state)) {
            layer.terms[usize::from(state) * layer.stride + LEAD] = 1;
        }
        // From `width` on, every term of both layers is 0.
        let (mut next, mut width) = (Rows::new(states, FIRST_WIDTH), BLOCK);
        for (&held, rows) in self.held.iter().zip(self.rows_in_reach()).rev() {
            if width <= self.most && layer.may_pass(width) {
                width += BLOCK;
            }
            if LEAD + width > layer.stride {
                drop(next);
                layer = layer.widened(width + width / 8);
                next = Rows::new(states, width + width / 8);
            }
            in_widest_lanes(
                #[inline(always)]
                || match (self.weight, held) {
                    // The common cases get their weights as constants.
                    (Weight::Deals, 0) => next.gather(&layer, rows, width, modulus, Weight::Deals, 0),
                    (Weight::Deals, 1) => next.gather(&layer, rows, width, modulus, Weight::Deals, 1),
                    (weight, _) => next.gather(&layer, rows, width, modulus, weight, held),
                },
            );
            core::mem::swap(&mut layer, &mut next);
        }
        let mut ways = layer.terms[usize::from(START) * layer.stride + LEAD..][..width].to_vec();
        ways.resize(self.most + 1, 0);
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
struct Rows {
    terms: Vec<u32>,
    stride: usize,
}

impl Rows {
    fn new(states: usize, width: usize) -> Self {
        let stride = LEAD + width.next_multiple_of(BLOCK);
        Rows { terms: vec![0; states * stride], stride }
    }

    fn widened(self, width: usize) -> Self {
        let Rows { mut terms, stride } = Rows::new(self.terms.len() / self.stride, width);
        for (to, from) in terms.chunks_exact_mut(stride).zip(self.terms.chunks_exact(self.stride)) {
            to[..from.len()].copy_from_slice(from);
        }
        Rows { terms, stride }
    }

    /// Whether the copies of one more rank could take some term to `width` or past it.
    fn may_pass(&self, width: usize) -> bool {
        self.terms.chunks_exact(self.stride).any(|row| row[width..LEAD + width] != [0; LEAD])
    }

    /// Fills this layer from the one a rank later.
    #[inline(always)]
    fn gather(
        &mut self,
        later: &Rows,
        rows: &[[u16; INPUTS]],
        width: usize,
        modulus: u32,
        weight: Weight,
        held: u8,
    ) {
        // The casts show the compiler that no index overflows, and the product that no loop has a tail.
        let (stride, width) = (self.stride as u32 as usize, width as u32 as usize / BLOCK * BLOCK);
        let ways = |drawn: u8| weight.ways(COPIES - held, drawn);
        let weights = [ways(0), ways(1), ways(2), ways(3), ways(4)];
        for (terms, row) in self.terms.chunks_exact_mut(stride).zip(rows) {
            let after = |drawn: usize| {
                let state = row.get(usize::from(held) + drawn).map_or(SINK, |&state| state);
                let start = usize::from(state) * stride + LEAD - drawn;
                &later.terms[start..start + width]
            };
            let onward = [after(0), after(1), after(2), after(3), after(4)];
            gather_row(&mut terms[LEAD..][..width], onward, weights, modulus);
        }
    }
}

#[inline(always)]
fn gather_row(cells: &mut [u32], [a, b, c, d, e]: [&[u32]; INPUTS], weights: [u8; INPUTS], modulus: u32) {
    for (cell, ((((a, b), c), d), e)) in cells.iter_mut().zip(a.iter().zip(b).zip(c).zip(d).zip(e)) {
        *cell = weighted_sum([*a, *b, *c, *d, *e], weights, modulus);
    }
}

/// By Horner's rule over the three bits of the weights. For 1, 4, 6, 4, 1 that leaves seven sums and no product.
#[inline(always)]
fn weighted_sum(ways: [u32; INPUTS], weights: [u8; INPUTS], modulus: u32) -> u32 {
    let add = |left: u32, right: u32| (left + right).min((left + right).wrapping_sub(modulus));
    let mut sum = None;
    for bit in [4, 2, 1] {
        sum = sum.map(|sum| add(sum, sum));
        for drawn in 0..INPUTS {
            if weights[drawn] & bit != 0 {
                sum = Some(sum.map_or(ways[drawn], |sum| add(sum, ways[drawn])));
            }
        }
    }
    sum.unwrap_or(0)
}
