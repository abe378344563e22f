//! How well a held tile is connected to the rest of its hand: the sum, over the groups that it could be in, of how easily
//! the wall completes each.

use super::{Hand, Wall};
use crate::{
    model::{connection::OpenGroups, layout::KINDS},
    tiles::{
        tile::{Counts, Tile},
        tile_set::TileSet,
    },
};

/// About how many tiles a player sees for each one that comes as wished. So a held tile is worth this much to a group,
/// and one that is missing is worth its live copies.
const HELD: u8 = 16;
/// A group that lacks more counts for nothing.
const MOST_MISSING: u32 = 3;

pub(super) struct Connection<'a> {
    groups: &'static OpenGroups,
    usable: u64,
    held: &'a Counts,
    held_kinds: u64,
    wall: &'a Wall,
    /// What each of the first three copies of each kind is worth, at `KINDS * copy + kind`. Any step lands in it.
    worths: [u8; 128],
}

impl<'a> Connection<'a> {
    /// For a hand with the melds and the size of `hand`, and the tiles `held`.
    #[inline]
    pub fn of(hand: &Hand, held: &'a Counts, wall: &'a Wall) -> Self {
        let (position, all) = (hand.position(), hand.rules.connections());
        let groups = &all.all[all.by_row[position.row_number()][hand.size() / 3] as usize];
        let mut worths = [0; 128];
        for (copy, worths) in (0..).zip(worths.chunks_exact_mut(KINDS)) {
            for (kind, place) in worths.iter_mut().enumerate() {
                *place = worth(copy, held[kind], wall.0[kind]);
            }
        }
        let held_kinds = if groups.large.is_empty() { 0 } else { TileSet::present(held).0 };
        Connection { groups, usable: !hand.rules.void_kinds(), held, held_kinds, wall, worths }
    }

    /// The connection of a held tile. One of the void suit has none.
    #[inline]
    pub fn score(&self, tile: Tile) -> u32 {
        let mut score = 0;
        for partners in self.groups.small {
            let place = |step: i8| usize::from(tile.0.wrapping_add_signed(step)) % self.worths.len();
            let [second, third] = partners.steps.map(|step| u32::from(self.worths[place(step)]));
            score += u32::from(partners.kinds & tile.bit() != 0) * u32::from(HELD) * second * third;
        }
        for &(kinds, tiles) in self.groups.large {
            if (kinds & !self.held_kinds).count_ones() <= MOST_MISSING && kinds & tile.bit() != 0 {
                score += self.of_large_group(tiles);
            }
        }
        score * u32::from(self.usable & tile.bit() != 0)
    }

    /// As that of a group of three which lacks the same tiles.
    #[cold]
    fn of_large_group(&self, tiles: &[u8]) -> u32 {
        let copies = tiles.chunk_by(u8::eq).flat_map(|alike| (0..).zip(alike));
        let worths = copies
            .map(|(copy, &kind)| worth(copy, self.held[usize::from(kind)], self.wall.0[usize::from(kind)]));
        let missing = worths.filter(|&worth| worth != HELD).map(u32::from);
        let (count, product) =
            missing.fold((0, 1u32), |(count, product), worth| (count + 1, product.saturating_mul(worth)));
        MOST_MISSING.checked_sub(count).map_or(0, |spared| product * u32::from(HELD).pow(spared))
    }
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
    let connection = Connection::of(&hand, &held, &wall);
    let scores = ["1z", "9s", "2p", "5p", "1m", "1s"].map(|tile| connection.score(tile.parse().unwrap()));
    assert!(scores.is_sorted_by(|less, more| less < more), "{scores:?}");
}
