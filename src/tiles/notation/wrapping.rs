//! What other programs write around a hand, and is no part of it.

use super::token::{Token, fold};

/// The text without its wrapping, and the column at which that begins.
pub fn unwrapped(text: &str) -> (&str, u32) {
    let text = without_table_state(text);
    let inner = within_list(text).unwrap_or(0..text.len());
    (&text[inner.clone()], text[..inner.start].chars().count() as u32 + 1)
}

/// Chinese Official tools end a hand with the two winds, four flags and perhaps the flowers: `|SW0000|2`.
fn without_table_state(text: &str) -> &str {
    let is_state = |state: &str| {
        let (state, flowers) = state.split_once('|').unwrap_or((state, ""));
        let are_flowers = flowers.bytes().all(|byte| matches!(byte, b'0'..=b'8' | b'a'..=b'h'));
        let [round, seat, flags @ ..] = state.as_bytes() else { return false };
        let are_winds = b"ESWN".contains(round) && b"ESWN".contains(seat);
        are_winds && flags.len() == 4 && flags.iter().all(|flag| b"01".contains(flag)) && are_flowers
    };
    let mut ends = text.rmatch_indices('|').take(2).map(|(at, _)| at);
    ends.find(|&at| is_state(text[at + 1..].trim())).map_or(text, |at| &text[..at])
}

/// The inside of `["2m", "3m"]`. Its brackets would otherwise read as those of a meld.
fn within_list(text: &str) -> Option<core::ops::Range<usize>> {
    let token = |typed: char| Token::of(fold(typed));
    let mut marks = text.char_indices().filter(|&(_, typed)| token(typed) != Some(Token::Space));
    let ((start, first), (_, second)) = (marks.next()?, marks.next()?);
    let Some(Token::Open(bracket)) = token(first).filter(|_| "\"'“‘".contains(fold(second))) else {
        return None;
    };
    let mut depth = 1;
    let (end, _) = marks.find(|&(_, typed)| {
        depth += i32::from(token(typed) == Some(Token::Open(bracket)));
        depth -= i32::from(token(typed) == Some(Token::Close(bracket)));
        depth == 0
    })?;
    marks.next().is_none().then_some(start + first.len_utf8()..end)
}
