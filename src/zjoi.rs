//! The ZJOI2019 problem "Mahjong": draw odds over one long suit.

use alloc::{vec, vec::Vec};
use core::str::FromStr;

use num_bigint::BigUint;

use crate::{
    Error, Fraction,
    error::{Cause, Place, in_range},
    fraction::expected_draws,
    generated::contains_zjoi::AUTOMATON,
    model::layout::COPIES,
    outer::{Weight, series::Sweep},
};

const HELD: usize = 13;

/// Every modulus is below this.
const MODULI_END: u32 = 1 << 30;

/// The most that a reduction leaves of one number of draws, over all the states.
const REDUCED_SUM: u64 = (1 << 32) + MODULI_END as u64 * AUTOMATON.transitions.len() as u64;
/// A rank multiplies that sum by at most 16, so this many fit `u64`.
const RANKS_PER_REDUCTION: usize = (u64::MAX / REDUCED_SUM).ilog(16) as usize;

/// An instance of ZJOI2019 "Mahjong" (LOJ 3042, Luogu P5279).
///
/// There is one suit of `n` ranks with four copies each, and 13 tiles are held. How many draws are expected
/// until some 14 of the tiles are four melds and a pair, or seven pairs of different ranks?
///
/// ```
/// let problem = hupai::Zjoi::new(5, &[1, 1, 1, 1, 2, 3, 3, 3, 3, 5, 5, 5, 5])?;
/// assert_eq!(problem.answer(), 570_425_346);
/// assert_eq!(problem.expected_draws().to_string(), "10/7");
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zjoi {
    /// The copies held of each rank.
    held: Vec<u8>,
}

impl Zjoi {
    /// The prime that the contest's answer is reduced by.
    pub const MODULUS: u32 = 998_244_353;

    /// A suit of 5 to 2,000 ranks, and the rank of each held tile, from 1.
    pub fn new(ranks: u32, held: &[u32; 13]) -> Result<Zjoi, Error> {
        let mut problem = Zjoi::empty(ranks)?;
        for &rank in held {
            let copies = problem.copies_of(rank)?;
            *copies += 1;
            in_range("the copies of a rank", (*copies).into(), 0, COPIES.into())?;
        }
        Ok(problem)
    }

    /// The expected number of draws, modulo [`Zjoi::MODULUS`].
    pub fn answer(&self) -> u32 {
        let misses = self.misses_modulo(Zjoi::MODULUS).into_iter();
        let (numerator, denominator) = expected_draws(misses, self.wall());
        let modulus = BigUint::from(Zjoi::MODULUS);
        let inverse = denominator.modinv(&modulus).expect("every factor is below the prime");
        u32::try_from(numerator * inverse % modulus).expect("a residue fits")
    }

    /// The expected number of draws, exactly. The time grows with the cube of the ranks.
    pub fn expected_draws(&self) -> Fraction {
        self.expected_draws_with_progress(|_| ())
    }

    /// As [`Zjoi::expected_draws`], and tells `progress` the share of the work that is done, from 0 to 1.
    pub fn expected_draws_with_progress(&self, mut progress: impl FnMut(f64)) -> Fraction {
        // Many small moduli cost less time than big integers, and far less memory. No count is above `most`.
        let (mut misses, mut product) = (self.misses_modulo(Zjoi::MODULUS), BigUint::from(Zjoi::MODULUS));
        let most =
            num_integer::binomial(BigUint::from(self.wall()), (misses.len() - 1).min(self.wall() / 2).into());
        for modulus in (Zjoi::MODULUS..MODULI_END).rev().step_by(2) {
            progress((product.bits() as f64 / most.bits() as f64).min(1.0));
            if product > most {
                break;
            }
            let Some(inverse) = (&product % modulus).modinv(&modulus.into()) else { continue };
            for (known, residue) in misses.iter_mut().zip(self.misses_modulo(modulus)) {
                *known += (residue + modulus - &*known % modulus) * &inverse % modulus * &product;
            }
            product *= modulus;
        }
        let (numerator, denominator) = expected_draws(misses.into_iter(), self.wall());
        Fraction::reduced(numerator, denominator)
    }

