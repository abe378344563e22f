//! The useful kinds after every discard from a closed hand. It gives what `one_discard_at_a_time` would.
//!
//! A group's useful ranks follow from its `gains`, and from the class of the other three together. A discard changes one
//! group. So it takes one new row of gains, and a new class beside each of the other groups, which keep their rows.

use super::{
    gains::{Gains, Group},
    tally::{self, Tally},
};
use crate::{
    inner::Discards,
    model::{Aim, FEW_TILES, GROUPS, MOST_TILES, RANKS, WIDE_SIZE},
    rules::generated::wide::WIDE,
    tiles::{Packed, Tile, TileSet},
};

/// The size of a hand after its discard.
const SIZE: u8 = WIDE_SIZE - 1;

/// Says whether it could: only if the hand has 14 concealed tiles, and each group has a row once it has discarded.
#[inline(never)]
pub fn each(aim: &Aim, hand: &Packed, size: u8, found: &mut Discards) -> bool {
    // The arrays are written out, since a loop would not be unrolled.
    let groups = [Group::of(hand, 0), Group::of(hand, 1), Group::of(hand, 2), Group::of(hand, 3)];
    let [m, p, s, z] = [groups[0].tiles(), groups[1].tiles(), groups[2].tiles(), groups[3].tiles()];
    let has_rows = m.max(p).max(s).max(z) <= FEW_TILES + 1;
    // The gains lack the share of a whole win. So small a group gains nothing by it, while another has a tile.
    let keeps_two_groups = m + p + s + z > FEW_TILES + 2;
    if size != WIDE_SIZE || !has_rows || !keeps_two_groups {
        return false;
    }
    let gains = |group: usize| groups[group].gains(aim.starts[group]);
    let unchanged = [gains(0), gains(1), gains(2), gains(3)];

    // These look-ups miss the cache. In a loop of their own they overlap.
    let (mut rows, mut count) = ([0; MOST_TILES as usize], 0);
    for tile in TileSet(tally::held(hand)) {
        rows[count] = groups[group_of(tile)].without(tile).row(aim.starts[group_of(tile)]);
        found.each[count].tile = tile;
        count += 1;
    }
    found.count = count;

    let beside = Remainders::of(unchanged.map(|gains| gains.class));
    let (found, mut farthest) = (&mut found.each[..found.count], 0);
    for (&row, without) in rows.iter().zip(&mut *found) {
        let (group, changed) = (group_of(without.tile), Gains::at(row));
        let rest = beside.all_but(group, group);
        without.missing = WIDE.missing_by_class(SIZE)[usize::from(WIDE.merge(changed.class, rest))];
        without.kinds = changed.useful(rest) << (RANKS * group);
        // These steps visit the three other groups, with no branch.
        for other in (1..GROUPS).map(|step| group ^ step) {
            let rest = WIDE.merge(changed.class, beside.all_but(group, other));
            without.kinds |= unchanged[other].useful(rest) << (RANKS * other);
        }
        farthest = farthest.max(without.missing);
    }
    Tally::of(hand, aim.tallied, SIZE).add_to(found, hand, aim.kinds, farthest);
    true
}

/// The remainder spares a bounds check.
#[inline(always)]
fn group_of(tile: Tile) -> usize {
    usize::from(tile.0 / RANKS as u8) % GROUPS
}

/// The class of what is left of a hand without one group, or without two.
struct Remainders([[u8; GROUPS]; GROUPS]);

impl Remainders {
    #[inline]
    fn of([m, p, s, z]: [u8; GROUPS]) -> Remainders {
        let both = |left: u8, right: u8| WIDE.merge(left, right);
        let [mp, ms, mz, ps, pz, sz] =
            [both(m, p), both(m, s), both(m, z), both(p, s), both(p, z), both(s, z)];
        let [psz, msz, mpz, mps] = [both(p, sz), both(m, sz), both(mp, z), both(mp, s)];
        Remainders([
            [psz, sz, pz, ps], // without m, and without m, p, s or z
            [sz, msz, mz, ms], // without p, and the same
            [pz, mz, mpz, mp], // without s
            [ps, ms, mp, mps], // without z
        ])
    }

    /// The two groups may be the same.
    #[inline]
    fn all_but(&self, group: usize, other: usize) -> u8 {
        self.0[group][other]
    }
}
