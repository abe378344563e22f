//! Exact expected values.

use core::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::tiles::padded;

/// A fraction in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl Fraction {
    pub(crate) fn reduced(numerator: BigUint, denominator: BigUint) -> Fraction {
        let divisor = numerator.gcd(&denominator);
        Fraction { numerator: numerator / &divisor, denominator: denominator / divisor }
    }

    /// The number above the line.
    pub const fn numerator(&self) -> &BigUint {
        &self.numerator
    }

    /// The number below the line.
    pub const fn denominator(&self) -> &BigUint {
        &self.denominator
    }

    /// Its value as a plain number.
    pub fn to_f64(&self) -> f64 {
        // Either part alone may be too large for an f64. An expected number of draws is at least 1.
        let scaled = (&self.numerator << u64::BITS) / &self.denominator;
        scaled.to_f64().unwrap_or(f64::INFINITY) / (1u128 << u64::BITS) as f64
    }
}

/// Writes `p/q`, even where `q` is 1.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write!(f, "{}/{}", self.numerator, self.denominator))
    }
}

/// The numerator and denominator, not reduced, of the sum over `d` of `misses[d] / C(wall, d)`: each term is the
/// chance of needing more than `d` draws. The whole wall must hold a win.
pub(crate) fn expected_draws(
    misses: impl DoubleEndedIterator<Item = BigUint> + ExactSizeIterator,
    wall: usize,
) -> (BigUint, BigUint) {
    // Horner's rule, since C(wall, d + 1) = C(wall, d) * (wall - d) / (d + 1).
    let terms = misses.enumerate().take(wall).rev();
    terms.fold((BigUint::ZERO, BigUint::from(1u8)), |(numerator, denominator), (draws, misses)| {
        let denominator = denominator * (wall - draws);
        (numerator * (draws + 1) + misses * &denominator, denominator)
    })
}
