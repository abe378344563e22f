//! The tiles that a game is played with.

use super::{
    error::{Cause, Error},
    tile::{Counts, Tile},
};
use crate::model::layout::{ALL_KINDS, COPIES};

/// Four copies of each of some kinds.
#[derive(Clone, Copy)]
pub(crate) struct InPlay {
    pub kinds: u64,
    /// The rule set to name in an error.
    pub rules: &'static str,
}

impl InPlay {
    pub const ALL: InPlay = InPlay { kinds: ALL_KINDS, rules: "whole" };

    /// Checks that there are so many copies of `tile`.
    #[inline]
    pub fn check(self, tile: Tile, copies: usize) -> Result<(), Error> {
        match copies {
            1.. if self.kinds & tile.bit() == 0 => Err(Cause::NotInPlay { tile, rules: self.rules }.into()),
            _ if copies > COPIES.into() => Err(Cause::TooManyCopies { tile, copies }.into()),
            _ => Ok(()),
        }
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
