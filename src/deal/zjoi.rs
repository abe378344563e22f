//! The ZJOI2019 problem "Mahjong": draw odds over one long suit.

use alloc::{vec, vec::Vec};
use core::{iter::repeat, str::FromStr};

use num_bigint::BigUint;

use crate::{
    model::COPIES,
    outer::{
        Weight, asking,
        fraction::{Fraction, expected_draws},
        series::LongSuit,
    },
    rules::generated::contains_zjoi::AUTOMATON,
    tiles::{Cause, Error, Place, in_range},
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
    pub(crate) held: Vec<u8>,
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
        let misses = self.misses().ways_modulo(Zjoi::MODULUS).into_iter().map(BigUint::from);
        let (numerator, denominator) = expected_draws(misses, self.wall());
        let modulus = BigUint::from(Zjoi::MODULUS);
        let inverse = denominator.modinv(&modulus).expect("every factor is below the prime");
        u32::try_from(numerator * inverse % modulus).expect("a residue fits")
    }

    /// The expected number of draws, exactly. The time grows with the cube of the ranks. Fails only if
    /// [`goes_on`](crate) stops it.
    pub fn expected_draws(&self, goes_on: impl FnMut(f64) -> bool) -> Result<Fraction, Error> {
        // No count is above this: a rank has 5 ways to give one tile or none, and 11 to give more.
        let ranks = self.held.len() as u32;
        let most = BigUint::from(5u8).pow(ranks) * BigUint::from(11 * ranks + 1).pow(MOST_PAIRS);
        let misses = self.misses().ways(&most, &mut asking(goes_on))?;
        let (numerator, denominator) = expected_draws(misses.into_iter(), self.wall());
        Ok(Fraction::reduced(numerator, denominator))
    }

    /// The sets of tiles that hold no win.
    fn misses(&self) -> LongSuit<'_> {
        let most = self.wall().min(self.held.len() + 3 * MOST_PAIRS as usize);
        LongSuit { automaton: &AUTOMATON, weight: Weight::Deals, held: &self.held, most, is_end: |_| true }
    }

    fn empty(ranks: u32) -> Result<Zjoi, Error> {
        Ok(Zjoi { held: vec![0; in_range("n, the number of ranks,", ranks, 5, 2000)? as usize] })
    }

    fn copies_of(&mut self, rank: u32) -> Result<&mut u8, Error> {
        let rank = in_range("a rank", rank, 1, self.held.len() as u32)?;
        Ok(&mut self.held[rank as usize - 1])
    }

    pub(crate) fn wall(&self) -> usize {
        usize::from(COPIES) * self.held.len() - HELD
    }
}

/// Reads the judge's format: `n`, then 13 different pairs `w t` for copy `t` of rank `w`, with any white space.
impl FromStr for Zjoi {
    type Err = Error;

    fn from_str(text: &str) -> Result<Zjoi, Error> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let words = lines.zip(1..=u32::MAX).flat_map(|(line, at)| line.split_whitespace().zip(repeat(at)));
        let mut line = 1;
        let numbers = words.map(|(word, at)| {
            line = at;
            number(word)
        });
        read(numbers).map_err(|error| error.at(Place::Line(line)))
    }
}

fn read(mut numbers: impl Iterator<Item = Result<u32, Error>>) -> Result<Zjoi, Error> {
    let mut next = |found: usize| numbers.next().unwrap_or(Err(Cause::TooFewNumbers.with([found])));
    let (mut problem, mut tiles) = (Zjoi::empty(next(0)?)?, Vec::new());
    for pair in 0..HELD {
        let rank = next(2 * pair + 1)?;
        *problem.copies_of(rank)? += 1;
        let copy = in_range("a copy", next(2 * pair + 2)?, 1, COPIES.into())?;
        if tiles.contains(&(rank, copy)) {
            return Err(Cause::RepeatedTile.with([rank as usize, copy as usize]));
        }
        tiles.push((rank, copy));
    }
    if numbers.next().is_none() { Ok(problem) } else { Err(Cause::TooManyNumbers.error()) }
}

fn number(word: &str) -> Result<u32, Error> {
    let digits = word.strip_prefix(['+', '-']).filter(|digits| !digits.is_empty()).unwrap_or(word);
    match digits.chars().find(|digit| !digit.is_ascii_digit()) {
        Some(found) => Err(Cause::NotADigit.with([found as usize])),
        // A negative or huge number is out of every range.
        None => Ok(word.parse().unwrap_or(u32::MAX)),
    }
}
