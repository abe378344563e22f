//! Whether a hand wins, how far it is from a win, and which tiles change that.

use super::Hand;
use crate::{
    inner::{Ask, Nearest},
    model::{COPIES, Form, Forms, MOST_TILES},
    tiles::{Error, Tile, TileSet},
};

impl Hand {
    /// Whether the hand is a win, for some choice of its wildcards.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn is_win(&self) -> bool {
        match self.plain_position() {
            Some(position) => position.is_win(),
            None => self.position().is_win(),
        }
    }

    /// The forms in which the hand wins.
    pub fn forms(&self) -> impl Iterator<Item = Form> + Clone + use<> {
        self.rules.forms_among(self.position().forms())
    }

    /// The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn shanten(&self) -> i8 {
        if let Some(position) = self.plain_position() {
            return shanten(0, position.nearest(Ask::Nothing));
        }
        let position = self.position();
        shanten(position.wildcards, position.nearest(Ask::Nothing))
    }

    /// The shanten towards one form, or `None` if the rules, the hand's size or its melds rule that form out.
    pub fn shanten_of(&self, form: Form) -> Option<i8> {
        let position = self.position();
        let own = self.rules.forms().find(|&own| own == form)?;
        let nearest = position.nearest_within(Forms::only(own.number()), Ask::Nothing, MOST_TILES);
        (nearest != Nearest::NONE).then(|| shanten(position.wildcards, nearest))
    }

    /// The kinds of which one more copy lowers the shanten: the waits, if the hand is ready.
    #[inline]
    pub fn useful(&self) -> TileSet {
        self.shanten_and_useful().1
    }

    /// The kinds of which one copy fewer leaves the hand as close to a win.
    #[inline]
    pub fn spare(&self) -> TileSet {
        TileSet(self.position().nearest(Ask::Spare).kinds)
    }

    /// [`Hand::shanten`] and [`Hand::useful`], for the price of the second.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn shanten_and_useful(&self) -> (i8, TileSet) {
        let position = self.position();
        let nearest = position.nearest(Ask::Useful);
        // A win by wildcards still lacks tiles, but none of them would bring it closer.
        match shanten(position.wildcards, nearest) {
            ..0 => (-1, TileSet(0)),
            shanten => (shanten, self.with_wild_kinds()(nearest.kinds)),
        }
    }

    /// Whether it is ready, and waits on a kind that its player has `discarded`. Under riichi it may then win only by
    /// self-draw. A discarded wild tile counts as its own kind.
    pub fn is_furiten(&self, discarded: TileSet) -> bool {
        let position = self.position();
        let nearest = position.nearest(Ask::Useful);
        shanten(position.wildcards, nearest) == 0 && self.size % 3 == 1 && nearest.kinds & discarded.0 != 0
    }

    /// Whether it is [furiten](Hand::is_furiten) once it has discarded `tile` too. Fails as [`Hand::discard`] does.
    pub fn is_furiten_after(&self, tile: Tile, discarded: TileSet) -> Result<bool, Error> {
        let mut after = *self;
        after.discard(tile).map(|()| after.is_furiten(TileSet(discarded.0 | tile.bit())))
    }

    /// Mends the useful kinds of its other tiles. Of the wild kinds, those are useful that have a copy outside the hand.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(super) fn with_wild_kinds(&self) -> impl Fn(u64) -> TileSet + use<> {
        let wild = self.rules.wild();
        let is_drawable = |&tile: &Tile| self.packed.copies(tile) + self.melds.copies(tile) < COPIES;
        let drawable: TileSet = wild.iter().filter(is_drawable).collect();
        move |useful| (TileSet(useful) - wild) | drawable
    }
}

#[cfg_attr(not(feature = "small"), inline(always))]
fn shanten(wildcards: u8, nearest: Nearest) -> i8 {
    (nearest.missing - wildcards) as i8 - 1
}
