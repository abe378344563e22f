//! A list of 34 counts, as programs print it: `[2, 1, 1, 0, ...]`.

use super::{collector::Collector, token::fold};
use crate::{
    model::{HONOURS, KINDS, RANKS},
    tiles::{Cause, Error, Place, Tile},
};

fn is_digit(typed: char) -> bool {
    fold(typed).is_ascii_digit()
}

fn numbers(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|typed| !is_digit(typed)).filter(|number| !number.is_empty())
}

fn lengths(text: &str) -> impl Iterator<Item = usize> {
    numbers(text).map(|number| number.chars().count())
}

/// Whether the text is only numbers, and more than could be a few tiles that lack their suit.
pub fn is_used(text: &str) -> bool {
    let is_plain = |typed: char| {
        is_digit(typed) || typed.is_whitespace() || ",、;|[](){}\"'\u{feff}".contains(fold(typed))
    };
    text.chars().all(is_plain) && (numbers(text).count() > 1 || lengths(text).eq([KINDS]))
}

pub fn read(text: &str, tiles: &mut Collector<'_>) -> Result<(), Error> {
    let digits = (1..).zip(text.chars()).filter(|&(_, typed)| is_digit(typed));
    let is_run_together = lengths(text).eq([KINDS]) || lengths(text).eq([RANKS, RANKS, RANKS, HONOURS]);
    let (found, column) = (numbers(text).count(), digits.clone().next().map_or(1, |(column, _)| column));
    if !is_run_together && found != KINDS {
        return Err(Cause::CountList.with([found]).at(Place::Column(column)));
    }
    if !is_run_together && lengths(text).any(|length| length > 1) {
        return Err(Cause::LongCount.at(column));
    }
    for (tile, (column, digit)) in Tile::all().zip(digits) {
        (b'0'..fold(digit) as u8).try_for_each(|_| tiles.tile(tile, column))?;
    }
    Ok(())
}
