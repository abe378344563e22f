//! The one place that chooses between the general path and the tuned ones. With `small` there is no choice.

#[cfg(not(feature = "small"))]
use super::tuned::{self, wide::Aim};
use super::{Ask, Nearest, Position, general};
use crate::{
    model::form::Forms,
    tiles::{tile::Tile, tile_set::TileSet},
};

impl Position {
    /// The nearest wins of any form.
    #[inline(always)]
    pub fn nearest(&self, ask: Ask) -> Nearest {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = Aim::of(self.rules) {
            let nearest = aim.nearest(&self.packed, self.size, ask);
            if self.melds.is_empty() || tuned::caps::cannot_matter(self, nearest, ask) {
                return nearest;
            }
            return { *self }.within_caps(aim, nearest, ask);
        }
        // Lending a copy lets the hand itself stay in registers.
        { *self }.nearest_of(Forms::ALL, ask)
    }

    #[cfg(not(feature = "small"))]
    #[inline(never)]
    fn within_caps(&self, aim: &Aim, free: Nearest, ask: Ask) -> Nearest {
        let ignoring_caps = |packed: &_, ask| aim.nearest(packed, self.size, ask);
        tuned::caps::settle(self, free, ask, ignoring_caps)
            .unwrap_or_else(|| self.beyond(free.missing, Forms::ALL, ask))
    }

    pub fn nearest_of(&self, forms: Forms, ask: Ask) -> Nearest {
        #[cfg(not(feature = "small"))]
        if let Ok(goals) = self.rules.distance_goals() {
            let ignoring_caps = |packed: &_, ask| tuned::ignoring_caps(self, packed, goals, forms, ask);
            let free = ignoring_caps(&self.packed, ask);
            if self.melds.is_empty() || free == Nearest::NONE {
                return free;
            }
            return tuned::caps::settle(self, free, ask, ignoring_caps)
                .unwrap_or_else(|| self.beyond(free.missing, forms, ask));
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

    /// Gives `visit` each kind that is held, in order, with the nearest wins and the useful kinds once it is discarded.
    #[inline]
    pub fn each_discard(&self, mut visit: impl FnMut(Tile, Nearest)) {
        let without = |tile| {
            let mut rest = Position { size: self.size - 1, ..*self };
            rest.packed.add(tile, -1);
            rest
        };
        #[cfg(not(feature = "small"))]
        if let Some(aim) = Aim::of(self.rules) {
            let called = self.melds.kinds().0;
            return aim.each_discard(&self.packed, self.size - 1, |tile, nearest| {
                match nearest.kinds & called {
                    0 => visit(tile, nearest),
                    _ => visit(tile, without(tile).within_caps(aim, nearest, Ask::Useful)),
                }
            });
        }
        for tile in TileSet::present(&self.packed.counts()) {
            visit(tile, without(tile).nearest_of(Forms::ALL, Ask::Useful));
        }
    }

    #[inline(always)]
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
