//! Tiles as the packages are given them: text, a list of names, a list of kinds, or 34 counts.

use alloc::{format, string::String, vec::Vec};

use super::{Fault, read_wild};
use crate::{
    hand::Hand,
    model::{COPIES, KINDS},
    rules::{Rules, parse_melds, parse_seen, parse_tiles},
    tiles::{
        Cause, Counts, Error, InPlay, Meld, Tile, TileSet,
        notation::{self, Item},
    },
};

/// They are checked where a hand or a wall is made.
pub enum Tiles {
    Text(String),
    List(Vec<String>),
    Counts(Counts),
}

impl Tiles {
    /// No list can be read both ways: 34 counts from 0 to 4 repeat some number five times, and as kinds that is a fifth copy.
    pub fn of_numbers(numbers: &[u8]) -> Result<Tiles, Error> {
        let as_kinds = numbers.iter().try_fold([0; KINDS], |mut counts, &kind| {
            *counts.get_mut(usize::from(kind)).filter(|copies| **copies < COPIES)? += 1;
            Some(counts)
        });
        let counts = as_kinds.or(numbers.try_into().ok());
        counts.map(Tiles::Counts).ok_or(Cause::NumberList.with([numbers.len()]))
    }

    pub fn hand(&self, rules: Rules) -> Result<Hand, Error> {
        match self {
            Tiles::Counts(counts) => Hand::new(rules, counts),
            _ => Hand::parse(rules, &self.text()),
        }
    }

    /// The same, where a user could mean a list of hands.
    pub fn one_hand(&self, rules: Rules) -> Result<Hand, Error> {
        match self {
            Tiles::List(items) if items.len() > 1 && items.iter().any(|item| loose_tiles(item) > 1) => {
                Err(Cause::OneHandOrSeveral.error())
            }
            _ => self.hand(rules),
        }
    }

    pub fn held(&self, rules: Rules) -> Result<Counts, Fault> {
        self.counts(|text| parse_tiles(rules, text)).map_err(Fault::about(&["held"]))
    }

    pub fn seen(&self, rules: Rules) -> Result<Counts, Fault> {
        self.counts(|text| parse_seen(rules, text)).map_err(Fault::about(&["seen"]))
    }

    pub fn kinds(&self, argument: &'static [&'static str]) -> Result<TileSet, Fault> {
        self.text().parse().map_err(Fault::about(argument))
    }

    pub fn wild(&self) -> Result<TileSet, Fault> {
        read_wild(&self.text()).map_err(Fault::about(&["wild"]))
    }

    /// The melds of some text, or one meld as its tiles.
    pub fn melds(&self, rules: Rules) -> Result<Vec<Meld>, Error> {
        Ok(parse_melds(rules, &self.text())?.collect())
    }

    pub fn meld(&self, rules: Rules) -> Result<Meld, Error> {
        match self.melds(rules)?[..] {
            [meld] => Ok(meld),
            _ => Err(Cause::NotOneMeld.error()),
        }
    }

    fn counts(&self, parse: impl FnOnce(&str) -> Result<Counts, Error>) -> Result<Counts, Error> {
        if let Tiles::Counts(counts) = self { Ok(*counts) } else { parse(&self.text()) }
    }

    fn text(&self) -> String {
        match self {
            Tiles::Text(text) => text.clone(),
            // A space would let one item run on into the next, as `red` would into `5p`.
            Tiles::List(items) => items.join(";"),
            Tiles::Counts(counts) => Tile::each_copy(*counts).map(|tile| format!("{tile} ")).collect(),
        }
    }
}

fn loose_tiles(text: &str) -> usize {
    let mut tiles = 0;
    _ = notation::parse(InPlay::ALL, text, &mut |item| {
        tiles += usize::from(matches!(item, Item::Tile(_) | Item::Wildcard));
        Ok(())
    });
    tiles
}

#[test]
fn kinds_and_counts_are_told_apart() {
    let read = |numbers: &[u8]| Tiles::of_numbers(numbers)?.counts(|_| unreachable!());
    let one_of_each: Counts = core::array::from_fn(|kind| kind as u8);
    assert_eq!(read(&one_of_each), Ok([1; KINDS]));
    assert_eq!(read(&[1; KINDS]), Ok([1; KINDS]));
    assert_eq!(read(&[33, 0, 33]).map(|counts| [counts[0], counts[33]]), Ok([1, 2]));
    assert!(read(&[34]).is_err() && read(&[0; 33]).is_err());
}
