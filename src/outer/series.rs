//! The outer loop over a table that reads a suit of any length, with a row of numbers for each state.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;
use num_traits::Zero;

use super::{AddProduct, Weight, advance};
use crate::{
    automaton::{Automaton, SINK, START},
    model::layout::COPIES,
};

/// The ways to reach one state, by the number of tiles drawn.
#[derive(Clone)]
pub(crate) struct Series<N> {
    /// The tiles of the first term.
    lowest: usize,
    pub terms: Vec<N>,
}

impl<N: Term> Series<N> {
    pub fn empty() -> Self {
        Series { lowest: 0, terms: Vec::new() }
    }

    /// The terms from no tiles up.
    pub fn by_tiles(&self) -> Vec<N> {
        core::iter::repeat_n(N::zero(), self.lowest).chain(self.terms.iter().cloned()).collect()
    }
}

pub(crate) trait Term: Clone + Zero + From<u8> {
    /// `sums += terms * weight`, entry by entry.
    fn add_scaled(sums: &mut [Self], terms: &[Self], weight: u8);
}

/// The caller must reduce the sums before they overflow.
impl Term for u64 {
    #[inline(always)]
    fn add_scaled(sums: &mut [u64], terms: &[u64], weight: u8) {
        let pairs = sums.iter_mut().zip(terms);
        // Vector units lack a 64-bit product, but a constant weight becomes shifts and sums.
        match weight {
            1 => pairs.for_each(|(sum, term)| *sum += term),
            4 => pairs.for_each(|(sum, term)| *sum += 4 * term),
            6 => pairs.for_each(|(sum, term)| *sum += 6 * term),
            _ => pairs.for_each(|(sum, term)| *sum += u64::from(weight) * term),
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

/// A factor of `weight` ways to draw `tiles` more tiles, for hands of at most `most`.
#[derive(Clone, Copy)]
pub(crate) struct Drawn {
    pub tiles: usize,
    pub weight: u8,
    pub most: usize,
}

impl Drawn {
    pub const NOTHING: Drawn = Drawn { tiles: 0, weight: 1, most: usize::MAX };
}

impl<N: Term> AddProduct<Drawn> for Series<N> {
    #[inline(always)]
    fn add_product(&mut self, ways: &Self, drawn: Drawn) {
        let lowest = ways.lowest + drawn.tiles;
        if ways.terms.is_empty() || lowest > drawn.most {
            return;
        }
        let terms = &ways.terms[..=(ways.terms.len() - 1).min(drawn.most - lowest)];
        if self.terms.is_empty() {
            self.lowest = lowest;
        } else if lowest < self.lowest {
            self.terms.splice(..0, core::iter::repeat_n(N::zero(), self.lowest - lowest));
            self.lowest = lowest;
        }
        let offset = lowest - self.lowest;
        if self.terms.len() < offset + terms.len() {
            self.terms.resize(offset + terms.len(), N::zero());
        }
        N::add_scaled(&mut self.terms[offset..], terms, drawn.weight);
    }
}

/// Two layers of the outer loop. Hands that fall into the table's sink are dropped.
pub(crate) struct Sweep<N> {
    automaton: &'static Automaton,
    weight: Weight,
    most: usize,
    /// By state.
    pub ways: Vec<Series<N>>,
    next: Vec<Series<N>>,
}

impl<N: Term> Sweep<N> {
    /// Counts hands that draw at most `most` tiles.
    pub fn new(automaton: &'static Automaton, weight: Weight, most: usize) -> Self {
        let next = vec![Series::empty(); automaton.transitions.len()];
        let mut ways = next.clone();
        ways[usize::from(START)].terms.push(N::from(1));
        Sweep { automaton, weight, most, ways, next }
    }

    /// Reads one more rank, of which the hand already has `held` copies.
    #[inline(always)]
    pub fn read_rank(&mut self, held: u8) {
        let (weight, most) = (self.weight, self.most);
        self.next.iter_mut().for_each(|series| series.terms.clear());
        for (from, row) in self.automaton.transitions.iter().enumerate() {
            let moves =
                (0..).zip(&row[usize::from(held)..]).filter(|&(_, &to)| to != SINK).map(|(drawn, &to)| {
                    (
                        from,
                        Drawn { tiles: drawn.into(), weight: weight.ways(COPIES - held, drawn), most },
                        to.into(),
                    )
                });
            advance(&self.ways, moves, &mut self.next);
        }
        core::mem::swap(&mut self.ways, &mut self.next);
    }

    /// The ways to be in any of the states that pass `test`, by tiles drawn.
    pub fn total(&self, test: impl Fn(u16) -> bool) -> Vec<N> {
        let states = (0..self.ways.len()).filter(|&state| test(state as u16));
        let mut total = [Series::empty()];
        advance(&self.ways, states.map(|state| (state, Drawn::NOTHING, 0)), &mut total);
        total[0].by_tiles()
    }
}
