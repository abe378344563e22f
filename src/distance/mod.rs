//! How far a hand is from a win, and which tiles change that.
//!
//! `narrow` states the answer over the distance tables. `wide` and `tally` give the same answer faster for the
//! common forms. `capped` takes over when called melds have used up copies that the nearest wins need.

mod capped;
mod narrow;
#[cfg(not(feature = "small"))]
mod tally;
#[cfg(not(feature = "small"))]
pub(crate) mod wide;

use crate::{
    Counts, Form, Hand, TileSet,
    model::{costs::NEVER, form::Forms},
    packed::Packed,
};

/// Which kinds to find beside the distance.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ask {
    Nothing,
    /// Those of which some nearest win has more copies than the hand.
    Useful,
    /// Those of which some nearest win has fewer.
    Spare,
}

/// The nearest wins: how many tiles the hand lacks for them, and the kinds that were asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nearest {
    missing: u8,
    kinds: u64,
}

impl Nearest {
    const NONE: Nearest = Nearest { missing: NEVER, kinds: 0 };

    /// The nearer of two, or both if they tie.
    #[inline]
    fn or(self, other: Nearest) -> Nearest {
        let missing = self.missing.min(other.missing);
        let kinds_of = |side: Nearest| if side.missing == missing { side.kinds } else { 0 };
        Nearest { missing, kinds: kinds_of(self) | kinds_of(other) }
    }
}

impl Hand {
    /// The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
    #[inline(always)]
    pub fn shanten(&self) -> i8 {
        self.shanten_at(self.nearest(Ask::Nothing))
    }

    /// The shanten towards one form, or `None` if the rules or the hand's size rule that form out.
    pub fn shanten_of(&self, form: Form) -> Option<i8> {
        let nearest = self.nearest_of(Forms(self.rules.set().forms.0 & Forms::of(&[form]).0), Ask::Nothing);
        (nearest.missing != NEVER).then(|| self.shanten_at(nearest))
    }

    /// The kinds of which one more copy lowers the shanten: the waits, if the hand is ready.
    #[inline]
    pub fn useful(&self) -> TileSet {
        self.shanten_and_useful().1
    }

    /// The kinds of which one copy fewer leaves the hand as close to a win.
    #[inline]
    pub fn spare(&self) -> TileSet {
        TileSet(self.nearest(Ask::Spare).kinds)
    }

    #[inline(always)]
    pub(crate) fn shanten_and_useful(&self) -> (i8, TileSet) {
        let nearest = self.nearest(Ask::Useful);
        let shanten = self.shanten_at(nearest);
        // A win by wildcards still lacks tiles, but none of them would bring it closer.
        (shanten, TileSet(if shanten < 0 { 0 } else { nearest.kinds }))
    }

    #[inline(always)]
    fn shanten_at(&self, nearest: Nearest) -> i8 {
        (nearest.missing - self.wildcards) as i8 - 1
    }

    #[inline(always)]
    fn nearest(&self, ask: Ask) -> Nearest {
        #[cfg(not(feature = "small"))]
        if let Some(aim) = wide::Aim::of(self.rules).filter(|_| self.melds.is_empty()) {
            return aim.nearest(&self.packed, self.size, ask);
        }
        // Lending a copy lets the hand itself stay in registers.
        { *self }.nearest_of(self.rules.set().forms, ask)
    }

    fn nearest_of(&self, forms: Forms, ask: Ask) -> Nearest {
        let (size, called) = (self.win_size(), self.called_kinds());
        let for_kinds = |kinds: u64| {
            let nearest = ignoring_melds(&self.packed, forms, size, kinds, ask);
            if called.is_empty() || nearest.missing == NEVER {
                return nearest;
            }
            let caps = self.caps();
            if ask == Ask::Nothing && reaches_a_win(self.packed, &caps, forms, size, kinds) {
                return nearest;
            }
            // A nearest win passes a cap exactly when each copy up to that one brings the hand a step closer.
            let passes_cap = called.iter().any(|tile| {
                let (mut raised, added) = (self.packed, caps[tile.kind()] + 1 - self.packed.copies(tile));
                raised.add(tile, added as i8);
                added <= nearest.missing
                    && ignoring_melds(&raised, forms, size, kinds, Ask::Nothing).missing + added
                        == nearest.missing
            });
            if passes_cap { capped::nearest(&self.counts(), &caps, forms, size, kinds, ask) } else { nearest }
        };
        self.rules.usable_kinds(called).map(for_kinds).fold(Nearest::NONE, Nearest::or)
    }
}

/// The nearest wins of `size` tiles out of `kinds`, with four copies of each to draw on.
fn ignoring_melds(packed: &Packed, forms: Forms, size: u8, kinds: u64, ask: Ask) -> Nearest {
    #[cfg(not(feature = "small"))]
    let (nearest, forms) = wide::take_what_it_can(packed, forms, size, kinds, ask);
    #[cfg(feature = "small")]
    let nearest = Nearest::NONE;
    if forms.len() == 0 {
        nearest
    } else {
        narrow::nearest(&packed.counts(), forms, size, kinds, ask, nearest)
    }
}

/// Whether adding useful tiles one by one gets to a win within `caps`. If so, the caps cost nothing.
fn reaches_a_win(mut hand: Packed, caps: &Counts, forms: Forms, size: u8, kinds: u64) -> bool {
    loop {
        let nearest = ignoring_melds(&hand, forms, size, kinds, Ask::Useful);
        let roomiest =
            TileSet(nearest.kinds).iter().max_by_key(|&tile| caps[tile.kind()] - hand.copies(tile));
        match roomiest.filter(|&tile| hand.copies(tile) < caps[tile.kind()]) {
            Some(tile) if nearest.missing > 1 => hand.add(tile, 1),
            last => return last.is_some() || nearest.missing == 0,
        }
    }
}
