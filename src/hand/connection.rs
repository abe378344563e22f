//! How well a held tile is connected to the rest of its hand: the sum, over the groups that it could be in, of how easily
//! the wall completes each.

use core::array::from_fn;

use super::{Hand, Wall};
use crate::{
    inner::row_number,
    model::KINDS,
    tiles::{Counts, TileSet},
};

/// About how many tiles a player sees for each one that comes as wished. So a held tile is worth this much to a group,
/// and one that is missing is worth its live copies.
const HELD: u8 = 16;
/// A group that lacks more counts for nothing.
const MOST_MISSING: u32 = 3;

impl Hand {
    /// By kind, the connection that a tile of `held` has, in a hand with these melds and this size. One of the void suit
    /// has none. All kinds are worked out side by side, which is quicker than a few in turn.
    pub(super) fn connections(&self, held: &Counts, wall: &Wall) -> [u32; KINDS] {
        let all = self.rules.connections();
        let groups = &all.all[all.by_row[row_number(self.rules, &self.melds)][self.size() / 3] as usize];

        // The worths of the first three copies of each kind, with a row of zeros on each side for any step to land in.
        let mut worths = [[0; KINDS]; 5];
        for copy in 0..3 {
            worths[1 + copy] = from_fn(|kind| worth(copy as u8, held[kind], wall.0[kind]));
        }
        let mut sums = [0u16; KINDS];
        for partners in groups.small {
            let after = |step: i8| &worths.as_flattened()[KINDS.wrapping_add_signed(step.into())..][..KINDS];
            let (second, third) = (after(partners.steps[0]), after(partners.steps[1]));
            for kind in 0..KINDS {
                let product =
                    u16::from(partners.kinds[kind]) * u16::from(second[kind]) * u16::from(third[kind]);
                // Only rules with hundreds of groups for one tile can reach the ceiling.
                sums[kind] = sums[kind].saturating_add(product);
            }
        }

        let mut scores = from_fn(|kind| u32::from(HELD) * u32::from(sums[kind]));
        for tiles in groups.large {
            // A quick test, which spares nearly every hand the full count.
            let lacked: u32 = tiles.iter().map(|&kind| u32::from(held[usize::from(kind)] == 0)).sum();
            if lacked <= MOST_MISSING {
                let score = of_large_group(tiles, held, wall);
                tiles.chunk_by(u8::eq).for_each(|alike| scores[usize::from(alike[0])] += score);
            }
        }
        TileSet(self.rules.void_kinds()).iter().for_each(|tile| scores[tile.kind()] = 0);
        scores
    }
}

/// As that of a group of three which lacks the same tiles.
#[cold]
fn of_large_group(tiles: &[u8], held: &Counts, wall: &Wall) -> u32 {
    let copies = tiles.chunk_by(u8::eq).flat_map(|alike| (0..).zip(alike));
    let worths = copies.map(|(copy, &kind)| worth(copy, held[usize::from(kind)], wall.0[usize::from(kind)]));
    let missing = worths.filter(|&worth| worth != HELD).map(u32::from);
    let (count, product) =
        missing.fold((0, 1u32), |(count, product), worth| (count + 1, product.saturating_mul(worth)));
    MOST_MISSING.checked_sub(count).map_or(0, |spared| product * u32::from(HELD).pow(spared))
}

/// Of a kind's `copy`, counted from 0. Each copy that must be drawn before it leaves one fewer in the wall.
#[inline]
fn worth(copy: u8, held: u8, live: u8) -> u8 {
    if held > copy { HELD } else { (live + held).saturating_sub(copy) }
}

#[test]
fn lone_honours_are_less_connected_than_terminals_and_those_than_middle_tiles() {
    let hand = Hand::parse(crate::Rules::RIICHI, "125m258p1159s1235z").unwrap();
    let (held, wall) = (hand.counts(), hand.wall(&[0; 34]).unwrap());
    let connections = hand.connections(&held, &wall);
    let scores = ["1z", "9s", "2p", "5p", "1m", "1s"]
        .map(|tile| connections[tile.parse::<crate::Tile>().unwrap().kind()]);
    assert!(scores.is_sorted_by(|less, more| less < more), "{scores:?}");
}
