//! The one place that chooses between the general path and the tuned ones. With `small` there is no choice.

use super::{Ask, Discards, Nearest, Position, Without, general};
use crate::{model::form::Forms, tiles::tile_set::TileSet};
#[cfg(not(feature = "small"))]
use {
    super::tuned::{
        self,
        caps::{self, Doubts},
        wide::Aim,
    },
    crate::model::triple::WIDE_SIZE,
};

impl Position {
    /// The nearest wins of any form.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn nearest(&self, ask: Ask) -> Nearest {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = Aim::of(self.rules) {
            let nearest = aim.nearest(&self.packed, self.size, ask);
            if self.melds.is_empty() {
                return nearest;
            }
            return match caps::prove(self, nearest, ask) {
                Ok(nearest) => nearest,
                Err(doubts) => { *self }.within_caps(aim, doubts, ask),
            };
        }
        // Lending a copy lets the hand itself stay in registers.
        { *self }.nearest_of(Forms::ALL, ask)
    }

    #[cfg(not(feature = "small"))]
    #[inline(never)]
    fn within_caps(&self, aim: &Aim, doubts: Doubts, ask: Ask) -> Nearest {
        let ignoring_caps = |packed: &_, ask| aim.nearest(packed, self.size, ask);
        caps::settle(self, doubts, ask, ignoring_caps)
            .unwrap_or_else(|| self.beyond(doubts.free.missing, Forms::ALL, ask))
    }

    pub fn nearest_of(&self, forms: Forms, ask: Ask) -> Nearest {
        #[cfg(not(feature = "small"))]
        if let Ok(goals) = self.rules.distance_goals() {
            let ignoring_caps = |packed: &_, ask| tuned::ignoring_caps(self, packed, goals, forms, ask);
            let free = ignoring_caps(&self.packed, ask);
            if self.melds.is_empty() || free == Nearest::NONE {
                return free;
            }
            let is_plain = self.rules.own().is_none()
                && self.rules.set().size == WIDE_SIZE
                && goals.iter().all(|goal| goal.is_wide);
            let proof = if is_plain { caps::prove(self, free, ask) } else { Err(Doubts::all(free)) };
            let settled = proof.map_or_else(|doubts| caps::settle(self, doubts, ask, ignoring_caps), Some);
            return settled.unwrap_or_else(|| self.beyond(free.missing, forms, ask));
        }
        self.beyond(self.wildcards + 2, forms, ask)
    }

    /// The general path, which is much faster if it may stop one tile past a good `guess` at what is missing.
    fn beyond(&self, guess: u8, forms: Forms, ask: Ask) -> Nearest {
        match general::nearest(self, forms, ask, guess + 1) {
            Nearest::NONE => general::nearest(self, forms, ask, self.win_size()),
            nearest => nearest,
        }
    }

    /// Fills `found`, which must be empty, for a hand of 3n + 2.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn each_discard(&self, found: &mut Discards) {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = Aim::of(self.rules).filter(|_| self.size == self.rules.set().size) {
            if tuned::discards::each(aim, &self.packed, found).is_some() {
                return;
            }
        }
        self.one_discard_at_a_time(found);
    }

    #[inline(never)]
    fn one_discard_at_a_time(&self, found: &mut Discards) {
        for (tile, without) in TileSet::present(&self.packed.counts()).iter().zip(&mut found.each) {
            let mut rest = Position { size: self.size - 1, ..*self };
            rest.packed.add(tile, -1);
            let Nearest { missing, kinds } = rest.nearest(Ask::Useful);
            *without = Without { tile, missing, kinds };
            found.count += 1;
        }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn is_win(&self) -> bool {
        #[cfg(not(feature = "small"))]
        match Aim::of(self.rules) {
            Some(aim) if self.wildcards == 0 => return aim.is_win(&self.packed, self.size),
            _ if self.wildcards > 0 && !self.rules.has_fifth_copy() => {
                return self.nearest(Ask::Nothing).missing == self.wildcards;
            }
            _ => {}
        }
        { *self }.is_win_by_exact_table()
    }

    fn is_win_by_exact_table(&self) -> bool {
        match self.wildcards {
            0 => general::forms(self) != Forms::NONE,
            wildcards => general::nearest(self, Forms::ALL, Ask::Nothing, wildcards) != Nearest::NONE,
        }
    }

    /// The forms in which it wins.
    pub fn forms(&self) -> Forms {
        let wins_as = |&form: &_| self.nearest_of(Forms::only(form), Ask::Nothing).missing == self.wildcards;
        match self.wildcards {
            _ if !self.is_win() => Forms::NONE,
            0 => general::forms(self),
            _ => self.rules.forms().filter(wins_as).collect(),
        }
    }
}
