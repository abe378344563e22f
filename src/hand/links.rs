//! How well a held tile is connected to the rest of its hand. The groups come from the description of the rules.

use alloc::vec::Vec;

use super::{Hand, Wall};
use crate::tiles::{
    tile::{Counts, Tile},
    tile_set::TileSet,
};

/// About how many tiles a player sees for each one that comes as wished. So a group counts that much less for each tile
/// that it lacks, and that much more for each live copy of it.
const DRAWS_PER_WISH: u32 = 16;
/// A group that lacks more counts for nothing.
const MOST_MISSING: u32 = 3;

/// The groups of two tiles or more that a hand has places for: their offsets, and the kinds that may come first.
pub(crate) struct Links {
    shapes: Vec<(&'static [u8], u64)>,
    usable: u64,
}

impl Links {
    pub fn of(hand: &Hand) -> Links {
        let mut shapes: Vec<(&[u8], u64)> = Vec::new();
        for (variant, places) in hand.position().open_variants() {
            let open = variant.parts.iter().zip(places).filter(|&(_, &places)| places > 0);
            for shape in open.flat_map(|(shapes, _)| *shapes).filter(|shape| shape.offsets.len() > 1) {
                match shapes.iter_mut().find(|known| known.0 == shape.offsets) {
                    Some(known) => known.1 |= shape.firsts,
                    None => shapes.push((shape.offsets, shape.firsts)),
                }
            }
        }
        Links { shapes, usable: hand.rules.kinds().0 & !hand.rules.void_kinds() }
    }

    /// Adds up the groups that `tile` could be in, each by how easily the `held` tiles and the wall complete it.
    pub fn score(&self, tile: Tile, held: &Counts, wall: &Wall) -> u32 {
        let mut score = 0;
        for &(offsets, firsts) in self.shapes.iter().filter(|_| self.usable & tile.bit() != 0) {
            let with_tile = offsets.iter().fold(0, |all, offset| all | tile.bit() >> offset);
            for first in TileSet(firsts & with_tile) {
                let (mut missing, mut ways) = (0, 1u32);
                for alike in offsets.chunk_by(|a, b| a == b) {
                    let kind = first.kind() + usize::from(alike[0]);
                    for drawn in 0..(alike.len() as u8).saturating_sub(held[kind]) {
                        (missing, ways) =
                            (missing + 1, ways.saturating_mul(wall.0[kind].saturating_sub(drawn).into()));
                    }
                }
                score +=
                    MOST_MISSING.checked_sub(missing).map_or(0, |spared| ways * DRAWS_PER_WISH.pow(spared));
            }
        }
        score
    }
}

#[test]
fn lone_honours_are_less_connected_than_terminals_and_those_than_middle_tiles() {
    let hand = Hand::parse(crate::Rules::RIICHI, "125m258p1159s1235z").unwrap();
    let (links, wall) = (Links::of(&hand), hand.wall(&[0; 34]).unwrap());
    let scores = ["1z", "9s", "2p", "5p", "1m", "1s"]
        .map(|tile| links.score(tile.parse().unwrap(), &hand.counts(), &wall));
    assert!(scores.is_sorted_by(|less, more| less < more), "{scores:?}");
}
