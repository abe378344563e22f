//! The numbers that a long suit is counted in: big integers, or residues.

use num_bigint::BigUint;
use num_traits::Zero;

use super::number::{AddScaled, advance};
use crate::model::layout::INPUTS;

pub(crate) trait Ring: Copy {
    type Term: Clone + Zero + From<u8>;

    /// Sets `cell` to what its five moves add up to: each of `ways` times its weight.
    fn gather(self, cell: &mut Self::Term, ways: [&Self::Term; INPUTS], weights: [u8; INPUTS]);
}

#[derive(Clone, Copy)]
pub(crate) struct Integers;

impl Ring for Integers {
    type Term = BigUint;

    fn gather(self, cell: &mut BigUint, ways: [&BigUint; INPUTS], weights: [u8; INPUTS]) {
        cell.set_zero();
        let moves = (0..).zip(weights).map(|(drawn, weight)| (drawn, weight, 0));
        advance(&ways, moves, core::slice::from_mut(cell));
    }
}

impl AddScaled<u8> for BigUint {
    fn add_scaled(&mut self, ways: &BigUint, times: u8) {
        // A few sums cost less than a product, which would allocate.
        if !ways.is_zero() {
            (0..times).for_each(|_| *self += ways);
        }
    }
}

/// Residues, modulo a number below 2^31.
#[derive(Clone, Copy)]
pub(crate) struct Modulo(pub u32);

impl Ring for Modulo {
    type Term = u32;

    /// The same moves by Horner's rule over the three bits of the weights. For 1, 4, 6, 4, 1 that
    /// leaves seven sums and no product.
    #[inline(always)]
    fn gather(self, cell: &mut u32, ways: [&u32; INPUTS], weights: [u8; INPUTS]) {
        let add = |left: u32, right: u32| (left + right).min((left + right).wrapping_sub(self.0));
        let mut sum = None;
        for bit in [4, 2, 1] {
            sum = sum.map(|sum| add(sum, sum));
            for drawn in 0..INPUTS {
                if weights[drawn] & bit != 0 {
                    sum = Some(sum.map_or(*ways[drawn], |sum| add(sum, *ways[drawn])));
                }
            }
        }
        *cell = sum.unwrap_or(0);
    }
}
