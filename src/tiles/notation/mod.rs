//! Reads tiles as people type them. `docs/notation.md` lists the spellings.

mod botzone;
mod collector;
mod count_list;
pub(crate) mod lexer;
mod suit_first;
mod suit_last;
pub(crate) mod token;
mod words;
mod wrapping;

use core::str::FromStr;

use super::{Cause, Counts, Error, InPlay, MAX_TEXT_BYTES, Meld, Melds, Suit, Tile, TileSet};
use crate::model::Form;
pub(crate) use collector::Item;
use collector::{Collector, Sink};
use lexer::Lexer;

/// Gives each item of `text` to `sink`, and returns the counts of all its tiles, loose and in melds.
pub(crate) fn parse(in_play: InPlay, text: &str, sink: Sink<'_>) -> Result<Counts, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLong.with([MAX_TEXT_BYTES]));
    }
    let mut tiles = Collector::new(in_play, sink);
    let (inner, column) = wrapping::unwrapped(text);
    if count_list::is_used(text) {
        count_list::read(text, &mut tiles)?;
    } else if botzone::is_used(inner) {
        botzone::read(inner, column, &mut tiles)?;
    } else if suit_first::is_used(inner) {
        suit_first::read(Lexer::new(inner).at_column(column), &mut tiles)?;
    } else {
        suit_last::read(Lexer::new(inner).at_column(column), &mut tiles)?;
    }
    tiles.finish()
}

/// The counts of tiles with no wildcard among them.
pub(crate) fn parse_counts(in_play: InPlay, text: &str, takes_melds: bool) -> Result<Counts, Error> {
    parse(in_play, text, &mut |item| match item {
        Item::Meld(_) if !takes_melds => Err(Cause::MeldNotAllowed),
        Item::Wildcard => Err(Cause::WildcardNotAllowed),
        _ => Ok(()),
    })
}

/// Reads one tile, spelled as for [`Hand::parse`](crate::Hand::parse).
impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tile, Error> {
        let mut tiles = Tile::each_copy(parse_counts(InPlay::ALL, text, false)?);
        let tile = tiles.next().filter(|_| tiles.next().is_none());
        tile.ok_or(Cause::NotOneTile.error())
    }
}

/// Reads the kinds of any tiles, such as `14m7z`.
impl FromStr for TileSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<TileSet, Error> {
        Ok(TileSet::present(&parse_counts(InPlay::ALL, text, true)?))
    }
}

/// Melds in their brackets, or one alone with none.
pub(crate) fn parse_melds(in_play: InPlay, text: &str) -> Result<Melds, Error> {
    let (mut melds, mut has_loose_tiles) = (Melds::NONE, false);
    let counts = parse(in_play, text, &mut |item| match item {
        Item::Meld(meld) => melds.push(meld).ok_or(Cause::TooManyMelds),
        Item::Tile(_) => {
            has_loose_tiles = true;
            Ok(())
        }
        Item::Wildcard => Err(Cause::NotOnlyMelds),
        Item::Five(..) => Ok(()),
    })?;
    if has_loose_tiles {
        let alone = Meld::with_tiles(&counts).filter(|&meld| meld.is_usual() || in_play.has_meld(meld));
        alone
            .filter(|_| melds.is_empty())
            .and_then(|meld| melds.push(meld))
            .ok_or(Cause::NotOnlyMelds.error())?;
    }
    Ok(melds)
}

/// Reads one run, triplet or quad, with or without its brackets: `345m`, `[EEE]` or `{1111p}`.
/// [`parse_melds`](crate::parse_melds) also reads the other groups that some rules let be called.
impl FromStr for Meld {
    type Err = Error;

    fn from_str(text: &str) -> Result<Meld, Error> {
        let not_one = Cause::NotOneUsualMeld.error();
        match parse_melds(InPlay::ALL, text) {
            Err(error) if error.column().is_some() => Err(error),
            melds => {
                melds.ok().filter(|it| it.as_slice().len() == 1).map(|it| it.as_slice()[0]).ok_or(not_one)
            }
        }
    }
}

/// Reads `m`, `p` or `s` in either case, `man`, `pin` or `sou`, or a suit's Chinese or Japanese name.
impl FromStr for Suit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Suit, Error> {
        let mut tokens = Lexer::new(text.trim()).upcoming();
        let typed = tokens.next().and_then(token::Token::group).filter(|_| tokens.next().is_none());
        let named = ["man", "pin", "sou"].iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        let suit = named.or(typed.map(usize::from)).and_then(|suit| Suit::ALL.get(suit).copied());
        suit.ok_or(Cause::NoSuchSuit.error())
    }
}

/// Reads a built-in form's [`name`](Form::name) in any letter case, with `-`, `_` or a space between its words.
impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Form, Error> {
        let letters = || {
            text.trim()
                .bytes()
                .map(|byte| if matches!(byte, b'_' | b' ') { b'-' } else { byte.to_ascii_lowercase() })
        };
        let form = Form::BUILT_IN.into_iter().find(|form| form.name().bytes().eq(letters()));
        form.ok_or(Cause::UnknownForm.error())
    }
}
