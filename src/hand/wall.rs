//! The tiles that a player has not seen.

use super::Hand;
use crate::{
    model::KINDS,
    rules::Rules,
    tiles::{Cause, Counts, Error, Tile, TileSet},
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
        *live = live.checked_sub(1).ok_or(Cause::NoCopyLeft.error())?;
        Ok(())
    }

    /// The live copies of `tile`.
    pub fn live(&self, tile: Tile) -> usize {
        self.0[tile.kind()].into()
    }

    /// The live copies of all of `tiles`.
    #[inline]
    pub fn live_among(&self, tiles: TileSet) -> usize {
        // The last word starts early so as to end with the wall, and drops the two kinds that it repeats.
        let word = |first: usize| self.0[first..].first_chunk().map_or(0, |&bytes| u64::from_be_bytes(bytes));
        let last = sum_of_seven(tiles.0 >> 28, word(KINDS - 8) << 16);
        let sums = [0, 7, 14, 21]
            .iter()
            .fold(last, |sums, &first| sums + sum_of_seven(tiles.0 >> first, word(first)));
        (sums >> 56) as usize
    }

    /// How many tiles it has.
    pub fn size(&self) -> usize {
        self.0.iter().map(|&copies| usize::from(copies)).sum()
    }
}

/// A word whose top byte is the live copies of those of seven kinds that are among the low bits of `kinds`. `live` has a
/// byte for each, the first kind on top. No byte carries, even when five such words are added: a wall has 136 tiles.
#[inline]
fn sum_of_seven(kinds: u64, live: u64) -> u64 {
    // Times this, seven bits are repeated every seven bits, which brings bit `i` to the bottom of byte `i`.
    const REPEAT: u64 = 0x0408_1020_4081;
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    let chosen = ((kinds & 0x7f) * REPEAT) & LOW_BITS;
    // The top byte of a product pairs byte `i` from the bottom of one word with byte `i` from the top of the other.
    chosen.wrapping_mul(live)
}

impl Hand {
    /// What is left to draw once the `seen` tiles are out of play.
    ///
    /// Fails if a seen tile is not in play, or is a fifth copy.
    pub fn wall(&self, seen: &Counts) -> Result<Wall, Error> {
        self.rules.in_play().unseen(&self.all_counts(), seen).map(Wall)
    }
}

#[test]
fn the_products_add_up_the_live_copies() {
    for wall in [Wall([4; KINDS]), Wall(core::array::from_fn(|kind| (kind * kind % 7 % 5) as u8))] {
        let scattered = (0..2000u64).map(|seed| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20);
        for tiles in scattered.chain([u64::MAX]).map(TileSet::from_bits) {
            assert_eq!(wall.live_among(tiles), tiles.iter().map(|tile| wall.live(tile)).sum::<usize>());
        }
    }
}
