//! Turns tokens into tiles, melds and wildcards, and says where the text goes wrong.

use super::{
    MAX_TEXT_BYTES,
    lexer::{Lexer, Token},
};
use crate::{
    Counts, Error, Meld, Rules, Tile,
    error::{Cause, Place},
    model::layout::{HONOURS, KINDS, RANKS, SUITS},
};

pub enum Item {
    Tile(Tile),
    Meld(Meld),
    Wildcard,
}

/// Takes each item, or refuses it with a reason.
type Sink<'a> = &'a mut dyn FnMut(Item) -> Result<(), &'static str>;

const NO_SUIT: &str = "digits with no suit: put m, p, s or z after them";
const STRAY_RED: &str = "a red mark must stand beside a five of a suit, as in r5p, 5pr or 0p";

/// Gives the counts of all the tiles in `text`, loose and in melds.
pub fn parse(rules: Rules, text: &str, sink: Sink<'_>) -> Result<Counts, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLong.into());
    }
    let mut parser = Parser { rules, sink, counts: [0; KINDS], bracket: None, digits: None };
    let mut lexer = Lexer::new(text);
    // The last token, and whether a red mark may follow it.
    let (mut previous, mut after_five) = (Token::Space, false);
    loop {
        let here = lexer.clone();
        let Some((column, token)) = lexer.next() else { break };
        let mut upcoming = lexer.clone().map(|(_, token)| token);
        match token {
            Token::Space => {}
            Token::Digit(_) => _ = parser.digits.get_or_insert((column, here)),
            Token::Red if after_five || upcoming.next() == Some(Token::Digit(5)) => {}
            Token::Red => return Err(fault(STRAY_RED, column)),
            Token::GroupOrTile(..)
                if parser.digits.is_some()
                    && previous == Token::Space
                    && upcoming.find(|&next| next != Token::Space) == Some(token) =>
            {
                return Err(fault(
                    "this could be the suit of the digits or an honour: join a suit to its digits",
                    column,
                ));
            }
            Token::GroupOrTile(_, tile) if parser.digits.is_none() => parser.tile(tile, column)?,
            Token::Group(group) | Token::GroupOrTile(group, _) => parser.end_digits(group, column)?,
            Token::Refused(reason) => return Err(fault(reason, column)),
            Token::Unknown(typed) => return Err(Cause::UnknownCharacter(typed).at(Place::Column(column))),
            _ if parser.digits.is_some() => break,
            Token::Divider => {}
            Token::Tile(tile) => parser.tile(tile, column)?,
            Token::Wildcard if parser.bracket.is_some() => {
                return Err(fault(
                    "a wildcard cannot be in a called meld: name the tile that it became",
                    column,
                ));
            }
            Token::Wildcard => parser.give(Item::Wildcard, column)?,
            Token::Open(bracket) => parser.open(bracket, column)?,
            Token::Close(bracket) => parser.close(bracket, column)?,
        }
        let ends_suit = matches!(token, Token::Group(0..3) | Token::GroupOrTile(..));
        after_five = token == Token::Digit(5) || ends_suit && previous == Token::Digit(5);
        previous = token;
    }
    match (parser.digits, parser.bracket) {
        (Some((column, _)), _) => Err(fault(NO_SUIT, column)),
        (_, Some(bracket)) => Err(fault("unclosed bracket", bracket.column)),
        _ => Ok(parser.counts),
    }
}

struct Parser<'a, 'b> {
    rules: Rules,
    sink: Sink<'b>,
    counts: Counts,
    bracket: Option<Bracket>,
    /// Where the digits start that are waiting for their suit.
    digits: Option<(u32, Lexer<'a>)>,
}

struct Bracket {
    opening: char,
    column: u32,
    counts: Counts,
}

impl Parser<'_, '_> {
    fn end_digits(&mut self, group: u8, end: u32) -> Result<(), Error> {
        let no_digits =
            "the suit letter goes after its digits, as in 123m (south and white are capital S and P)";
        let (_, digits) = self.digits.take().ok_or_else(|| fault(no_digits, end))?;
        let is_honours = usize::from(group) == SUITS;
        for (column, token) in digits.take_while(|&(column, _)| column < end) {
            let Token::Digit(digit) = token else { continue };
            if is_honours && !(1..=HONOURS).contains(&digit.into()) {
                return Err(Cause::NoSuchHonour(digit).at(Place::Column(column)));
            }
            let rank = if digit == 0 { 5 } else { digit };
            self.tile(Tile(group * RANKS as u8 + rank - 1), column)?;
        }
        Ok(())
    }

    fn tile(&mut self, tile: Tile, column: u32) -> Result<(), Error> {
        let copies = &mut self.counts[tile.kind()];
        *copies += 1;
        self.rules.check_copies(tile, (*copies).into()).map_err(|error| error.at(Place::Column(column)))?;
        match &mut self.bracket {
            Some(bracket) => bracket.counts[tile.kind()] += 1,
            None => self.give(Item::Tile(tile), column)?,
        }
        Ok(())
    }

    fn open(&mut self, opening: char, column: u32) -> Result<(), Error> {
        match self.bracket.replace(Bracket { opening, column, counts: [0; KINDS] }) {
            Some(outer) => Err(fault("unclosed bracket", outer.column)),
            None => Ok(()),
        }
    }

    fn close(&mut self, opening: char, column: u32) -> Result<(), Error> {
        let bracket = self.bracket.take().filter(|bracket| bracket.opening == opening);
        let bracket = bracket.ok_or_else(|| fault("this closing bracket matches no opening one", column))?;
        let not_a_meld = || fault("not a meld: brackets hold one run, triplet or quad", bracket.column);
        self.give(Item::Meld(Meld::with_tiles(&bracket.counts).ok_or_else(not_a_meld)?), bracket.column)
    }

    fn give(&mut self, item: Item, column: u32) -> Result<(), Error> {
        (self.sink)(item).map_err(|reason| fault(reason, column))
    }
}

fn fault(reason: &'static str, column: u32) -> Error {
    Cause::Plain(reason).at(Place::Column(column))
}
