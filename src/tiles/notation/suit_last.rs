//! The usual notation, with the suit after its digits: `123m55z[789s]`.

use super::{collector::Collector, lexer::Lexer, token::Token};
use crate::tiles::{Cause, Error};

/// Digits that are waiting for their suit.
struct Digits<'a> {
    column: u32,
    from_first: Lexer<'a>,
    are_numerals: bool,
}

pub fn read(mut lexer: Lexer<'_>, tiles: &mut Collector<'_>) -> Result<(), Error> {
    let mut digits: Option<Digits<'_>> = None;
    // The last token, and whether a red mark may follow it.
    let (mut previous, mut after_five) = (Token::Space, false);
    loop {
        let here = lexer.clone();
        let Some((column, token)) = lexer.next() else { break };
        let before_five = || lexer.upcoming().next().and_then(Token::digit) == Some(5);
        match token {
            Token::Digit(0..=7)
                if digits.is_none() && tiles.tiles_in_meld() >= Some(3) && ends_meld(&lexer) => {}
            Token::Space | Token::Comma => {}
            Token::Digit(_) | Token::Numeral(_) | Token::Kana(_) => {
                let are_numerals = !matches!(token, Token::Digit(_));
                if digits.get_or_insert(Digits { column, from_first: here, are_numerals }).are_numerals
                    != are_numerals
                {
                    return Err(Cause::NumeralsAndDigits.at(column));
                }
            }
            Token::Red | Token::RedLetter if before_five() => {}
            Token::RedLetter if digits.is_some() => return Err(Cause::RedAmongDigits.at(column)),
            Token::Red | Token::RedLetter if after_five => {}
            Token::Red | Token::RedLetter => return Err(Cause::StrayRed.at(column)),
            Token::GroupOrTile(..) if digits.is_none() => tiles.take(token, column, previous, &lexer)?,
            Token::GroupOrTile(..)
                if previous.is_blank() && lexer.upcoming().find(|next| !next.is_blank()) == Some(token) =>
            {
                return Err(Cause::SuitOrHonour.at(column));
            }
            Token::Group(group) | Token::GroupOrTile(group, _) => {
                let digits = digits.take().ok_or_else(|| Cause::NoDigitsBefore.at(column))?;
                for (at, token) in digits.from_first.take_while(|&(at, _)| at < column) {
                    token.digit().map_or(Ok(()), |digit| tiles.digit(group, digit, at))?;
                }
                tiles.end_of_tiles(false)?;
            }
            Token::Refused(_) | Token::Unknown(_) => tiles.take(token, column, previous, &lexer)?,
            _ if digits.is_some() => break,
            _ => tiles.take(token, column, previous, &lexer)?,
        }
        let ends_suit = matches!(token.group(), Some(0..3));
        after_five = token.digit() == Some(5) || ends_suit && previous.digit() == Some(5);
        previous = token;
    }
    digits.map_or(Ok(()), |digits| Err(Cause::NoSuitAfter.at(digits.column)))
}

/// A last digit in a meld says who gave the tile: `[234p,1]` or `[234p1]`.
fn ends_meld(lexer: &Lexer<'_>) -> bool {
    matches!(lexer.upcoming().find(|&token| token != Token::Space), Some(Token::Close(_)))
}
