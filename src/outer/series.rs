//! The outer loop over a table that reads a suit of any length, with a row of numbers for each state.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use num_bigint::BigUint;
use num_traits::Zero;

use super::{AddProduct, Weight, advance, lanes::in_widest_lanes};
use crate::automaton::{Automaton, SINK, START};

/// Terms are added this many at a time, so that the loops are all vector code and have no tail.
const BLOCK: usize = 8;

/// The ways to reach one state, by the number of tiles drawn.
#[derive(Clone)]
struct Series<N> {
    /// Zero outside `live`, and longer than it by a block or more.
    terms: Vec<N>,
    live: Range<usize>,
}

pub(crate) trait Term: Clone + Zero + From<u8> {
    /// `sums += terms * weight`, entry by entry.
    fn add_scaled(sums: &mut [Self], terms: &[Self], weight: u8);
}

/// The caller must reduce the sums before they overflow.
impl Term for u64 {
    #[inline(always)]
    fn add_scaled(sums: &mut [u64], terms: &[u64], weight: u8) {
        for (sums, terms) in sums.chunks_exact_mut(BLOCK).zip(terms.chunks_exact(BLOCK)) {
            let mut block = [0; BLOCK];
            for lane in 0..BLOCK {
                block[lane] = sums[lane] + u64::from(weight) * terms[lane];
            }
            sums.copy_from_slice(&block);
        }
    }
}

impl Term for BigUint {
    fn add_scaled(sums: &mut [BigUint], terms: &[BigUint], weight: u8) {
        let mut product = BigUint::ZERO;
        for (sum, term) in sums.iter_mut().zip(terms).filter(|(_, term)| !term.is_zero()) {
            if weight == 1 {
                *sum += term;
            } else {
                product.clone_from(term);
                product *= weight;
                *sum += &product;
            }
        }
    }
}

/// A factor of `weight` ways to draw `tiles` more tiles.
#[derive(Clone, Copy)]
struct Drawn {
    tiles: usize,
    weight: u8,
}

impl<N: Term> AddProduct<Drawn> for Series<N> {
    #[inline(always)]
    fn add_product(&mut self, ways: &Self, Drawn { tiles, weight }: Drawn) {
        let (start, end) = (tiles + ways.live.start, tiles + ways.live.end);
        self.live = self.live.start.min(start)..self.live.end.max(end);
        if self.terms.len() < end + BLOCK {
            self.grow();
        }
        let len = (end - start).next_multiple_of(BLOCK);
        N::add_scaled(&mut self.terms[start..][..len], &ways.terms[ways.live.start..][..len], weight);
    }
}

/// An empty range that any other replaces.
const NOWHERE: Range<usize> = Range { start: usize::MAX, end: 0 };

impl<N: Term> Series<N> {
    const EMPTY: Self = Series { terms: Vec::new(), live: NOWHERE };

    #[cold]
    fn grow(&mut self) {
        let len = self.live.end + self.live.end / 4 + 4 * BLOCK;
        self.terms.reserve_exact(len - self.terms.len());
        self.terms.resize(len, N::zero());
    }

    #[inline(always)]
    fn live_terms(&mut self) -> &mut [N] {
        self.terms.get_mut(self.live.clone()).unwrap_or_default()
    }

    #[inline(always)]
    fn truncate(&mut self, end: usize) {
        let kept = self.live.start..self.live.end.min(end);
        self.live_terms()[kept.len()..].iter_mut().for_each(N::set_zero);
        self.live = if kept.is_empty() { NOWHERE } else { kept };
    }
}

/// Two layers of the outer loop. Hands that fall into the table's sink are dropped.
pub(crate) struct Sweep<N> {
    automaton: &'static Automaton,
    weight: Weight,
    /// The most terms to keep.
    terms: usize,
    /// By state.
    ways: Vec<Series<N>>,
    next: Vec<Series<N>>,
}

impl<N: Term> Sweep<N> {
    /// Counts hands that draw at most `most` tiles.
    pub fn new(automaton: &'static Automaton, weight: Weight, most: usize) -> Self {
        let next = vec![Series::EMPTY; automaton.transitions.len()];
        let mut ways = next.clone();
        let start = &mut ways[usize::from(START)];
        start.live = 0..1;
        start.grow();
        start.terms[0] = N::from(1);
        Sweep { automaton, weight, terms: most + 1, ways, next }
    }

    /// Reads more ranks, given the copies of each that the hand already has.
    pub fn read_ranks(&mut self, held: &[u8]) {
        for &held in held {
            in_widest_lanes(
                #[inline(always)]
                || match (self.weight, held) {
                    // Vector units lack a 64-bit product, but constant weights become shifts and sums.
                    (Weight::Deals, 0) => self.read_rank(Weight::Deals, 0),
                    (Weight::Deals, 1) => self.read_rank(Weight::Deals, 1),
                    (weight, _) => self.read_rank(weight, held),
                },
            );
            core::mem::swap(&mut self.ways, &mut self.next);
            let too_long = self.ways.iter_mut().filter(|series| series.live.end > self.terms);
            too_long.for_each(|series| series.truncate(self.terms));
        }
    }

    /// Empties this layer into the next. The draws are written out, so that each has its own constant weight.
    #[inline(always)]
    fn read_rank(&mut self, weight: Weight, held: u8) {
        for (from, row) in self.automaton.transitions.iter().enumerate() {
            if !self.ways[from].live.is_empty() {
                let row = &row[held.into()..];
                self.draw(from, row, weight, 0);
                self.draw(from, row, weight, 1);
                self.draw(from, row, weight, 2);
                self.draw(from, row, weight, 3);
                self.draw(from, row, weight, 4);
                self.ways[from].truncate(0);
            }
        }
    }

    /// `row` has the next state for each number of copies that can be drawn.
    #[inline(always)]
    fn draw(&mut self, from: usize, row: &[u16], weight: Weight, drawn: u8) {
        if let Some(&to) = row.get(usize::from(drawn)).filter(|&&to| to != SINK) {
            let factor = Drawn { tiles: drawn.into(), weight: weight.ways(row.len() as u8 - 1, drawn) };
            advance(&self.ways, [(from, factor, to.into())], &mut self.next);
        }
    }

    pub fn for_each_term(&mut self, change: impl Fn(&mut N)) {
        in_widest_lanes(
            #[inline(always)]
            || {
                for series in &mut self.ways {
                    series.live_terms().iter_mut().for_each(&change);
                }
            },
        );
    }

    /// The ways to be in any of the states that pass `test`, by tiles drawn.
    pub fn total(&self, test: impl Fn(u16) -> bool) -> Vec<N> {
        let states =
            (0..self.ways.len()).filter(|&state| !self.ways[state].live.is_empty() && test(state as u16));
        let mut total = [Series::EMPTY];
        advance(&self.ways, states.map(|state| (state, Drawn { tiles: 0, weight: 1 }, 0)), &mut total);
        let [Series { mut terms, live }] = total;
        terms.truncate(live.end);
        terms
    }
}
