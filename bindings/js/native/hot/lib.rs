//! Shanten from counts. It is a crate of its own so that it is optimised for speed, while the rest is for size. That
//! halves its time.

use hupai::{Counts, Hand, Rules};

/// NaN unless the counts make a hand.
#[inline(never)]
pub fn shanten(rules: Rules, counts: &Counts) -> f64 {
    Hand::new(rules, counts).map_or(f64::NAN, |hand| hand.shanten().into())
}
