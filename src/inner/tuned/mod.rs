//! The tuned paths to the nearest wins. Tests hold each to the kernel.
//!
//! `narrow` reads the distance tables of any form. `wide` and `tally` are faster still, for the forms that match
//! what their tables were made from, and `discards` ranks all the discards of such a hand at once. None of them
//! knows that called melds use up copies: `caps` sees to that.

pub(crate) mod caps;
pub(crate) mod discards;
mod narrow;
mod tally;
mod wide;

use super::{Ask, Nearest, Position};
use crate::{
    kernel::NEVER,
    model::{
        form::Forms,
        goal::{Goal, Goals},
        layout::SUITS,
        wide::{Aim, WIDE_SIZE},
    },
    tiles::packed::Packed,
};

/// The nearest wins of `forms` for `hand` with these tiles, if its melds used up no copies. An answer past `most` may
/// be too far.
pub fn free(hand: &Position, packed: &Packed, goals: &Goals, forms: Forms, ask: Ask, most: u8) -> Nearest {
    let uses_aims = forms == Forms::ALL && hand.win_size() <= WIDE_SIZE && !goals.aims.is_empty();
    let nearest = if uses_aims { by_aims(hand, packed, goals.aims, ask, most) } else { Nearest::NONE };
    if uses_aims && goals.are_all_wide {
        return nearest;
    }
    let is_left = |goal: &&Goal| forms.contains(goal.form) && !(uses_aims && goal.is_wide);
    narrow::nearest(packed, hand.goals(goals).filter(is_left), ask, nearest, most)
}

fn by_aims(hand: &Position, packed: &Packed, aims: &[Aim], ask: Ask, most: u8) -> Nearest {
    if let [aim] = aims {
        return aim.nearest_of_any(packed, hand.size, ask);
    }
    // A win lacks at least the tiles that the hand has too few of its kinds. The best such bound goes first.
    let (mut bounds, called) = ([(NEVER, 0); SUITS], hand.melds.kinds().0);
    for (index, aim) in aims.iter().enumerate().filter(|(_, aim)| hand.rules.may_lack(aim.void, called)) {
        bounds[index] = (hand.win_size().saturating_sub(packed.only(aim.kinds).tiles()), index);
    }
    let first = (0..SUITS).min_by_key(|&index| bounds[index].0).unwrap_or(0);
    bounds.swap(0, first);
    let mut nearest = Nearest::NONE;
    for (least, index) in bounds {
        if least <= nearest.missing.min(most) {
            nearest = nearest.or(aims[index].nearest_of_any(packed, hand.size, ask));
        }
    }
    nearest
}
