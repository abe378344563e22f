//! Tiles in a rule file: those of a hand, with ranges and the suit letters `a`, `b` and `c`.

use super::problem::Problem;
use crate::{
    compiler::description::first_of_letter,
    tiles::{
        InPlay, Tile,
        notation::{parse_counts, token::fold},
    },
};

/// The kind of each tile, numbered as in a description.
pub fn read(text: &str) -> Result<Vec<usize>, Problem> {
    let (mut kinds, mut rest) = (Vec::new(), String::new());
    for typed in without_ranges(text)?.chars() {
        let follows_digit = rest.ends_with(|typed: char| typed.is_ascii_digit());
        match "abc".find(typed.to_ascii_lowercase()).filter(|_| follows_digit) {
            Some(letter) => {
                let digits = rest.trim_end_matches(|typed: char| typed.is_ascii_digit()).len();
                let rank = |digit: char| if digit == '0' { 4 } else { digit as usize - '1' as usize };
                kinds.extend(rest.drain(digits..).map(|digit| first_of_letter(letter) + rank(digit)));
                rest.push(' ');
            }
            None => rest.push(typed),
        }
    }
    let counts = parse_counts(InPlay::ALL, &rest, false)
        .map_err(|error| Problem::from(error).between("", &format!(" in {text:?}")))?;
    kinds.extend(Tile::each_copy(counts).map(Tile::kind));
    if kinds.is_empty() { Err(Problem::plain("NoTile", "names no tile")) } else { Ok(kinds) }
}

/// In a hand a dash only parts tiles, so one that is no range is refused: `1m-9m` would lose seven kinds.
fn without_ranges(text: &str) -> Result<String, Problem> {
    let message = "a range runs from one rank to one higher rank, as in 2-8m, but this is {0}";
    let no_range = || Problem::new("BadRange", message, &[&format_args!("{text:?}")]);
    let is_dash = |typed: char| matches!(typed, '-' | '~' | '–' | '—' | '−' | '〜');
    let (mut spelled, mut rest, mut end_of_range) = (String::new(), text.chars().map(fold), 0);
    while let Some(typed) = rest.next() {
        if !is_dash(typed) {
            spelled.push(typed);
            continue;
        }
        spelled.truncate(spelled.trim_end().len());
        let (Some(first @ '1'..='9'), Some(last @ '1'..='9')) =
            (spelled.pop(), rest.find(|typed| !typed.is_whitespace()))
        else {
            return Err(no_range());
        };
        // Digits may touch a range, as in `1-379m`. Unless they rise with it they make a number, as in `1-20m`.
        let before = spelled.chars().next_back().filter(|_| spelled.len() > end_of_range);
        let after = rest.clone().next().filter(|_| !rest.clone().nth(1).is_some_and(is_dash));
        let ranks =
            [before, Some(first), Some(last), after].into_iter().flatten().filter(char::is_ascii_digit);
        if !ranks.is_sorted_by(|lower, higher| lower < higher) {
            return Err(no_range());
        }
        spelled.extend(first..=last);
        end_of_range = spelled.len();
    }
    Ok(spelled)
}

/// Whether text that is no list of tiles was meant as a word.
pub fn is_word(text: &str) -> bool {
    let mut words = text.split(|typed: char| !typed.is_ascii_alphabetic());
    words.any(|word| word.len() >= 3 && parse_counts(InPlay::ALL, word, false).is_err())
}
