//! What the description of the rules says about tiles that cannot matter, and honours that are alike.

use super::node::Node;
use crate::{
    hand::{Hand, Wall},
    model::{FIRST_HONOUR, KINDS, SUITS, Shape, Variant, kinds_of},
    tiles::{Tile, TileSet},
};

/// Held kinds that no nearest win uses. Such a win has only tiles that are held or `useful`, so a kind is a blank if
/// no group of those has it.
#[inline]
pub fn blanks(variants: &[(&Variant, &[u8])], node: &Node, useful: u64) -> u64 {
    let at_hand = node.above.map(|kinds| kinds | useful);
    let mut blanks = node.above[0] & !useful;
    for (variant, places) in variants {
        if blanks == 0 {
            break;
        }
        blanks &= !in_groups(variant, places, &at_hand).unwrap_or(0);
    }
    blanks
}

/// The kinds in the variant's groups that are at hand, or `None` if some part has too few such groups for its places.
#[inline]
fn in_groups(variant: &Variant, places: &[u8], at_hand: &[u64; 4]) -> Option<u64> {
    let mut kinds = 0;
    for (shapes, &places) in variant.parts.iter().zip(places).filter(|&(_, &places)| places > 0) {
        let mut of_part = 0;
        for shape in *shapes {
            let (mut firsts, mut copy) = (shape.firsts & at_hand[0], 0);
            for pair in shape.offsets.windows(2) {
                copy = if pair[0] == pair[1] { copy + 1 } else { 0 };
                firsts &= at_hand[copy % at_hand.len()] >> pair[1];
                if firsts == 0 {
                    break;
                }
            }
            if firsts != 0 {
                shape.offsets.iter().for_each(|offset| of_part |= firsts << offset);
            }
        }
        let tiles = || u32::from(places) * shapes[0].offsets.len() as u32;
        if of_part == 0 || variant.copies == 1 && of_part.count_ones() < tiles() {
            return None;
        }
        kinds |= of_part;
    }
    Some(kinds)
}

/// For each kind, those that it could trade places with: in the rules, the first hand and the wall.
pub fn alike(hand: &Hand, wall: &Wall) -> [u64; KINDS] {
    let facts = |tile: Tile| {
        (hand.packed.copies(tile), hand.melds.copies(tile), wall.live(tile), hand.rules.wild().contains(tile))
    };
    let shapes = || hand.rules.variants().all.iter().flat_map(|variant| variant.parts).copied().flatten();
    let mut alike: [u64; KINDS] = core::array::from_fn(|kind| 1 << kind);
    let mut left = TileSet(kinds_of(SUITS));
    while let Some(first) = left.iter().next() {
        let mut class: TileSet = left.iter().filter(|&other| facts(other) == facts(first)).collect();
        for shape in shapes() {
            class =
                class.iter().filter(|&other| other == first || treats_alike(shape, first, other)).collect();
        }
        class.iter().for_each(|tile| alike[tile.kind()] = class.0);
        left -= class;
    }
    alike
}

#[inline]
fn treats_alike(shape: &Shape, a: Tile, b: Tile) -> bool {
    let (firsts, last) = (TileSet(shape.firsts), shape.offsets[shape.offsets.len() - 1]);
    let copies =
        |first: Tile, tile: Tile| shape.offsets.iter().filter(|&&offset| first.0 + offset == tile.0).count();
    match last {
        0 => firsts.contains(a) == firsts.contains(b),
        _ => {
            (firsts.0 << last) >> FIRST_HONOUR == 0
                || firsts.iter().all(|first| copies(first, a) == copies(first, b))
        }
    }
}
