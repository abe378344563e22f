//! The tiles that a player has not seen.

use super::Hand;
use crate::{
    model::layout::KINDS,
    rules::Rules,
    tiles::{
        error::{Error, ErrorKind},
        tile::{Counts, Tile},
        tile_set::TileSet,
    },
};

/// The copies that are still live after a hand, its melds and the seen tiles. [`Hand::wall`] makes one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall(pub(crate) Counts);

impl Wall {
    /// What is left once the `visible` tiles are out: all that the player can see, its own hand and melds included.
    ///
    /// Fails if a visible tile is not in play, or is a fifth copy.
    pub fn new(rules: Rules, visible: &Counts) -> Result<Wall, Error> {
        rules.in_play().unseen(visible, &[0; KINDS]).map(Wall)
    }

    /// Takes out a tile that has come into view. Fails, and changes nothing, if no copy of it is live.
    pub fn remove(&mut self, tile: Tile) -> Result<(), Error> {
        let live = &mut self.0[tile.kind()];
        *live = live
            .checked_sub(1)
            .ok_or(ErrorKind::TooManyCopies.because("no copy of that tile is left in the wall"))?;
        Ok(())
    }

    /// The live copies of `tile`.
    pub fn live(&self, tile: Tile) -> usize {
        self.0[tile.kind()].into()
    }

    /// The live copies of all of `tiles`.
    #[inline]
    pub fn live_among(&self, tiles: TileSet) -> usize {
        // Seven kinds at a time, with no branch. One product gives each of their bits a byte. The next, with the live
        // copies in reverse, has the sum in its top byte.
        let seven = |first: usize, live: u64| {
            (((tiles.0 >> first & 0x7f) * 0x0408_1020_4081) & (u64::MAX / 0xff)).wrapping_mul(live)
        };
        let word = |first: usize| self.0[first..].first_chunk().map_or(0, |&bytes| u64::from_be_bytes(bytes));
        let sum = [0, 7, 14, 21].iter().fold(seven(28, word(26) << 16), |sum, &at| sum + seven(at, word(at)));
        (sum >> 56) as usize
    }

    /// How many tiles it has.
    pub fn size(&self) -> usize {
        self.0.iter().map(|&copies| usize::from(copies)).sum()
    }
}

impl Hand {
    /// What is left to draw once the `seen` tiles are out of play.
    ///
    /// Fails if a seen tile is not in play, or is a fifth copy.
    pub fn wall(&self, seen: &Counts) -> Result<Wall, Error> {
        self.rules.in_play().unseen(&self.all_counts(), seen).map(Wall)
    }
}