    /// By draws, the sets of tiles that hold no win, modulo an odd number.
    fn misses_modulo(&self, modulus: u32) -> Vec<BigUint> {
        // Montgomery's reduction runs in vector lanes. It also divides by 2^32, which `scale` makes up for.
        let inverse =
            (0..4).fold(modulus, |it, _| it.wrapping_mul(2u32.wrapping_sub(modulus.wrapping_mul(it))));
        let (modulus, mut scale) = (u64::from(modulus), 1);
        let mut sweep = Sweep::<u64>::new(&AUTOMATON, Weight::Deals, self.wall());
        for ranks in self.held.chunks(RANKS_PER_REDUCTION) {
            sweep.read_ranks(ranks);
            sweep.for_each_term(move |term| {
                let multiple = u64::from((*term as u32).wrapping_mul(inverse)) * u64::from(modulus as u32);
                *term = (*term >> 32) + modulus - (multiple >> 32);
            });
            scale = (scale << 32) % modulus;
        }
        sweep.total(|_| true).into_iter().map(|ways| (ways % modulus * scale % modulus).into()).collect()
    }

    fn empty(ranks: u32) -> Result<Zjoi, Error> {
        Ok(Zjoi { held: vec![0; in_range("n, the number of ranks,", ranks, 5, 2000)? as usize] })
    }

    fn copies_of(&mut self, rank: u32) -> Result<&mut u8, Error> {
        let rank = in_range("a rank", rank, 1, self.held.len() as u32)?;
        Ok(&mut self.held[rank as usize - 1])
    }

    fn wall(&self) -> usize {
        usize::from(COPIES) * self.held.len() - HELD
    }
}

/// Reads the judge's format: `n`, then 13 different pairs `w t` for copy `t` of rank `w`, with any white space.
impl FromStr for Zjoi {
    type Err = Error;

    fn from_str(text: &str) -> Result<Zjoi, Error> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let words = lines
            .zip(1..=u32::MAX)
            .flat_map(|(line, at)| line.split_whitespace().map(move |word| (word, at)));
        let mut numbers = Numbers { words, found: 0, line: 1 };
        numbers.read().map_err(|error| error.at(Place::Line(numbers.line)))
    }
}

struct Numbers<W> {
    words: W,
    found: usize,
    /// The line of the last word.
    line: u32,
}

impl<'a, W: Iterator<Item = (&'a str, u32)>> Numbers<W> {
    fn read(&mut self) -> Result<Zjoi, Error> {
        let mut problem = Zjoi::empty(self.next()?)?;
        let mut tiles = Vec::new();
        for _ in 0..HELD {
            let rank = self.next()?;
            *problem.copies_of(rank)? += 1;
            let copy = in_range("a copy", self.next()?, 1, COPIES.into())?;
            if tiles.contains(&(rank, copy)) {
                return Err(Cause::RepeatedTile { rank, copy }.into());
            }
            tiles.push((rank, copy));
        }
        let Some((_, line)) = self.words.next() else { return Ok(problem) };
        self.line = line;
        Err(Cause::Plain("too many numbers: n and 13 pairs make 27").into())
    }

    fn next(&mut self) -> Result<u32, Error> {
        let word;
        (word, self.line) = self.words.next().ok_or(Cause::TooFewNumbers { found: self.found })?;
        self.found += 1;
        let digits = word.strip_prefix(['+', '-']).filter(|digits| !digits.is_empty()).unwrap_or(word);
        match digits.chars().find(|digit| !digit.is_ascii_digit()) {
            Some(found) => Err(Cause::NotADigit(found).into()),
            // A negative or huge number is out of every range.
            None => Ok(word.parse().unwrap_or(u32::MAX)),
        }
    }
}
