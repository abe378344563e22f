//! Whether a hand wins: one walk over the exact table.

use crate::{
    Form, Hand, Tile, TileSet,
    automaton::{SINK, START},
    model::{form::Forms, layout::COPIES},
};

impl Hand {
    /// Whether the hand is a win, for some choice of its wildcards.
    #[inline(always)]
    pub fn is_win(&self) -> bool {
        #[cfg(not(feature = "small"))]
        match crate::distance::wide::Aim::of(self.rules) {
            _ if self.wildcards > 0 => return { *self }.shanten() < 0,
            Some(aim) => return aim.is_win(&self.packed, self.size),
            None => {}
        }
        { *self }.is_win_by_exact_table()
    }

    /// The forms in which the hand wins.
    pub fn forms(&self) -> impl Iterator<Item = Form> + Clone + use<> {
        let forms = match self.wildcards {
            0 if self.is_win() => self.rules.wins.forms_of(&self.counts()),
            0 => Forms(0),
            _ => self.rules.forms().filter(|&form| self.shanten_of(form) == Some(-1)).collect(),
        };
        forms.iter()
    }

    /// With wildcards this is slower than `shanten`, but it keeps the distance tables out of firmware.
    fn is_win_by_exact_table(&self) -> bool {
        let wins_within = |kinds: u64| self.finishes(START, 0, self.wildcards, TileSet(kinds));
        self.size == self.win_size() && self.rules.usable_kinds(self.called_kinds()).any(wins_within)
    }

    /// Whether the kinds from `first` on lead from `state` to a win of `usable` tiles, with `wildcards` added.
    /// `Completions` makes the same search, but takes firmware past its budget for `is_win`.
    fn finishes(&self, mut state: u16, first: u8, wildcards: u8, usable: TileSet) -> bool {
        let automaton = self.rules.wins.automaton;
        for tile in (first.into()..).map_while(Tile::new) {
            let held = self.packed.copies(tile);
            let read = |added: u8| automaton.read_kind(state, tile.kind(), held + added);
            if wildcards > 0 && usable.contains(tile) {
                for added in 1..wildcards.min(COPIES - held - self.melds.copies(tile)) + 1 {
                    if read(added) != SINK
                        && self.finishes(read(added), tile.0 + 1, wildcards - added, usable)
                    {
                        return true;
                    }
                }
            }
            state = read(0);
            if state == SINK || held > 0 && !usable.contains(tile) {
                return false;
            }
        }
        wildcards == 0 && automaton.accepts(state)
    }
}
