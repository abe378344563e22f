//! The one place that chooses a path, by which tables the rules have.
//!
//! | The rules have | The nearest wins come from |
//! | --- | --- |
//! | one aim that covers all their wins | `wide` and `tally`, inlined |
//! | goals over distance tables | those two for the forms that they know, and `narrow` for the rest |
//! | neither | the kernel |
//!
//! The first two know neither that called melds use up copies, nor what a fifth copy of a held kind would do. So their
//! answer is *free*, and is then put right. Whatever cannot be put right quickly goes to the kernel.

use super::{
    Ask, Discards, Nearest, Position, general,
    tuned::{self, caps, caps::Doubts},
};
use crate::{
    kernel::Missing,
    model::{
        form::Forms,
        layout::{COPIES, MOST_TILES},
        wide::Aim,
    },
    tiles::{packed::Packed, tile_set::TileSet},
};

impl Position {
    /// The nearest wins of any form.
    #[inline(always)]
    pub fn nearest(&self, ask: Ask) -> Nearest {
        // Each call that is not inlined borrows a copy, `{ *self }`, so that the hand itself can stay in registers.
        let Some(aim) = self.rules.paths().aim else {
            return { *self }.nearest_within(Forms::ALL, ask, MOST_TILES);
        };
        let free = aim.nearest(&self.packed, self.size, ask);
        if self.rules.has_fifth_copy() {
            let may_want_a_fifth = ask == Ask::Useful && self.packed.has_four_of_a_kind();
            if may_want_a_fifth { { *self }.with_useful_fifths(free, Forms::ALL) } else { free }
        } else if self.melds.is_empty() {
            free
        } else {
            caps::prove(self, free, ask).unwrap_or_else(|doubts| { *self }.settled_by_aim(aim, doubts, ask))
        }
    }

    /// The nearest wins of `forms`. If they lack more than `most` tiles, the answer says only that.
    pub fn nearest_within(&self, forms: Forms, ask: Ask, most: u8) -> Nearest {
        let Ok(goals) = self.rules.distance_goals() else { return general::nearest(self, forms, ask, most) };
        let ask_free = |packed: &Packed, ask: Ask| tuned::free(self, packed, goals, forms, ask, most);
        let free = ask_free(&self.packed, ask);
        if free.missing > most {
            Nearest::NONE
        } else if self.rules.has_fifth_copy() {
            if ask == Ask::Useful { self.with_useful_fifths(free, forms) } else { free }
        } else if self.melds.is_empty() {
            free
        } else {
            let proof =
                if goals.are_all_wide { caps::prove(self, free, ask) } else { Err(Doubts::all(free)) };
            proof.unwrap_or_else(|doubts| {
                caps::settle(self, doubts, ask, ask_free).unwrap_or_else(|| self.past(free, forms, ask, most))
            })
        }
    }

    #[inline(never)]
    fn settled_by_aim(&self, aim: &Aim, doubts: Doubts, ask: Ask) -> Nearest {
        let settled = caps::settle(self, doubts, ask, |packed, ask| aim.nearest(packed, self.size, ask));
        settled.unwrap_or_else(|| self.past(doubts.free, Forms::ALL, ask, MOST_TILES))
    }

    /// The kernel's answer. That is seldom more than one tile past the free one, and a close bound prunes the search.
    fn past(&self, free: Nearest, forms: Forms, ask: Ask, most: u8) -> Nearest {
        match general::nearest(self, forms, ask, most.min(free.missing + 1)) {
            Nearest::NONE if most > free.missing + 1 => general::nearest(self, forms, ask, most),
            nearest => nearest,
        }
    }

    /// The tables read at most four copies, so the kernel says whether a fifth would be useful.
    #[inline(never)]
    fn with_useful_fifths(&self, mut free: Nearest, forms: Forms) -> Nearest {
        let held = self.packed.counts();
        for tile in TileSet::matching(&held, |copies| copies == COPIES && free.missing > 0) {
            let mut raised = held;
            raised[tile.kind()] += 1;
            let Missing(missing) = general::search(self, &raised, forms, Ask::Nothing, free.missing - 1);
            free.kinds |= u64::from(missing < free.missing) << tile.0;
        }
        free
    }

    /// Fills `found`, which must be empty, for a hand of 3n + 2.
    #[inline(always)]
    pub fn each_discard(&self, found: &mut Discards) {
        let is_plain = self.size == self.rules.set().size && !self.rules.has_fifth_copy();
        let aim = self.rules.paths().aim.filter(|_| is_plain);
        if aim.and_then(|aim| tuned::discards::each(aim, &self.packed, self.size, found)).is_none() {
            self.one_discard_at_a_time(found);
        }
    }

    #[inline(always)]
    pub fn is_win(&self) -> bool {
        match self.rules.paths().aim {
            Some(aim) if self.wildcards == 0 => aim.is_win(&self.packed, self.size),
            Some(_) => self.nearest(Ask::Nothing).missing == self.wildcards,
            None => { *self }.is_win_as(Forms::ALL),
        }
    }
}
