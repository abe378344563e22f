//! Counts standard wins over tile sets of other sizes.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;
use num_traits::Zero;

use crate::{
    model::START,
    outer::{Weight, series::LongSuit},
    rules::generated::exact_taiwan::AUTOMATON,
    tiles::{Error, in_range},
};

/// All the hands of some melds and a pair over any number of suits, ranks and honours, four copies of each.
///
/// ```
/// let deal = hupai::CustomDeal::new(1000, 1000, 0, 5)?;
/// assert_eq!(deal.winning_patterns() % 1_000_000_007u32, 107_662_178u32.into());
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomDeal {
    suits: u32,
    ranks: u32,
    honours: u32,
    tiles: usize,
}

impl CustomDeal {
    /// Up to 1,000 suits of 1 to 1,000 ranks, up to 1,000 honours, and hands of up to 100 melds.
    pub fn new(suits: u32, ranks: u32, honours: u32, melds: u32) -> Result<CustomDeal, Error> {
        Ok(CustomDeal {
            suits: in_range("the number of suits", suits, 0, 1000)?,
            ranks: in_range("the number of ranks", ranks, 1, 1000)?,
            honours: in_range("the number of honours", honours, 0, 1000)?,
            tiles: 3 * in_range("the number of melds", melds, 0, 100)? as usize + 2,
        })
    }

    /// The sets of physical tiles that win in the standard form.
    pub fn winning_deals(&self) -> BigUint {
        self.wins(Weight::Deals)
    }

    /// The distinct hands among the winning deals.
    pub fn winning_patterns(&self) -> BigUint {
        self.wins(Weight::Patterns)
    }

    /// All the sets of that many tiles, winning or not.
    pub fn total_deals(&self) -> BigUint {
        let wall = 4 * (self.suits * self.ranks + self.honours);
        num_integer::binomial(wall.into(), self.tiles.into())
    }

    /// One suit is worked out once, and raised to a power. An honour is a suit of one rank.
    fn wins(&self, weight: Weight) -> BigUint {
        let suits = self.power(self.suit(self.ranks, weight), self.suits);
        let honours = self.power(self.suit(1, weight), self.honours);
        self.product(&suits, &honours).get(self.tiles).cloned().unwrap_or_default()
    }

    /// By tiles, the ways for one suit to be melds and at most one pair.
    fn suit(&self, ranks: u32, weight: Weight) -> Vec<BigUint> {
        let is_end = |state| AUTOMATON.accepts(state) || AUTOMATON.step(state, 0) == START;
        let (held, wall) = (&vec![0; ranks as usize], 4 * ranks as usize);
        let bound = num_integer::binomial(wall.into(), self.tiles.min(wall / 2).into());
        let suit = LongSuit { automaton: &AUTOMATON, weight, held, most: self.tiles, is_end };
        suit.ways(&bound, &mut |_| Ok(())).expect("nothing stops it")
    }

    fn power(&self, base: Vec<BigUint>, exponent: u32) -> Vec<BigUint> {
        (0..u32::BITS - exponent.leading_zeros()).rev().fold(vec![BigUint::from(1u8)], |power, bit| {
            let square = self.product(&power, &power);
            if exponent >> bit & 1 == 1 { self.product(&square, &base) } else { square }
        })
    }

    fn product(&self, left: &[BigUint], right: &[BigUint]) -> Vec<BigUint> {
        let mut product = vec![BigUint::ZERO; self.tiles + 1];
        for (tiles, left) in left.iter().enumerate().filter(|(_, ways)| !ways.is_zero()) {
            // 3n + 1 tiles would have two pairs.
            for (total, right) in (tiles..=self.tiles).zip(right).filter(|(total, _)| total % 3 != 1) {
                product[total] += left * right;
            }
        }
        product
    }
}
