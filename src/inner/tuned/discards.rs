//! The useful kinds after every discard from a closed hand, out of one row of a table for each group. A discard
//! changes one group, and the other three keep their rows. `generated/gains.rs` says what the tables hold.

use super::tally::{self, Tally};
use crate::{
    inner::Discards,
    model::{
        layout::{GROUPS, MOST_TILES, RANKS},
        wide::{ANY_BYTE, Aim, FEW_TILES, Start, TRIPLE_UNITS, WIDE_SIZE},
    },
    rules::generated::{
        gains::{GAINS, NEAREST, PARITIES, ROOTS, TRIE, TRIPLES},
        neighbours::ONE_MORE,
        wide::WIDE,
    },
    tiles::{packed::Packed, tile_set::TileSet},
};

/// The size of a hand after its discard.
const SIZE: u8 = WIDE_SIZE - 1;

/// Gives `None`, and finds nothing, unless the hand has 14 tiles and each group has a row.
#[inline(never)]
pub fn each(aim: &Aim, hand: &Packed, size: u8, found: &mut Discards) -> Option<()> {
    (size == WIDE_SIZE).then_some(())?;
    let triples = [triples(hand, 0), triples(hand, 1), triples(hand, 2), triples(hand, 3)];
    let tiles @ [m, p, s, z] = [tiles(triples[0]), tiles(triples[1]), tiles(triples[2]), tiles(triples[3])];
    // The tables lack the share of a whole win. So small a group gains nothing by it, while another has a tile.
    (m.max(p).max(s).max(z) <= FEW_TILES + 1 && m + p + s + z > FEW_TILES + 2).then_some(())?;
    let gains = |group: usize| Gains::of(aim.starts[group], triples[group], tiles[group]);
    let rows = [gains(0), gains(1), gains(2), gains(3)];

    // These walks miss the cache. In a loop of their own they overlap.
    let mut changed = [Row(0); MOST_TILES as usize];
    for ((tile, changed), without) in TileSet(tally::held(hand)).iter().zip(&mut changed).zip(&mut found.each)
    {
        let (group, unit) = PLACES[tile.kind()];
        (*changed, without.tile) =
            (Row::of(aim.starts[group % GROUPS], triples[group % GROUPS] - unit), tile);
        found.count += 1;
    }

    let beside = Remainders::of(rows.map(|row| row.class));
    let (found, mut farthest) = (&mut found.each[..found.count], 0);
    for (changed, without) in changed.iter().zip(&mut *found) {
        let (group, changed) = (PLACES[without.tile.kind()].0 % GROUPS, changed.read());
        let rest = beside.all_but(group, group);
        without.missing = WIDE.missing_by_class(SIZE)[usize::from(WIDE.merge(changed.class, rest))];
        without.kinds = changed.useful(rest) << (RANKS * group);
        // These steps visit the three other groups, with no branch.
        for other in (1..GROUPS).map(|step| group ^ step) {
            let rest = WIDE.merge(changed.class, beside.all_but(group, other));
            without.kinds |= rows[other].useful(rest) << (RANKS * other);
        }
        farthest = farthest.max(without.missing);
    }
    Tally::of(hand, aim.tallied, SIZE).add_to(found, hand, aim.kinds, farthest);
    Some(())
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

/// By kind: its group, and what a copy adds to that group's `triples`.
const PLACES: [(usize, u32); 64] = {
    let (mut places, mut kind) = ([(0, 0); 64], 0);
    while kind < places.len() {
        places[kind] = (kind / RANKS, (TRIPLE_UNITS[kind % 3] as u32) << (kind % RANKS / 3 * 8));
        kind += 1;
    }
    places
};

/// A byte for each.
#[inline(always)]
fn triples(hand: &Packed, group: usize) -> u32 {
    u32::from_le_bytes([hand.triple(3 * group), hand.triple(3 * group + 1), hand.triple(3 * group + 2), 0])
}

#[inline(always)]
fn tiles(triples: u32) -> u8 {
    triples.to_le_bytes()[..3].iter().map(|&triple| TRIPLES[1][usize::from(triple)]).sum()
}

#[derive(Clone, Copy)]
struct Row(u16);

#[derive(Clone, Copy)]
struct Gains {
    class: u8,
    /// By the class of the other groups, the shares that this one can take in a nearest win.
    nearest: &'static [u8; ANY_BYTE],
    /// For each rank a byte: the shares whose cost one more copy lowers.
    eight: u64,
    ninth: u8,
}

impl Row {
    #[inline(always)]
    fn of(start: Start, triples: u32) -> Row {
        let next = |row: u16, &triple: &u8| {
            TRIE.as_flattened()[usize::from(row) + usize::from(TRIPLES[0][usize::from(triple)])]
        };
        Row(triples.to_le_bytes()[..3].iter().fold(ROOTS[0][start as usize], next))
    }

    #[inline(always)]
    fn read(self) -> Gains {
        Gains::from(GAINS[usize::from(self.0)])
    }
}

impl Gains {
    #[inline(always)]
    fn of(start: Start, triples: u32, tiles: u8) -> Gains {
        if tiles <= FEW_TILES {
            Row::of(start, triples).read()
        } else {
            Gains::from(Gains::work_out(start, triples))
        }
    }

    /// The row that the table would have. One more copy lowers a cost by one or not at all, so its parity tells.
    #[cold]
    fn work_out(start: Start, triples: u32) -> [u8; RANKS + 1] {
        let [a, b, c, _] = triples.to_le_bytes();
        let (mut row, parity) = ([WIDE.class(start, [a, b, c]); RANKS + 1], &PARITIES[0]);
        for rank in 0..RANKS {
            let mut raised = [a, b, c];
            raised[rank / 3] = ONE_MORE[usize::from(raised[rank / 3])][rank % 3];
            row[rank] = parity[usize::from(WIDE.class(start, raised))] ^ parity[usize::from(row[RANKS])];
        }
        row
    }

    #[inline(always)]
    fn from([eight @ .., ninth, class]: [u8; RANKS + 1]) -> Gains {
        Gains { class, nearest: &NEAREST[usize::from(class)], eight: u64::from_le_bytes(eight), ninth }
    }

    /// The useful ranks, beside other groups of class `rest`.
    #[inline(always)]
    fn useful(&self, rest: u8) -> u64 {
        const EVERY_BYTE: u64 = u64::MAX / 0xff;
        let shares = self.nearest[usize::from(rest)];
        let gains = self.eight & (u64::from(shares) * EVERY_BYTE);
        // Each byte that is not 0 gets its top bit, and the product gathers those.
        let tops = (gains | ((gains & (0x7f * EVERY_BYTE)) + 0x7f * EVERY_BYTE)) & (0x80 * EVERY_BYTE);
        tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 | u64::from(self.ninth & shares != 0) << 8
    }
}
