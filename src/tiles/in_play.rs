//! The tiles that a game is played with.

use super::{Cause, Counts, Error, Meld, Tile, TileSet};
use crate::{
    kernel::{MeldShape, class_of},
    model::{ALL_KINDS, COPIES},
};

/// Four copies of each of some kinds.
#[derive(Clone, Copy)]
pub(crate) struct InPlay {
    pub kinds: u64,
    /// The rule set to name in an error.
    pub rules: &'static str,
    /// The melds that a hand may have.
    pub melds: &'static [MeldShape],
}

impl InPlay {
    pub const ALL: InPlay = InPlay { kinds: ALL_KINDS, rules: "whole", melds: &[] };

    /// Checks that there are so many copies of `tile`.
    #[inline]
    pub fn check(self, tile: Tile, copies: usize) -> Result<(), Error> {
        let cause = match copies {
            1.. if self.kinds & tile.bit() == 0 => Cause::NotInPlay,
            0..=4 => return Ok(()),
            5 => Cause::FiveCopies,
            _ => Cause::TooManyCopies,
        };
        Err(cause.with([tile.kind(), copies]).named(self.rules))
    }

    /// Checks that these kinds can be the wild ones.
    pub fn check_wild(self, kinds: TileSet) -> Result<(), Error> {
        kinds.iter().try_for_each(|tile| self.check(tile, 1))?;
        if kinds.len() <= 2 { Ok(()) } else { Err(Cause::TooManyWildKinds.error()) }
    }

    /// Whether a hand may have `meld`.
    pub fn has_meld(self, meld: Meld) -> bool {
        class_of(self.melds, meld.three(), meld.is_concealed()).is_some()
    }

    pub fn all(self) -> Counts {
        core::array::from_fn(|kind| COPIES * (self.kinds >> kind & 1) as u8)
    }

    /// The copies of each kind that are in neither `taken` nor `seen`.
    pub fn unseen(self, taken: &Counts, seen: &Counts) -> Result<Counts, Error> {
        let mut unseen = self.all();
        for (tile, unseen) in Tile::all().zip(&mut unseen) {
            let copies = usize::from(taken[tile.kind()]) + usize::from(seen[tile.kind()]);
            self.check(tile, copies)?;
            *unseen -= copies as u8;
        }
        Ok(unseen)
    }
}
