//! What a search asks about one hand. None of it changes as the search goes.

use alloc::vec::Vec;

use super::Question;
use crate::{
    hand::{
        Hand, Wall,
        plan::{node::Node, reduce},
    },
    inner::{Ask, Nearest},
    model::{KINDS, Variant},
    tiles::{Counts, Tile, TileSet},
};

pub struct Facts {
    first: Hand,
    wall: Wall,
    wild: TileSet,
    /// The copies of each kind in the first hand and the wall together.
    supply: Counts,
    /// For each kind, those that could trade places with it.
    alike: [u64; KINDS],
    variants: Vec<(&'static Variant, &'static [u8])>,
    /// The tiles in the wall before the last draw.
    smallest_wall: usize,
}

impl Facts {
    /// A caller's values may tell any two kinds apart.
    pub fn new(&Question { hand, wall, draws, .. }: &Question, has_values: bool) -> Facts {
        Facts {
            first: hand,
            wild: hand.rules.wild(),
            wall,
            supply: core::array::from_fn(|kind| hand.packed.copies(Tile(kind as u8)) + wall.0[kind]),
            alike: if has_values {
                core::array::from_fn(|kind| 1 << kind)
            } else {
                reduce::alike(&hand, &wall)
            },
            variants: hand.position().open_variants().collect(),
            smallest_wall: wall.size() + 1 - draws,
        }
    }

    #[inline(always)]
    pub fn hand(&self, node: &Node) -> Hand {
        node.hand(&self.first)
    }

    /// The kinds that it may discard.
    #[inline(always)]
    pub fn held(&self, node: &Node) -> TileSet {
        TileSet(node.above[0]) - self.wild
    }

    /// A wild kind is useful to any hand.
    #[inline(always)]
    pub fn with_wild(&self, useful: u64) -> TileSet {
        TileSet(useful) | self.wild
    }

    #[inline(never)]
    pub fn useful(&self, node: &Node) -> Nearest {
        self.nearest(node, Ask::Useful)
    }

    #[inline(never)]
    pub fn spare(&self, node: &Node) -> Nearest {
        self.nearest(node, Ask::Spare)
    }

    /// What is missing is what it needs. Each `ask` gets a copy of its own, in which the hand stays in registers.
    #[inline(always)]
    fn nearest(&self, node: &Node, ask: Ask) -> Nearest {
        match self.hand(node).plain_position() {
            Some(position) => position.nearest(ask),
            None => self.nearest_with_switches(node, ask),
        }
    }

    #[inline(never)]
    fn nearest_with_switches(&self, node: &Node, ask: Ask) -> Nearest {
        let position = self.hand(node).position();
        let nearest = position.nearest(ask);
        Nearest { missing: nearest.missing - position.wildcards, ..nearest }
    }

    /// The kinds of a tight hand's blanks.
    #[inline(always)]
    pub fn blanks(&self, node: &Node, useful: u64) -> u64 {
        reduce::blanks(&self.variants, node, useful) & !self.wild.0
    }

    /// Whether the chances of drawing these kinds add up to at most 1, at every draw.
    #[inline]
    pub fn fit_the_smallest_wall(&self, kinds: TileSet) -> bool {
        self.wall.live_among(kinds) <= self.smallest_wall
    }

    #[inline(always)]
    pub fn live(&self, node: &Node, tile: Tile) -> u8 {
        (self.supply[tile.kind()] - node.copies(tile)).min(self.wall.0[tile.kind()])
    }

    /// The first of the kinds that are alike has the live copies of them all, and the others have none.
    #[inline(always)]
    pub fn live_for_all_alike(&self, node: &Node, tile: Tile) -> u8 {
        match self.alike_in(node, tile) {
            alike if alike == tile.bit() => self.live(node, tile),
            alike if alike.trailing_zeros() == tile.0.into() => {
                self.live(node, tile) * alike.count_ones() as u8
            }
            _ => 0,
        }
    }

    /// The last of the kinds that are alike goes, so that their counts stay in order.
    #[inline(always)]
    pub fn after_discard(&self, node: &Node, tile: Tile) -> Node {
        node.without(Tile(self.alike_in(node, tile).ilog2() as u8))
    }

    #[inline(always)]
    fn alike_in(&self, node: &Node, tile: Tile) -> u64 {
        let alike = self.alike[tile.kind()];
        if alike == tile.bit() { alike } else { alike & node.level_with(tile) }
    }

    /// For a narrowed search: cuts the live kinds into `width` stretches, and gives one kind of each all its copies.
    #[cold]
    pub fn followed(&self, node: &Node, wanted: TileSet, width: usize, kept: u8) -> Counts {
        let live: Vec<Tile> = wanted.iter().filter(|&tile| self.live(node, tile) > 0).collect();
        let mut followed = [0; KINDS];
        for stretch in live.chunks(live.len().div_ceil(width).max(1)) {
            // Another place at each depth, so that no sort of tile is always the one.
            let chosen = stretch[(7 * usize::from(kept) + 3) % stretch.len()];
            followed[chosen.kind()] = stretch.iter().map(|&tile| self.live(node, tile)).sum();
        }
        followed
    }

    /// For a narrowed search: the one of the `allowed` discards to try, or none if the hand has a blank to discard.
    pub fn least_connected(&self, node: &Node, allowed: TileSet) -> TileSet {
        if node.blanks > 0 {
            return TileSet(0);
        }
        let connections = self.first.connections(&self.hand(node).counts(), &self.wall);
        allowed.iter().min_by_key(|tile| connections[tile.kind()]).into_iter().collect()
    }
}
