//! The style of Botzone, the Chinese bot contest: a letter before each digit, as in `W2 W3 J1 J1`.

use super::{
    collector::Collector,
    lexer::Lexer,
    token::{EAST, GREEN, NORTH, RED, SOUTH, Token, WEST, WHITE, fold},
};
use crate::tiles::{Cause, Error};

const LETTERS: &str = "WBTFJH";

fn letters(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().map(|typed| fold(typed).to_ascii_uppercase())
}

/// Whether there are tiles, and each is one of its letters and then a digit. In any other text `W` and `F` are honours.
pub fn is_used(text: &str) -> bool {
    let mut pairs = letters(text).zip(letters(text).skip(1).chain([' ']));
    let fits = |(typed, next): (char, char)| match typed {
        'A'..='Z' => LETTERS.contains(typed) && next.is_ascii_digit(),
        _ => !typed.is_alphabetic(),
    };
    letters(text).find(char::is_ascii_alphanumeric).is_some_and(|first| LETTERS.contains(first))
        && pairs.all(fits)
}

/// `text` begins at `first_column`.
pub fn read(text: &str, first_column: u32, tiles: &mut Collector<'_>) -> Result<(), Error> {
    let mut letter = None;
    for (column, typed) in (first_column..).zip(letters(text)) {
        match (Token::of(typed), letter) {
            _ if typed.is_ascii_uppercase() => letter = Some(typed),
            (Some(Token::Digit(digit)), Some(letter)) => tile(letter, digit, column, tiles)?,
            (Some(Token::Digit(_)), None) => {
                return Err(Cause::NoLetter.at(column));
            }
            (other, _) => {
                letter = None;
                tiles.take(other.unwrap_or(Token::Unknown(typed)), column, Token::Space, &Lexer::new(""))?;
            }
        }
    }
    Ok(())
}

fn tile(letter: char, digit: u8, column: u32, tiles: &mut Collector<'_>) -> Result<(), Error> {
    let place = usize::from(digit).wrapping_sub(1);
    let honour = match (letter, digit) {
        ('W', 1..) => return tiles.digit(0, digit, column),
        ('B', 1..) => return tiles.digit(1, digit, column),
        ('T', 1..) => return tiles.digit(2, digit, column),
        ('F', _) => [EAST, SOUTH, WEST, NORTH].get(place).copied(),
        ('J', _) => [RED, GREEN, WHITE].get(place).copied(),
        ('H', _) => return Err(Cause::Flowers.at(column)),
        _ => None,
    };
    tiles.tile(honour.ok_or_else(|| Cause::NoSuchLetterTile.at(column))?, column)
}
