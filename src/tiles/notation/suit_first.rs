//! The suit before its digits, and melds after commas with a mark for their source: `m34p99s123,p4-56,z111=`.

use super::{
    collector::Collector,
    lexer::Lexer,
    token::{Call, Token},
};
use crate::tiles::{Cause, Error};

/// Whether the first digit follows a suit. `S` and `P` may be honours there, unless the text goes on in that style.
pub fn is_used(text: &str) -> bool {
    let tokens = Lexer::new(text).upcoming().filter(|token| !matches!(token, Token::Red | Token::RedLetter));
    let before_digits = tokens.clone().take_while(|token| token.digit().is_none());
    let (last_but_one, last) = before_digits.fold((None, None), |(_, last), token| (last, Some(token)));
    match last {
        Some(Token::Group(_)) => true,
        // The honours of `[PPP2]` are no suit for the mark of its source.
        Some(Token::GroupOrTile(..)) if last == last_but_one && text.contains(['[', '(']) => false,
        Some(Token::GroupOrTile(..)) => {
            let last = tokens.filter(|token| token.digit().or(token.group()).is_some()).last();
            let is_small_suit = |(column, token): (u32, Token)| {
                token.group().is_some()
                    && text.chars().nth(column as usize - 1).is_some_and(char::is_lowercase)
            };
            last.is_some_and(|last| last.digit().is_some()) && !Lexer::new(text).any(is_small_suit)
        }
        _ => false,
    }
}

pub fn read(mut lexer: Lexer<'_>, tiles: &mut Collector<'_>) -> Result<(), Error> {
    // An unmarked quad after a comma is a meld only where commas do not simply part the suits.
    let first_stretch = lexer.upcoming().take_while(|&token| token != Token::Comma);
    let commas_part_melds = first_stretch.filter_map(Token::group).count() > 1
        || lexer.upcoming().any(|token| token == Token::Mark);
    let (mut suit, mut previous, mut gap) = (None, Token::Divider, None);
    while let Some((column, token)) = lexer.next() {
        let mut upcoming = lexer.upcoming();
        let next = upcoming.next().unwrap_or(Token::Comma);
        let before_digit = next.digit().is_some() || matches!(next, Token::Red | Token::RedLetter);
        match token {
            Token::Group(group) | Token::GroupOrTile(group, _) if before_digit => {
                suit = Some(group);
                if let Some(gap) = gap.filter(|_| tiles.tiles_in_meld().is_none()) {
                    match announced_meld(&lexer, gap) {
                        Some(Call::ConcealedQuad) if !commas_part_melds => {
                            return Err(Cause::QuadOrLoose.at(column));
                        }
                        Some(call) => tiles.open(None, Some(call), column)?,
                        None => {}
                    }
                }
            }
            Token::Group(_) => return Err(Cause::NoDigitsAfter.at(column)),
            Token::GroupOrTile(..) if previous.digit().is_some() => {
                return Err(Cause::NoDigitsAfter.at(column));
            }
            Token::Digit(digit) | Token::Numeral(digit) | Token::Kana(digit) => {
                tiles.digit(suit.ok_or_else(|| Cause::NoSuitBefore.at(column))?, digit, column)?;
                let after_mark = if next == Token::Mark { upcoming.next().unwrap_or(next) } else { next };
                tiles.end_of_tiles(after_mark.digit().is_some() || after_mark == Token::RedLetter)?;
            }
            Token::Red | Token::RedLetter if next.digit() == Some(5) => {}
            Token::RedLetter => return Err(Cause::RedAmongDigits.at(column)),
            Token::Red => return Err(Cause::StrayRed.at(column)),
            Token::Wildcard if previous.digit().is_some() && next == Token::Comma => {
                return Err(Cause::WildcardOrRiichi.at(column));
            }
            Token::Space => {}
            Token::Comma if tiles.tiles_in_meld().is_none() => {}
            Token::Mark if tiles.tiles_in_meld().is_some() => {}
            _ => {
                suit = None;
                tiles.take(token, column, previous, &lexer)?;
            }
        }
        gap = token.is_blank().then(|| gap.filter(|&gap| gap == Token::Comma).unwrap_or(token));
        previous = token;
    }
    Ok(())
}

/// The meld that the digits up to the next blank stand for, if they have a mark or are a quad after a comma.
fn announced_meld(digits: &Lexer<'_>, gap: Token) -> Option<Call> {
    let (mut ranks, mut count, mut is_marked) = (0u16, 0, false);
    for token in digits.upcoming().take_while(|token| !token.is_blank()) {
        match token {
            Token::Mark => is_marked = true,
            Token::RedLetter => {}
            _ => {
                (ranks, count) =
                    (ranks | 1 << token.digit().map(|it| if it == 0 { 5 } else { it })?, count + 1)
            }
        }
    }
    match (is_marked, ranks.is_power_of_two(), count) {
        (true, false, _) => Some(Call::Run),
        (true, true, 4) => Some(Call::Quad),
        (true, true, _) => Some(Call::Triplet),
        (false, true, 4) if gap == Token::Comma => Some(Call::ConcealedQuad),
        _ => None,
    }
}
