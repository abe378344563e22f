//! Turns the characters of typed tiles into tokens.

use core::str::Chars;

use super::{
    token::{Call, Token, fold},
    words,
};
use crate::tiles::Cause;

/// Tokens with their columns, counted in characters from 1.
#[derive(Clone)]
pub struct Lexer<'a> {
    rest: Chars<'a>,
    column: u32,
    /// Whether the last token, blanks aside, was a numeral.
    after_numeral: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer { rest: text.chars(), column: 1, after_numeral: false }
    }

    /// For text that is part of a longer one.
    pub fn at_column(self, column: u32) -> Self {
        Lexer { column, ..self }
    }

    /// The tokens that are still to come.
    pub fn upcoming(&self) -> impl Iterator<Item = Token> + Clone + use<'a> {
        self.clone().map(|(_, token)| token)
    }

    fn read(&mut self) -> Option<Token> {
        let first = self.rest.clone().next()?;
        let word = || words::longest(self.rest.as_str()).unwrap_or((Token::Unknown(first), 1));
        let letter = || Token::of(fold(first)).map_or_else(word, |token| (token, 1));
        let may_be_english = self.rest.clone().take(2).all(|typed| fold(typed).is_ascii_alphabetic());
        let english = may_be_english.then(|| words::english(self.rest.as_str())).flatten();
        let (token, length) = english.unwrap_or_else(letter);
        self.rest.nth(length - 1);
        self.column += length as u32;
        Some(token)
    }

    /// チー is a seven where a kana number stands, and otherwise calls a run.
    fn chi(&self) -> Token {
        let mut ahead = self.clone();
        let starts_with_letter = ahead.rest.as_str().trim_start().starts_with(['m', 'p', 's']);
        let mut next = || match core::iter::from_fn(|| ahead.read()).find(|token| !token.is_blank()) {
            Some(Token::Chi) => Token::Kana(7),
            other => other.unwrap_or(Token::Space),
        };
        match [next(), next(), next(), next()] {
            _ if self.after_numeral => Token::Kana(7),
            [Token::Kana(a), Token::Kana(b), Token::Kana(c), Token::Group(_)] if b == a + 1 && c == b + 1 => {
                Token::Refused(Cause::SevenOrCall)
            }
            [Token::Group(_), Token::Digit(_), ..] if starts_with_letter => Token::Call(Call::Run),
            [Token::Kana(_) | Token::Group(_), ..] => Token::Kana(7),
            _ => Token::Call(Call::Run),
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = (u32, Token);

    fn next(&mut self) -> Option<(u32, Token)> {
        let column = self.column;
        let token = self.read().map(|token| if token == Token::Chi { self.chi() } else { token })?;
        if !token.is_blank() {
            self.after_numeral = matches!(token, Token::Numeral(_) | Token::Kana(_));
        }
        Some((column, token))
    }
}
