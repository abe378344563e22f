//! A shortcut for seven pairs and thirteen orphans, which depend only on how many kinds have each count.
//!
//! One sum of twelve look-ups replaces a walk and three merges for each form. `tests/shanten.rs` holds it equal
//! to the distance tables.

use super::Ask;
use crate::{
    Form,
    model::{
        costs::NEVER,
        form::{FOURTEEN, Forms},
        layout::{GROUPS, INPUTS, ORPHAN_KINDS, RANKS, TRIPLES, triple_counts},
    },
    triples::Triples,
};

pub const BYTES: usize = size_of_val(&TALLIES) + size_of_val(&KINDS_WITH);

/// The sums in a tally, each `BITS` wide.
#[derive(Clone, Copy)]
enum Sum {
    /// Kinds with two copies or more, and with one.
    Doubles,
    Singles,
    /// Pairs, with four copies as two, and the copies left over.
    Pairs,
    Odd,
    /// Orphan kinds with one copy or more, and with two or more.
    Orphans,
    OrphanPairs,
}

const BITS: u32 = 5;
const PAIRS_NEEDED: u8 = FOURTEEN / 2;

pub struct Tally {
    sums: u32,
    forms: Forms,
}

impl Tally {
    #[inline(always)]
    pub fn of(triples: Triples, forms: Forms, size: u8, kinds: u64) -> Tally {
        let mut sums = 0;
        for group in 0..GROUPS {
            for third in 0..3 {
                let orphans = ORPHAN_KINDS >> (RANKS * group + 3 * third) & 7;
                let usable = kinds >> (RANKS * group) & 1 == 1;
                sums += TALLIES[orphans as usize][usize::from(triples.0[group][third])] * u32::from(usable);
            }
        }
        Tally { sums, forms: if size == FOURTEEN { forms } else { Forms(0) } }
    }

    /// The tiles missing for the nearest of these forms.
    #[inline(always)]
    pub fn missing(&self) -> u8 {
        self.for_pairs().min(self.for_distinct_pairs()).min(self.for_orphans())
    }

    /// The kinds asked for, over the forms that lack exactly `missing` tiles.
    #[inline(always)]
    pub fn kinds(&self, triples: Triples, usable: u64, missing: u8, ask: Ask) -> u64 {
        let with = |counts: [bool; INPUTS]| kinds_with(triples, counts);
        let pair_form = |useful, spare| match ask {
            Ask::Useful => with(useful) & usable,
            _ => with(spare) | held(triples) & !usable,
        };
        let mut found = 0;
        if self.for_pairs() == missing {
            let begun = self.sum(Sum::Pairs) + self.sum(Sum::Odd);
            let (short, over) = (begun < PAIRS_NEEDED, begun > PAIRS_NEEDED);
            found |= pair_form([short, true, short, true, false], [false, over, false, over, false]);
        }
        if self.for_distinct_pairs() == missing {
            let begun = self.sum(Sum::Doubles) + self.sum(Sum::Singles);
            let (short, over) = (begun < PAIRS_NEEDED, begun > PAIRS_NEEDED);
            found |= pair_form([short, true, false, false, false], [false, over, false, true, true]);
        }
        if self.for_orphans() == missing {
            let pairs = self.sum(Sum::OrphanPairs);
            found |= match ask {
                Ask::Useful => with([true, pairs == 0, false, false, false]) & ORPHAN_KINDS,
                _ => with([false, false, pairs > 1, true, true]) | held(triples) & !ORPHAN_KINDS,
            };
        }
        found
    }

    #[inline(always)]
    fn for_pairs(&self) -> u8 {
        self.if_open(Form::SevenPairs, paired(self.sum(Sum::Pairs), self.sum(Sum::Odd)))
    }

    #[inline(always)]
    fn for_distinct_pairs(&self) -> u8 {
        self.if_open(Form::SevenDistinctPairs, paired(self.sum(Sum::Doubles), self.sum(Sum::Singles)))
    }

    #[inline(always)]
    fn for_orphans(&self) -> u8 {
        self.if_open(Form::ThirteenOrphans, self.sum(Sum::Orphans) + self.sum(Sum::OrphanPairs).min(1))
    }

    #[inline(always)]
    fn if_open(&self, form: Form, tiles_in_place: u8) -> u8 {
        if self.forms.contains(form) { FOURTEEN.saturating_sub(tiles_in_place) } else { NEVER }
    }

    #[inline(always)]
    fn sum(&self, sum: Sum) -> u8 {
        (self.sums >> (BITS * sum as u32)) as u8 & ((1 << BITS) - 1)
    }
}

/// The tiles in place for seven pairs: two in each whole pair, and one in each pair that is begun.
#[inline(always)]
fn paired(whole: u8, begun: u8) -> u8 {
    whole + (whole + begun).min(PAIRS_NEEDED)
}

#[inline(always)]
pub fn held(triples: Triples) -> u64 {
    kinds_with(triples, [false, true, true, true, true])
}

/// The kinds whose count is marked in `counts`.
#[inline(always)]
fn kinds_with(triples: Triples, counts: [bool; INPUTS]) -> u64 {
    let row = &KINDS_WITH[counts.iter().rfold(0, |set, &marked| set << 1 | usize::from(marked))];
    triples
        .0
        .as_flattened()
        .iter()
        .rfold(0, |kinds, &triple| kinds << 3 | u64::from(row[usize::from(triple)]))
}

/// By which of its kinds are orphans, what a triple adds to the sums.
static TALLIES: [[u32; TRIPLES]; 8] = {
    let mut table = [[0; TRIPLES]; 8];
    let mut entry = 0;
    while entry < 8 * TRIPLES * 3 {
        let (orphans, triple, kind) = (entry / (TRIPLES * 3), entry / 3 % TRIPLES, entry % 3);
        let (copies, is_orphan) = (triple_counts(triple as u8)[kind] as u32, orphans >> kind & 1 == 1);
        table[orphans][triple] += ((copies >= 2) as u32) << (BITS * Sum::Doubles as u32)
            | ((copies == 1) as u32) << (BITS * Sum::Singles as u32)
            | (copies / 2) << (BITS * Sum::Pairs as u32)
            | (copies % 2) << (BITS * Sum::Odd as u32)
            | ((is_orphan && copies >= 1) as u32) << (BITS * Sum::Orphans as u32)
            | ((is_orphan && copies >= 2) as u32) << (BITS * Sum::OrphanPairs as u32);
        entry += 1;
    }
    table
};

/// By a set of counts, which kinds of a triple have one of them.
static KINDS_WITH: [[u8; TRIPLES]; 1 << INPUTS] = {
    let mut table = [[0; TRIPLES]; 1 << INPUTS];
    let mut entry = 0;
    while entry < TRIPLES << INPUTS {
        let (set, [a, b, c]) = (entry / TRIPLES, triple_counts((entry % TRIPLES) as u8));
        table[set][entry % TRIPLES] = (set >> a & 1 | (set >> b & 1) << 1 | (set >> c & 1) << 2) as u8;
        entry += 1;
    }
    table
};
