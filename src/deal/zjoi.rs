//! The ZJOI2019 problem "Mahjong": draw odds over one long suit.

use alloc::{vec, vec::Vec};
use core::str::FromStr;

use num_bigint::BigUint;

use crate::{
    model::layout::COPIES,
    outer::{
        fraction::{Fraction, expected_draws},
        number::Weight,
        progress::asking,
        ring::Modulo,
        series::LongSuit,
    },
    rules::generated::contains_zjoi::AUTOMATON,
    tiles::error::{Cause, Error, Place, in_range},
};

const HELD: usize = 13;
/// Tiles that hold no win have at most this many ranks with more than one copy.
const MOST_PAIRS: u32 = 6;

/// An instance of ZJOI2019 "Mahjong" (LOJ 3042, Luogu P5279).
///
/// There is one suit of `n` ranks with four copies each, and 13 tiles are held. How many draws are expected
/// until some 14 of the tiles are four melds and a pair, or seven pairs of different ranks?
///
/// ```
/// let problem = hupai::Zjoi::new(5, &[1, 1, 1, 1, 2, 3, 3, 3, 3, 5, 5, 5, 5])?;
/// assert_eq!(problem.answer(), 570_425_346);
/// assert_eq!(problem.expected_draws(|_| true)?.to_string(), "10/7");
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

    /// The expected number of draws, exactly. The time grows with the cube of the ranks. Fails only if
    /// [`goes_on`](crate) stops it.
    pub fn expected_draws(&self, goes_on: impl FnMut(f64) -> bool) -> Result<Fraction, Error> {
        let mut progress = asking(goes_on);
        // Many small moduli cost less time than big integers, and far less memory.
        let (mut misses, mut product) = (self.misses_modulo(Zjoi::MODULUS), BigUint::from(Zjoi::MODULUS));
        // No count is above this: a rank has 5 ways to give one tile or none, and 11 to give more.
        let ranks = self.held.len() as u32;
        let most = BigUint::from(5u8).pow(ranks) * BigUint::from(11 * ranks + 1).pow(MOST_PAIRS);
        for modulus in (Zjoi::MODULUS..1 << 31).rev().step_by(2) {
            progress((product.bits() as f64 / most.bits() as f64).min(1.0))?;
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
        Ok(Fraction::reduced(numerator, denominator))
    }

    /// By draws, the sets of tiles that hold no win.
    fn misses_modulo(&self, modulus: u32) -> Vec<BigUint> {
        let suit = LongSuit {
            automaton: &AUTOMATON,
            weight: Weight::Deals,
            held: &self.held,
            most: self.wall().min(self.held.len() + 3 * MOST_PAIRS as usize),
        };
        suit.ways(Modulo(modulus), |_| true).into_iter().map(BigUint::from).collect()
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
                return Err(Cause::RepeatedTile.with([rank as usize, copy as usize]));
            }
            tiles.push((rank, copy));
        }
        let Some((_, line)) = self.words.next() else { return Ok(problem) };
        self.line = line;
        Err(Cause::TooManyNumbers.error())
    }

    fn next(&mut self) -> Result<u32, Error> {
        let word;
        (word, self.line) = self.words.next().ok_or(Cause::TooFewNumbers.with([self.found]))?;
        self.found += 1;
        let digits = word.strip_prefix(['+', '-']).filter(|digits| !digits.is_empty()).unwrap_or(word);
        match digits.chars().find(|digit| !digit.is_ascii_digit()) {
            Some(found) => Err(Cause::NotADigit.with([found as usize])),
            // A negative or huge number is out of every range.
            None => Ok(word.parse().unwrap_or(u32::MAX)),
        }
    }
}
