//! Gathers tiles into melds and loose tiles, whichever side of the digits their suit was on.

use super::{
    lexer::Lexer,
    token::{Call, Token},
};
use crate::{
    model::{HONOURS, KINDS, RANKS, SUITS},
    tiles::{Cause, Counts, Error, InPlay, Meld, Place, Tile},
};

#[cfg_attr(not(feature = "generator"), allow(dead_code, reason = "only a picture tells red fives apart"))]
pub enum Item {
    Tile(Tile),
    Meld(Meld),
    Wildcard,
    /// A five of a suit was read at this column. It is given next, alone or in its meld.
    Five(Tile, u32),
}

/// Takes each item, or refuses it with a reason.
pub type Sink<'a> = &'a mut dyn FnMut(Item) -> Result<(), Cause>;

pub struct Collector<'a> {
    in_play: InPlay,
    sink: Sink<'a>,
    /// All the tiles so far, loose and in melds.
    counts: Counts,
    meld: Option<OpenMeld>,
}

/// A meld that is being read. One with no bracket ends once it has the tiles that its call word announced.
struct OpenMeld {
    column: u32,
    bracket: Option<char>,
    call: Option<Call>,
    counts: Counts,
    tiles: u8,
}

impl<'a> Collector<'a> {
    pub fn new(in_play: InPlay, sink: Sink<'a>) -> Self {
        Collector { in_play, sink, counts: [0; KINDS], meld: None }
    }

    pub fn finish(self) -> Result<Counts, Error> {
        self.meld.map_or(Ok(self.counts), |meld| Err(meld.unfinished()))
    }

    /// Takes a token that means the same in every notation. `lexer` stands just after it.
    pub fn take(
        &mut self,
        token: Token,
        column: u32,
        previous: Token,
        lexer: &Lexer<'_>,
    ) -> Result<(), Error> {
        match token {
            Token::Tile(tile) | Token::GroupOrTile(_, tile) => {
                self.tile(tile, column)?;
                self.end_of_tiles(lexer.upcoming().next() == Some(token))
            }
            Token::Wildcard if self.meld.is_some() => Err(Cause::WildcardInMeld.at(column)),
            Token::Wildcard => self.give(Item::Wildcard, column),
            Token::Open(bracket) => {
                self.open(Some(bracket), (bracket == '{').then_some(Call::ConcealedQuad), column)
            }
            Token::Close(bracket) => match self.meld.take() {
                Some(meld) if meld.bracket == Some(bracket) => self.close(&meld),
                _ => Err(Cause::UnopenedBracket.at(column)),
            },
            Token::Call(call) => {
                // Some people write the word after its meld, where it would claim the next tiles.
                let is_joined = previous.group().or(previous.digit()).is_some()
                    || matches!(previous, Token::Tile(_) | Token::Close(_));
                if is_joined && self.meld.is_none() && lexer.upcoming().next().is_none_or(Token::is_blank) {
                    return Err(Cause::WrongCall.at(column));
                }
                self.open(None, Some(call), column)
            }
            Token::Colon if !matches!(previous, Token::Call(_)) => {
                self.take(Token::Unknown(':'), column, previous, lexer)
            }
            Token::Refused(cause) => Err(cause.at(column)),
            Token::Unknown(typed) => {
                Err(Cause::UnknownCharacter.with([typed as usize]).at(Place::Column(column)))
            }
            _ => Ok(()),
        }
    }

    pub fn digit(&mut self, group: u8, digit: u8, column: u32) -> Result<(), Error> {
        if usize::from(group) == SUITS && !(1..=HONOURS).contains(&digit.into()) {
            return Err(Cause::NoSuchHonour.with([digit.into()]).at(Place::Column(column)));
        }
        let rank = if digit == 0 { 5 } else { digit };
        let tile = Tile(group * RANKS as u8 + rank - 1);
        if rank == 5 && !tile.is_honour() {
            self.give(Item::Five(tile, column), column)?;
        }
        self.tile(tile, column)
    }

    pub fn tile(&mut self, tile: Tile, column: u32) -> Result<(), Error> {
        let copies = &mut self.counts[tile.kind()];
        *copies += 1;
        self.in_play.check(tile, (*copies).into()).map_err(|error| error.at(Place::Column(column)))?;
        let Some(meld) = &mut self.meld else { return self.give(Item::Tile(tile), column) };
        meld.counts[tile.kind()] += 1;
        meld.tiles += 1;
        Ok(())
    }

    /// Ends a meld that a call word began, if it is complete and no further copy runs on from it.
    pub fn end_of_tiles(&mut self, runs_on: bool) -> Result<(), Error> {
        let size = |call: Option<Call>| if matches!(call, Some(Call::Run | Call::Triplet)) { 3 } else { 4 };
        match self.meld.take_if(|meld| meld.bracket.is_none() && meld.tiles >= size(meld.call) && !runs_on) {
            Some(meld) => self.close(&meld),
            None => Ok(()),
        }
    }

    /// How many tiles the open meld has, if there is one.
    pub fn tiles_in_meld(&self) -> Option<u8> {
        self.meld.as_ref().map(|meld| meld.tiles)
    }

    /// A bracket and a call word may come in either order, and begin one meld.
    pub fn open(&mut self, bracket: Option<char>, call: Option<Call>, column: u32) -> Result<(), Error> {
        match &mut self.meld {
            None => self.meld = Some(OpenMeld { column, bracket, call, counts: [0; KINDS], tiles: 0 }),
            Some(meld) if meld.bracket.is_none() && meld.tiles == 0 && bracket.is_some() => {
                (meld.bracket, meld.call) = (bracket, call.or(meld.call));
            }
            Some(meld) if meld.call.is_none() && bracket.is_none() => meld.call = call,
            Some(meld) => return Err(meld.unfinished()),
        }
        Ok(())
    }

    fn close(&mut self, open: &OpenMeld) -> Result<(), Error> {
        let known =
            Meld::with_tiles(&open.counts).filter(|&meld| meld.is_usual() || self.in_play.has_meld(meld));
        let meld = match (known, open.call) {
            (Some(meld), None) => meld,
            (Some(meld), Some(Call::Run)) if meld.is_run() || !meld.is_usual() => meld,
            (Some(meld), Some(Call::Triplet)) if meld == Meld::triplet(meld.first()) => meld,
            (Some(meld), Some(Call::Quad)) if meld.is_quad() => meld,
            (Some(meld), Some(Call::ConcealedQuad)) if meld.is_quad() => Meld::concealed_quad(meld.first()),
            _ if open.bracket == Some('{') => return Err(Cause::NotAConcealedQuad.at(open.column)),
            (_, None) => {
                return Err(Cause::NotAMeld.at(open.column));
            }
            _ => return Err(Cause::WrongCall.at(open.column)),
        };
        self.give(Item::Meld(meld), open.column)
    }

    fn give(&mut self, item: Item, column: u32) -> Result<(), Error> {
        (self.sink)(item).map_err(|cause| cause.at(column))
    }
}

impl OpenMeld {
    fn unfinished(&self) -> Error {
        if self.bracket.is_some() { Cause::UnclosedBracket } else { Cause::WrongCall }.at(self.column)
    }
}
