//! The tuned paths to the nearest wins.
//!
//! `narrow` reads the distance tables of any form. `wide` and `tally` are faster still, for the forms that match
//! what their tables were made from, and `discards` ranks all the discards of such a hand at once. None of them
//! knows that called melds use up copies: `caps` sees to that.

pub(crate) mod caps;
pub(crate) mod discards;
mod narrow;
mod tally;
pub(crate) mod wide;

use super::{Ask, Nearest, Position};
use crate::{
    model::{costs::NEVER, form::Forms, goal::Goal, layout::SUITS, triple::WIDE_SIZE},
    tiles::packed::Packed,
};
use wide::Aim;

/// The nearest wins of `forms` for `hand` with these tiles, if each kind had four copies to draw on.
pub fn ignoring_caps(hand: &Position, packed: &Packed, goals: &[Goal], forms: Forms, ask: Ask) -> Nearest {
    let (set, size) = (hand.rules.set(), hand.win_size());
    let mut nearest = Nearest::NONE;
    let uses_wide = size <= WIDE_SIZE && forms.meets(set.wide.standard);
    if uses_wide {
        // A win out of some kinds lacks at least the tiles that the hand has too few of them. The best bound goes first.
        let mut bounds = [(NEVER, 0); SUITS];
        for (bound, kinds) in bounds.iter_mut().zip(hand.rules.usable_kinds(hand.melds.kinds())) {
            *bound = (if set.has_void { size.saturating_sub(packed.only(kinds).tiles()) } else { 0 }, kinds);
        }
        let first = (0..SUITS).min_by_key(|&at| bounds[at].0).unwrap_or(0);
        bounds.swap(0, first);
        for (least, kinds) in bounds {
            if let Some(aim) =
                (kinds != 0 && least <= nearest.missing).then(|| Aim::new(set, forms, kinds)).flatten()
            {
                nearest = nearest.or(aim.nearest_of_any(packed, size, ask));
            }
        }
        if goals.iter().rev().all(|goal| goal.is_wide) {
            return nearest;
        }
    }
    let is_left = |goal: &Goal| forms.contains(goal.form) && !(uses_wide && goal.is_wide);
    let goals = hand.rules.open_goals(goals, size, &hand.melds).filter(is_left);
    narrow::nearest(&packed.counts(), goals, ask, nearest)
}
