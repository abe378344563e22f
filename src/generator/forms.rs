//! The built-in forms.

use super::description::{
    FormRule,
    Group::{Pair, Single, Tiles},
    MELD, PartRule, first_of_letter, set_of,
};
use super::variants::{Variant, expand};
use crate::model::{ALL_KINDS, Form, RANKS};

pub fn standard(melds: u8) -> FormRule {
    FormRule::new(Form::Standard, [PartRule::new(melds, MELD), PartRule::new(1, [Pair])])
}

pub fn seven_pairs() -> FormRule {
    FormRule::new(Form::SevenPairs, [PartRule::new(7, [Pair])])
}

pub fn seven_distinct_pairs() -> FormRule {
    FormRule { copies: Some(2), ..FormRule::new(Form::SevenDistinctPairs, [PartRule::new(7, [Pair])]) }
}

pub fn thirteen_orphans() -> FormRule {
    let orphans = tiles("19m 19p 19s 1234567z");
    let one_more = PartRule { from: set_of(&orphans), ..PartRule::new(1, [Single]) };
    FormRule::new(Form::ThirteenOrphans, [PartRule::new(1, [Tiles(orphans)]), one_more])
}

#[allow(dead_code, reason = "only build.rs uses it")]
pub fn knitted_straight() -> FormRule {
    let knitted = PartRule::new(1, [Tiles(tiles("147a 258b 369c"))]);
    FormRule::new(Form::KnittedStraight, [knitted, PartRule::new(1, MELD), PartRule::new(1, [Pair])])
}

#[allow(dead_code, reason = "only build.rs uses it")]
pub fn honours_and_knitted() -> FormRule {
    FormRule {
        from: set_of(&tiles("147a 258b 369c 1234567z")),
        copies: Some(1),
        ..FormRule::new(Form::HonoursAndKnitted, [PartRule::new(14, [Single])])
    }
}

/// The wins of the contest problem ZJOI2019.
pub fn of_the_contest() -> Vec<Variant> {
    [standard(4), seven_distinct_pairs()].iter().flat_map(|form| expand(form, ALL_KINDS)).collect()
}

/// Plain mpsz words. `build.rs` cannot use the crate's own parser.
pub fn tiles(text: &str) -> Vec<usize> {
    let of_word = |word: &str| {
        let (digits, letter) = word.split_at(word.len() - 1);
        let first =
            "mpsz".find(letter).map(|group| RANKS * group).or("abc".find(letter).map(first_of_letter));
        digits
            .bytes()
            .map(|digit| first.expect("a suit letter") + usize::from(digit - b'1'))
            .collect::<Vec<_>>()
    };
    text.split(' ').flat_map(of_word).collect()
}
