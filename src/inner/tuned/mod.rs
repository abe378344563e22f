//! The tuned path to the nearest wins, for the forms that match what its tables were made from. Tests hold it to
//! the kernel.
//!
//! `wide` reads melds and a pair, and `tally` the forms of seven pairs and of orphans. `discards` ranks all the discards
//! of a closed hand at once, and `crowds` spares most open hands any further check.

pub mod crowds;
pub mod discards;
mod gains;
mod tally;
mod wide;

use super::{Ask, Nearest, Position};
use crate::{
    kernel::{Groups, MOST_TILES, NEVER},
    model::{Aim, SUITS},
    tiles::Packed,
};

/// The free answer for one aim, or for one for each void suit. `groups` has the same tiles as `held`.
#[inline(always)]
pub fn nearest(hand: &Position, held: &Packed, groups: &Groups, aims: &[Aim], ask: Ask) -> Nearest {
    match aims {
        [aim] => of_one(aim, held, hand.size, ask),
        _ => of_any_void(hand, held, groups, aims, ask),
    }
}

/// Apart, so that rules with one aim do not pay for its registers.
#[inline(never)]
fn of_any_void(hand: &Position, held: &Packed, groups: &Groups, aims: &[Aim], ask: Ask) -> Nearest {
    // A win lacks at least the tiles that the hand has too few outside its void suit. The least such bound goes first.
    let (in_group, may_lack) = (groups.map(|counts| counts.iter().sum::<u8>()), hand.may_lack());
    let least = |suit: usize| match aims[suit].void & may_lack {
        0 => NEVER,
        _ => (hand.win_size() + in_group[suit]).saturating_sub(in_group.iter().sum()),
    };
    let (bounds, mut nearest) = ([least(0), least(1), least(2)], Nearest::NONE);
    let first = (0..SUITS).min_by_key(|&suit| bounds[suit]).unwrap_or(0);
    for suit in (first..first + SUITS).map(|suit| suit % SUITS) {
        // A tie matters only for its kinds.
        if bounds[suit].saturating_add(u8::from(ask == Ask::Nothing)) <= nearest.missing.min(MOST_TILES + 1) {
            let found = of_one(&aims[suit], &held.only(aims[suit].kinds), hand.size, ask);
            let left_out = if ask == Ask::Spare { tally::held(held) & aims[suit].void } else { 0 };
            nearest = nearest.or(Nearest { kinds: found.kinds | left_out, ..found });
        }
    }
    nearest
}

/// The distance alone has a copy of its own, which keeps nothing for the kinds to come.
#[inline(never)]
fn of_one(aim: &Aim, held: &Packed, size: u8, ask: Ask) -> Nearest {
    if ask == Ask::Nothing { aim.nearest(held, size, Ask::Nothing) } else { aim.nearest(held, size, ask) }
}
