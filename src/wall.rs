//! The tiles that a player has not seen.

use crate::{Counts, Error, Hand, Tile, TileSet};

/// The copies that are still live after a hand, its melds and the seen tiles. [`Hand::wall`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall(pub(crate) Counts);

impl Wall {
    /// The live copies of `tile`.
    pub fn live(&self, tile: Tile) -> usize {
        self.0[tile.kind()].into()
    }

    /// The live copies of all of `tiles`.
    pub fn live_among(&self, tiles: TileSet) -> usize {
        tiles.iter().map(|tile| self.live(tile)).sum()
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
        self.rules.unseen(&self.all_counts(), seen).map(Wall)
    }
}
