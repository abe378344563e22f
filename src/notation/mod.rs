//! Reads tiles as people type them. `docs/notation.md` lists the spellings.

mod lexer;
mod parser;

use core::str::FromStr;

use crate::{Counts, Error, Hand, Rules, Tile, error::Cause, meld::Melds, model::layout::KINDS};
use parser::Item;

/// The longest text that is read as tiles, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 4096;

impl Hand {
    /// Reads a hand: mpsz text such as `340m55z*[789s]`, with `0` for a red five, `*` for a wildcard and brackets
    /// round a called meld. Honour letters, Chinese and Japanese names and Unicode tiles work too.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let hand = Hand::parse(Rules::BASIC, "三二一萬 🀄🀄 (EEE)")?;
    /// assert_eq!(hand.to_string(), "123m77z[111z]");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Hand, Error> {
        let (mut counts, mut melds, mut wildcards) = ([0; KINDS], Melds::NONE, 0);
        parser::parse(rules, text, &mut |item| {
            match item {
                Item::Tile(tile) => counts[tile.kind()] += 1,
                Item::Meld(meld) => melds.push(meld).ok_or("more melds than a hand can have")?,
                Item::Wildcard => wildcards += 1,
            }
            Ok(())
        })?;
        Hand::from_parts(rules, &counts, melds.as_slice(), wildcards)
    }
}

/// Reads any number of loose tiles, spelled as for [`Hand::parse`]. Refuses melds and wildcards.
pub fn parse_tiles(rules: Rules, text: &str) -> Result<Counts, Error> {
    parse_counts(rules, text, Err("a called meld is not allowed here: list loose tiles"))
}

/// Reads tiles that are out of play: as [`parse_tiles`], but other players' melds may stay in their brackets.
pub fn parse_seen(rules: Rules, text: &str) -> Result<Counts, Error> {
    parse_counts(rules, text, Ok(()))
}

fn parse_counts(rules: Rules, text: &str, on_meld: Result<(), &'static str>) -> Result<Counts, Error> {
    parser::parse(rules, text, &mut |item| match item {
        Item::Tile(_) => Ok(()),
        Item::Meld(_) => on_meld,
        Item::Wildcard => Err("a wildcard is not allowed here: name each tile"),
    })
}

/// Reads one tile, spelled as for [`Hand::parse`].
impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tile, Error> {
        let mut tiles = Tile::each_copy(parse_tiles(Rules::BASIC, text)?);
        tiles
            .next()
            .filter(|_| tiles.next().is_none())
            .ok_or(Cause::Plain("expected exactly one tile").into())
    }
}
