//! The useful ranks of one group, from one row of `generated/gains.rs`.
//!
//! A rank's *gains* are the shares whose cost one more copy of it lowers. It is useful if the group can take one of
//! those in a nearest win. For `13m`, a 2m gains on a meld, and a 1m on the pair. Beside groups that have their pair,
//! only the meld is in a nearest win, so only the 2m is useful.

use crate::{
    model::{ANY_BYTE, FEW_TILES, RANKS, Start, TRIPLE_UNITS},
    rules::generated::{
        gains::{GAINS, NEAREST, PARITIES, ROOTS, TRIE, TRIPLES},
        neighbours::ONE_MORE,
        wide::WIDE,
    },
    tiles::{Packed, Tile},
};

/// The counts of one group.
///
/// ```text
/// | unused | ranks 7 to 9 | ranks 4 to 6 | ranks 1 to 3 |   a byte for each triple
/// ```
#[derive(Clone, Copy)]
pub struct Group(u32);

/// By kind, what one copy adds to its `Group`. It is padded so that no index needs a check.
const UNITS: [u32; 64] = {
    let (mut units, mut kind) = ([0; 64], 0);
    while kind < units.len() {
        units[kind] = (TRIPLE_UNITS[kind % 3] as u32) << (kind % RANKS / 3 * 8);
        kind += 1;
    }
    units
};

impl Group {
    #[inline(always)]
    pub fn of(hand: &Packed, group: usize) -> Group {
        let first = 3 * group;
        Group(u32::from_le_bytes([hand.triple(first), hand.triple(first + 1), hand.triple(first + 2), 0]))
    }

    #[inline(always)]
    pub fn without(self, tile: Tile) -> Group {
        Group(self.0 - UNITS[tile.kind()])
    }

    #[inline(always)]
    fn triples(self) -> [u8; 3] {
        let [triples @ .., _] = self.0.to_le_bytes();
        triples
    }

    #[inline(always)]
    pub fn tiles(self) -> u8 {
        let [_, tiles] = &TRIPLES;
        self.triples().iter().map(|&triple| tiles[usize::from(triple)]).sum()
    }

    /// Its place in `GAINS`, if it has at most `FEW_TILES`.
    #[inline(always)]
    pub fn row(self, start: Start) -> u16 {
        let [places, _] = &TRIPLES;
        let next = |row: u16, &triple: &u8| {
            TRIE.as_flattened()[usize::from(row) + usize::from(places[usize::from(triple)])]
        };
        self.triples().iter().fold(ROOTS[0][start as usize], next)
    }

    #[inline(always)]
    pub fn gains(self, start: Start) -> Gains {
        if self.tiles() <= FEW_TILES { Gains::at(self.row(start)) } else { Gains::of(self.work_out(start)) }
    }

    /// The row that the table would have. One more copy lowers a cost by one or not at all, so its parity tells.
    #[cold]
    fn work_out(self, start: Start) -> [u8; RANKS + 1] {
        let (class, parities) = (WIDE.class(start, self.triples()), &PARITIES[0]);
        let mut row = [class; RANKS + 1];
        for (rank, gains) in row[..RANKS].iter_mut().enumerate() {
            let mut raised = self.triples();
            raised[rank / 3] = ONE_MORE[usize::from(raised[rank / 3])][rank % 3];
            *gains = parities[usize::from(WIDE.class(start, raised))] ^ parities[usize::from(class)];
        }
        row
    }
}

#[derive(Clone, Copy)]
pub struct Gains {
    pub class: u8,
    /// By the class of the other groups, the shares that this one can take in a nearest win.
    nearest: &'static [u8; ANY_BYTE],
    /// The gains of the first eight ranks, a byte each, and those of the ninth.
    eight: u64,
    ninth: u8,
}

const EVERY_BYTE: u64 = u64::MAX / 0xff;

impl Gains {
    #[inline(always)]
    pub fn at(row: u16) -> Gains {
        Gains::of(GAINS[usize::from(row)])
    }

    #[inline(always)]
    fn of([eight @ .., ninth, class]: [u8; RANKS + 1]) -> Gains {
        Gains { class, nearest: &NEAREST[usize::from(class)], eight: u64::from_le_bytes(eight), ninth }
    }

    /// The useful ranks, beside other groups of class `rest`.
    #[inline(always)]
    pub fn useful(&self, rest: u8) -> u64 {
        let shares = self.nearest[usize::from(rest)];
        nonzero_bytes(self.eight & (u64::from(shares) * EVERY_BYTE))
            | u64::from(self.ninth & shares != 0) << 8
    }
}

/// Bit `i` is set if byte `i` is not 0.
#[inline(always)]
fn nonzero_bytes(word: u64) -> u64 {
    const LOW_SEVEN: u64 = 0x7f * EVERY_BYTE;
    // Times this, the top bit of byte `i` lands in bit `56 + i`, and no two terms meet.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    // The sum carries into a byte's top bit if any lower bit is set.
    let tops = (word | ((word & LOW_SEVEN) + LOW_SEVEN)) & !LOW_SEVEN;
    tops.wrapping_mul(GATHER) >> 56
}

#[test]
fn each_byte_gives_its_own_bit() {
    for (bits, value) in (0..=255).flat_map(|bits| [1, 0x40, 0x80, 0xff].map(|value| (bits, value))) {
        let bytes = core::array::from_fn(|byte| if bits >> byte & 1 == 1 { value } else { 0 });
        assert_eq!(nonzero_bytes(u64::from_le_bytes(bytes)), bits);
    }
}
