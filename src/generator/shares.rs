//! Numbers the shares of a form. A *share* is so many places in each of some parts.

use std::{array, cmp::Reverse};

use super::variants::Part;
use crate::kernel::{Costs, NEVER, SHARES};

/// The most places in each part that is counted. A share's number has a digit for each, the first part lowest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shares(pub Vec<u8>);

impl Shares {
    /// Counts as many places as fit, of the parts with these indexes and in their order. Gives the parts that it took.
    pub fn choose(parts: &[Part], wanted: impl IntoIterator<Item = usize>) -> (Shares, Vec<usize>) {
        let (mut shares, mut taken) = (Shares(Vec::new()), Vec::new());
        for index in wanted {
            let places = parts[index].count.min((SHARES / shares.len() - 1) as u8);
            if places > 0 {
                shares.0.push(places);
                taken.push(index);
            }
        }
        (shares, taken)
    }

    /// The order in which parts gain most from being counted.
    pub fn priority(part: &Part) -> impl Ord + use<> {
        Reverse((part.count, part.size))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&most| usize::from(most) + 1).product()
    }

    pub fn number(&self, places: &[u8]) -> u8 {
        debug_assert!(self.0.iter().zip(places).all(|(most, places)| places <= most));
        self.0.iter().zip(places).rfold(0, |number, (most, places)| number * (most + 1) + places)
    }

    pub fn places(&self, mut number: usize) -> Vec<u8> {
        let digit = |&most: &u8| {
            let places = number % (usize::from(most) + 1);
            number /= usize::from(most) + 1;
            places as u8
        };
        self.0.iter().map(digit).collect()
    }

    pub fn bars(&self) -> Vec<Costs> {
        let fit = |a: usize, b: usize| {
            let sums = self.places(a).into_iter().zip(self.places(b)).map(|(a, b)| a + b);
            b < self.len() && sums.zip(&self.0).all(|(sum, &most)| sum <= most)
        };
        (0..self.len()).map(|a| array::from_fn(|b| if fit(a, b) { 0 } else { NEVER })).collect()
    }
}

#[test]
fn a_triplet_is_told_from_a_meld_of_its_size() {
    let shares = Shares(vec![3, 1, 1]);
    let [meld, triplet] = [[1, 0, 0], [0, 1, 0]].map(|places| usize::from(shares.number(&places)));
    assert_eq!((shares.len(), shares.places(meld + triplet)), (16, vec![1, 1, 0]));
    assert_eq!([shares.bars()[meld][triplet], shares.bars()[triplet][triplet]], [0, NEVER]);
}
