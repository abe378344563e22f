// A hand is 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and a list
// of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken as
// called, tiles unknown. A set of kinds has bit k for kind k. Bad input gives `None`.
//
// This is a module for `std` or `no_std`. It has no dependency, keeps no state, and may be called from many threads.

use self::kernel::{Ask, Distance, KINDS, Marked, Missing, Search};
use self::tables::*;
#[allow(unused_imports)]
pub use self::tables::{FORM_NAMES, WIN_SIZE};

/// What stands beside the concealed tiles, by its kinds.
#[allow(dead_code)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meld {
    /// Three called tiles, in any order: the run 123m is `Three([0, 1, 2])`.
    Three([u8; 3]),
    /// Four called copies.
    Quad(u8),
    /// Four copies that were declared from the concealed tiles.
    ConcealedQuad(u8),
}

/// Whether the hand wins, for some choice of its wildcards.
#[allow(dead_code)]
pub fn is_win(counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<bool> {
    forms(counts, wildcards, melds).map(|forms| forms != 0)
}

/// The forms in which the hand wins: bit `i` stands for `FORM_NAMES[i]`.
pub fn forms(counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<u32> {
    Hand::new(counts, wildcards, melds, VOIDS).map(|hand| hand.forms())
}

/// The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
#[allow(dead_code)]
pub fn shanten(counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<i8> {
    Hand::new(counts, wildcards, melds, VOIDS).map(|hand| hand.shanten())
}

/// The kinds of which one more copy lowers the shanten: the waits, if the hand is ready.
#[allow(dead_code)]
pub fn useful(counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<u64> {
    Hand::new(counts, wildcards, melds, VOIDS).map(|hand| hand.useful(counts))
}
// begin void

/// The same questions for a player who has declared a void suit.
#[allow(dead_code, missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lacking {
    Man,
    Pin,
    Sou,
}

#[allow(dead_code, missing_docs)]
impl Lacking {
    pub fn forms(self, counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<u32> {
        Hand::new(counts, wildcards, melds, 1 << self as u8).map(|hand| hand.forms())
    }

    pub fn shanten(self, counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<i8> {
        Hand::new(counts, wildcards, melds, 1 << self as u8).map(|hand| hand.shanten())
    }

    pub fn useful(self, counts: &[u8; KINDS], wildcards: usize, melds: &[Meld]) -> Option<u64> {
        Hand::new(counts, wildcards, melds, 1 << self as u8).map(|hand| hand.useful(counts))
    }
}
// end void
// begin count

/// The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play.
#[allow(dead_code)]
pub fn winning_deals(held: &[u8; KINDS], seen: &[u8; KINDS]) -> Option<u64> {
    use core::num::Wrapping;
    const CHOOSE: [&[u64]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];

    let unseen = outside(held, seen).filter(|_| held.iter().sum::<u8>() <= WIN_SIZE)?;
    let (voids, mut wins) = (VOIDS & !groups_of(held), Wrapping(0));
    // By inclusion and exclusion, since a hand may lack several suits.
    for lacked in (1..=voids).filter(|lacked| lacked & !voids == 0) {
        let weight = |kind: usize, copies: u8| {
            let unseen = if lacked >> (kind / 9) & 1 == 1 { 0 } else { unseen[kind] };
            CHOOSE[usize::from(unseen)]
                .get(usize::from(copies.checked_sub(held[kind])?))
                .copied()
                .map(Wrapping)
        };
        let is_added = lacked.count_ones() % 2 == 1;
        let room = &mut [kernel::Cell::FREE; ROOM_TO_COUNT];
        let add = |_, ways: Wrapping<u64>| wins += if is_added { ways } else { -ways };
        TABLES.count(&TABLES.rows[0], WIN_SIZE, weight, room, add);
    }
    Some(wins.0)
}

/// The wins fit 63 bits, though the deals on their way may not.
impl kernel::Number for core::num::Wrapping<u64> {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(1);

    fn add_product(&mut self, ways: &Self, factor: Self) {
        *self += ways * factor;
    }
}
// end count

/// The copies of each kind that are in neither `some` nor `others`.
fn outside(some: &[u8; KINDS], others: &[u8; KINDS]) -> Option<[u8; KINDS]> {
    let mut rest = [0; KINDS];
    for (kind, rest) in rest.iter_mut().enumerate() {
        *rest = (4 * (IN_PLAY >> kind & 1) as u8).checked_sub(some[kind])?.checked_sub(others[kind])?;
    }
    Some(rest)
}

/// A bit for each suit that has tiles, and bit 3 for the honours.
fn groups_of(counts: &[u8; KINDS]) -> u8 {
    counts.chunks(9).rfold(0, |groups, group| groups << 1 | u8::from(group.iter().any(|&copies| copies > 0)))
}

/// A checked hand. Its tiles of a wild kind are among the wildcards.
struct Hand {
    held: [u8; KINDS],
    called: [u8; KINDS],
    wildcards: u8,
    tiles: u8,
    /// The concealed tiles of the wins that it aims for.
    size: u8,
    row: usize,
    /// Bit `s` is set if a win may lack suit `s`. Rules with no void suit have only bit 4, which is no suit.
    voids: u8,
}

impl Hand {
    fn new(counts: &[u8; KINDS], wildcards: usize, melds: &[Meld], voids: u8) -> Option<Hand> {
        let tiles = wildcards.checked_add(counts.iter().map(|&copies| usize::from(copies)).sum())?;
        if tiles % 3 == 0 || tiles.saturating_add(3 * melds.len()) > WIN_SIZE.into() {
            return None;
        }
        let declared = [0b001, 0b010, 0b100].iter().position(|&suit| suit == voids);
        let (mut row, mut called) = (FIRST_ROWS[declared.unwrap_or(3)], [0; KINDS]);
        for &meld in melds {
            let (mut kinds, fourth) = match meld {
                Meld::Three(kinds) => (kinds, None),
                Meld::Quad(kind) | Meld::ConcealedQuad(kind) => ([kind; 3], Some(kind)),
            };
            kinds.sort_unstable();
            let class = kernel::class_of(&MELDS, kinds, matches!(meld, Meld::ConcealedQuad(_)))?;
            row = TABLES.rows[row].next[class].into();
            kinds.iter().chain(&fourth).for_each(|&kind| called[usize::from(kind)] += 1);
        }
        outside(counts, &called)?;
        let held: [u8; KINDS] =
            core::array::from_fn(|kind| if WILD >> kind & 1 == 1 { 0 } else { counts[kind] });
        let (tiles, voids) = (tiles as u8, voids & !groups_of(&called));
        let (wildcards, size) = (tiles - held.iter().sum::<u8>(), tiles / 3 * 3 + 2);
        let hand = Hand { held, called, wildcards, tiles, size, row, voids };
        let has_a_win = tiles as i8 >= SURE_SIZE || hand.missing(u32::MAX, size) <= size;
        (voids != 0 && has_a_win).then_some(hand)
    }

    /// The nearest wins of some of the kernel's forms, among those that lack at most `most` tiles.
    fn nearest<N: Distance>(&self, forms: u32, most: u8) -> N {
        let mut nearest = N::ZERO;
        for lacked in (0..=4).filter(|lacked| self.voids >> lacked & 1 == 1) {
            let caps = &core::array::from_fn(|kind| match TABLES.has_fifth_copy {
                _ if IN_PLAY >> kind & 1 == 0 || kind / 9 == lacked => 0,
                true => self.size,
                false => 4 - self.called[kind],
            });
            let row = &TABLES.rows[self.row];
            let search = Search { held: &self.held, caps, row, size: self.size, forms, ask: Ask::Useful };
            let found = TABLES.nearest(&search, most.min(nearest.missing()), &mut [N::ZERO; ROOM_TO_SEARCH]);
            nearest.add_product(&found, N::ONE);
        }
        nearest
    }

    fn missing(&self, forms: u32, most: u8) -> u8 {
        self.nearest::<Missing>(forms, most).missing()
    }

    fn forms(&self) -> u32 {
        let is_whole = self.tiles == self.size && self.voids & !groups_of(&self.held) != 0;
        let walked = if is_whole { TABLES.walk(&TABLES.rows[self.row], &self.held) } else { 0 };
        let wins = |number: u8| match self.wildcards {
            0 => walked >> number & 1 == 1,
            wildcards => is_whole && self.missing(1 << number, wildcards) == wildcards,
        };
        FORM_NUMBERS.iter().rfold(0, |forms, &number| forms << 1 | u32::from(wins(number)))
    }

    fn shanten(&self) -> i8 {
        (self.missing(u32::MAX, self.size) - self.wildcards) as i8 - 1
    }

    fn useful(&self, counts: &[u8; KINDS]) -> u64 {
        let missing = self.missing(u32::MAX, self.size);
        if missing == self.wildcards {
            return 0;
        }
        // A wild kind is useful while it has a copy outside the hand.
        let left = (0..KINDS).filter(|&kind| counts[kind] + self.called[kind] < 4).map(|kind| 1 << kind);
        self.nearest::<Marked>(u32::MAX, missing).kinds() & !WILD | left.sum::<u64>() & WILD
    }
}

// begin tables
#[rustfmt::skip]
mod tables {
use super::kernel::{NEVER as NO, *};

// Sets of kinds have a bit for each. VOIDS is as a hand's `voids`.
/// The names of the forms.
#[allow(dead_code)]
pub const FORM_NAMES: [&str; 1] = ["pair"];
/// The tiles in a win.
pub const WIN_SIZE: u8 = 2;
pub(super) const FORM_NUMBERS: [u8; 1] = [6];
pub(super) const IN_PLAY: u64 = 0x3ffffffff;
pub(super) const WILD: u64 = 0x0;
pub(super) const VOIDS: u8 = 16;
pub(super) const FIRST_ROWS: [usize; 4] = [0, 0, 0, 0];
pub(super) const SURE_SIZE: i8 = 1;
pub(super) const ROOM_TO_SEARCH: usize = 64;
pub(super) const ROOM_TO_COUNT: usize = 6;

// The next state, by copies read. Beside each state: its number, whether it accepts, and what it
// remembers. A bar parts two ways to read the same tiles.
pub(crate) static TRANSITIONS: [[u16; 5]; 3] = [
    [0, 0, 0, 0, 0],                //    0 -      no win begins this way
    [1, 0, 2, 0, 0],                //    1 -      no pair yet
    [2, 0, 0, 0, 0],                //    2 accept pair taken
];

// State s accepts if bit s % 8 of byte s / 8 is set.
pub(crate) static ACCEPTING: [u8; 1] = [
    4,
];
pub(crate) static AUTOMATON: Automaton = Automaton { transitions: &TRANSITIONS, accepting: &ACCEPTING };

// The states that accept as Own1.
pub(crate) static OWN1: [u8; 1] = [
    4,
];

// The melds that a hand may have, with the class of each by its first kind.
pub(crate) static MELDS: [MeldShape; 3] = [
    MeldShape { offsets: [0, 0], is_concealed: false, classes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
    MeldShape { offsets: [1, 2], is_concealed: false, classes: [0, 0, 0, 0, 0, 0, 0, NO, NO, 0, 0, 0, 0, 0, 0, 0, NO, NO, 0, 0, 0, 0, 0, 0, 0, NO, NO, NO, NO, NO, NO, NO, NO, NO] },
    MeldShape { offsets: [0, 0], is_concealed: true, classes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
];

// What is left to win with, once some melds have been read.
pub(crate) static ROWS: [Row; 2] = [
    Row { next: &[1], start: 1, targets: &[0] },
    Row { next: &[1], start: 0, targets: &[] },
];

// A machine for Own1. Each move is (from, copies, share, to).
pub(crate) static MACHINE_0_MOVES_0: [Move; 2] = [
    Move(0, 0, 0, 0), Move(0, 2, 1, 0),
];
pub(crate) static MACHINE_0_BARS: [[u8; SHARES]; 2] = [
    [0, 0, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO],
    [0, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO],
];
pub(crate) static MACHINE_0: Machine = Machine {
    moves: &[&MACHINE_0_MOVES_0],
    moves_of_kind: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    bars: &MACHINE_0_BARS,
};

// Each form, beside each number and sort of melds.
pub(crate) static TARGETS: [Target; 1] = [
    Target { form: 6, size: 2, copies: 17, fixed: &[], machine: &MACHINE_0, share: 1 }, // Own1
];

// What the kernel is given.
pub(crate) static TABLES: Tables = Tables {
    automaton: &AUTOMATON,
    forms: &[(6, &OWN1)],
    has_fifth_copy: false,
    rows: &ROWS,
    targets: &TARGETS,
    room_to_count: 6,
    room_to_search: 64,
};
}
// end tables

// begin kernel
#[allow(dead_code)]
#[path = "../../kernel.rs"]
mod kernel;
// end kernel
