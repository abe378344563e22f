//! The one place that chooses a path to the nearest wins, by which tables the rules have.
//!
//! | The rules have | The path |
//! | --- | --- |
//! | an aim, which covers all their wins | `tuned` |
//! | distance tables | the kernel's walk, after `tuned` has taken any forms that it knows |
//! | neither, as with `small` | the kernel's slow walk |
//!
//! The first two read at most four copies, and do not know that called melds use any up. So their answer is *free*.
//! Where that may matter, `caps` confirms it, or else the slow walk answers.

#[cfg(not(feature = "small"))]
use super::tuned;
use super::{Ask, Discards, Nearest, Position, caps, general};
use crate::{
    model::{Forms, Goals, MOST_TILES},
    tiles::Packed,
};

impl Position {
    /// The nearest wins of any form.
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline)]
    pub fn nearest(&self, ask: Ask) -> Nearest {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = self.rules.paths().aim {
            return self.nearest_by(aim, ask);
        }
        self.apart().nearest_within(Forms::ALL, ask, MOST_TILES)
    }

    #[cfg(not(feature = "small"))]
    #[inline(always)]
    fn nearest_by(&self, aim: &crate::model::Aim, ask: Ask) -> Nearest {
        let free = if ask == Ask::Nothing && !self.melds.is_empty() {
            // Beside a meld no hand is larger, and a compiler that is told so leaves out the tallies.
            aim.nearest(&self.packed, self.size.min(crate::model::WIDE_SIZE - 3), ask)
        } else {
            aim.nearest(&self.packed, self.size, ask)
        };
        if self.is_free(ask) || ask != Ask::Useful && !tuned::crowds::any(&self.packed, self.melds) {
            return free;
        }
        let hand = self.apart();
        hand.corrected(free, Forms::ALL, ask, MOST_TILES, |held, ask| aim.nearest(held, hand.size, ask))
    }

    /// The nearest wins of `forms`. If they lack more than `most` tiles, the answer says only that.
    #[cfg_attr(feature = "small", inline)]
    pub fn nearest_within(&self, forms: Forms, ask: Ask, most: u8) -> Nearest {
        let Some(goals) = self.rules.walked_goals() else {
            return general::slow_walk(self, forms, ask, most);
        };
        let ask_free = |held: &Packed, ask| self.free(held, goals, forms, ask, most);
        let free = ask_free(&self.packed, ask);
        if self.is_free(ask) || free.missing > most {
            free
        } else {
            self.corrected(free, forms, ask, most, ask_free)
        }
    }

    /// The free answer, if the hand held `held`.
    #[inline(always)]
    fn free(&self, held: &Packed, goals: &Goals, forms: Forms, ask: Ask, most: u8) -> Nearest {
        // The walk reads these as vectors, which is slow if they have only just been written.
        let groups = held.groups();
        #[cfg(not(feature = "small"))]
        if forms == Forms::ALL && self.size <= crate::model::WIDE_SIZE && !goals.aims.is_empty() {
            let tuned = tuned::nearest(self, held, &groups, goals.aims, ask);
            if goals.other_forms == Forms::NONE {
                return tuned;
            }
            // A tie matters only for its kinds.
            let most = most.min(tuned.missing.saturating_sub(u8::from(ask == Ask::Nothing)));
            return tuned.or(general::walk(self, &groups, goals, goals.other_forms, ask, most));
        }
        general::walk(self, &groups, goals, forms, ask, most)
    }

    /// Whether the free answer is plainly the true one.
    #[inline(always)]
    fn is_free(&self, ask: Ask) -> bool {
        if self.rules.has_fifth_copy() {
            ask != Ask::Useful || !self.packed.has_four_of_a_kind()
        } else {
            self.melds.is_empty()
        }
    }

    #[inline(never)]
    fn corrected(
        &self,
        free: Nearest,
        forms: Forms,
        ask: Ask,
        most: u8,
        ask_free: impl Fn(&Packed, Ask) -> Nearest,
    ) -> Nearest {
        if self.rules.has_fifth_copy() {
            return Nearest {
                kinds: free.kinds | general::useful_fifths(self, forms, free.missing).0,
                ..free
            };
        }
        caps::confirm(self, free, ask, ask_free).unwrap_or_else(|| {
            // The truth is seldom more than one tile farther, and a close bound prunes the slow walk.
            match general::slow_walk(self, forms, ask, most.min(free.missing + 1)) {
                Nearest::NONE if most > free.missing + 1 => general::slow_walk(self, forms, ask, most),
                nearest => nearest,
            }
        })
    }

    /// Fills `found`, which must be empty, for a hand of 3n + 2.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn each_discard(&self, found: &mut Discards) {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = self.rules.paths().aim {
            if self.rules.has_fifth_copy() || !tuned::discards::each(aim, &{ self.packed }, self.size, found)
            {
                // By the aim itself, so that constant rules link no distance table.
                self.apart().one_discard_at_a_time(found, |rest| rest.nearest_by(aim, Ask::Useful));
            }
            return;
        }
        self.apart().each_discard_in_turn(found);
    }

    /// The same, with none of the tables that are only for discards.
    #[inline]
    pub fn each_discard_in_turn(&self, found: &mut Discards) {
        self.one_discard_at_a_time(found, |rest| rest.nearest(Ask::Useful));
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn is_win(&self) -> bool {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = self.rules.paths().aim {
            return match self.wildcards {
                0 => aim.is_win(&self.packed, self.size),
                wildcards => self.nearest(Ask::Nothing).missing == wildcards,
            };
        }
        self.apart().is_win_as(Forms::ALL)
    }

    /// A copy for a call that is not inlined to borrow, so that the hand itself can stay in registers.
    #[cfg(not(feature = "small"))]
    #[inline(always)]
    fn apart(&self) -> Position {
        *self
    }

    /// In firmware the copy would only take flash.
    #[cfg(feature = "small")]
    fn apart(&self) -> &Position {
        self
    }
}
