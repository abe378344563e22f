//! Which fives were typed as red. No answer depends on it, but a picture of the tiles does.

use crate::tiles::notation::{lexer::Lexer, token::Token};

/// The columns of the digits that are a 0, or a 5 with a red mark: `r5p`, `5rp` or `5pr`.
pub fn red_columns(text: &str) -> Vec<u32> {
    let tokens: Vec<(u32, Token)> = Lexer::new(text).collect();
    let token = |at: usize| tokens.get(at).map_or(Token::Space, |&(_, token)| token);
    let is_mark = |at| matches!(token(at), Token::Red | Token::RedLetter);
    // A mark between two fives belongs to the second.
    let marks_the_last = |at| is_mark(at) && token(at + 1).digit() != Some(5);
    let is_red = |&at: &usize| {
        let after_suit = if token(at + 1).group().is_some() { at + 2 } else { at + 1 };
        let is_marked = at.checked_sub(1).is_some_and(is_mark) || marks_the_last(after_suit);
        token(at).digit() == Some(0) || token(at).digit() == Some(5) && is_marked
    };
    (0..tokens.len()).filter(is_red).map(|at| tokens[at].0).collect()
}
