//! Whether a hand wins: one walk over the exact table.

use crate::{Form, Hand, TileSet, completions::Completions, model::form::Forms};

impl Hand {
    /// Whether the hand is a win, for some choice of its wildcards.
    #[inline(always)]
    pub fn is_win(&self) -> bool {
        #[cfg(not(feature = "small"))]
        match crate::distance::wide::Aim::of(self.rules) {
            _ if self.wildcards > 0 => return self.shanten() < 0,
            Some(aim) => return aim.is_win(&self.packed, self.size),
            None => {}
        }
        self.is_win_by_exact_table()
    }

    /// The forms in which the hand wins.
    pub fn forms(&self) -> impl Iterator<Item = Form> + Clone + use<> {
        let forms: Forms = match self.wildcards {
            0 => self.exact_forms(),
            _ => self.rules.forms().filter(|&form| self.shanten_of(form) == Some(-1)).collect(),
        };
        forms.iter()
    }

    /// The search for wildcards is slower than `shanten`, but it keeps the distance tables out of firmware.
    fn is_win_by_exact_table(&self) -> bool {
        match self.wildcards {
            0 => self.exact_forms().len() > 0,
            _ => self.completions().next().is_some(),
        }
    }

    /// Each win that the wildcards can make.
    pub(crate) fn completions(&self) -> Completions {
        // A hand that is a tile short has no completion, and the search would take long to say so.
        let caps = if self.size == self.win_size() { self.caps() } else { [0; 34] };
        Completions::new(self.rules, self.counts(), caps, self.wildcards, self.called_kinds())
    }

    fn exact_forms(&self) -> Forms {
        let (table, counts) = (self.rules.wins, self.counts());
        let used = || TileSet(TileSet::matching(&counts, |copies| copies > 0).0 | self.called_kinds().0);
        let state = table.automaton.read_hand(&counts);
        if table.automaton.accepts(state) && self.rules.can_use(used()) {
            table.forms_at(state)
        } else {
            Forms(0)
        }
    }
}
