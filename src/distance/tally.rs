//! A shortcut for seven pairs and thirteen orphans, which depend only on how many kinds have each count.
//!
//! One sum of twelve look-ups replaces a walk and three merges for each form. `tests/shanten.rs` holds it equal
//! to the distance tables.

use super::Ask;
use crate::{
    Form, Tile,
    model::{
        costs::NEVER,
        form::{FOURTEEN, Forms},
        layout::{GROUPS, INPUTS, ORPHAN_KINDS},
        triple::{ANY_BYTE, TRIPLES, triple_counts},
    },
    packed::Packed,
};

pub const BYTES: usize = size_of_val(&TABLES);

const PAIRS_NEEDED: u8 = FOURTEEN / 2;

/// A byte for each form, with the pairs that the hand has begun for it in the low half, and those that are whole
/// in the high half. Each orphan counts as a pair that is begun.
pub struct Tally {
    bytes: u32,
    forms: Forms,
}

const FORMS: [Form; 3] = [Form::SevenDistinctPairs, Form::ThirteenOrphans, Form::SevenPairs];
const DISTINCT_PAIRS: usize = 0;
const ORPHANS: usize = 1;
const PAIRS: usize = 2;

/// A quick test that every win of these forms passes.
#[inline(always)]
pub fn might_win(hand: &Packed) -> bool {
    const SOME_ORPHANS: [Tile; 3] = [Tile(0), Tile(9), Tile(18)];
    hand.is_all_even() | (SOME_ORPHANS.iter().map(|&tile| hand.copies(tile)).product::<u8>() > 0)
}

impl Tally {
    /// The hand must have at most 14 tiles, unless `size` rules these forms out.
    #[inline(always)]
    pub fn of(hand: &Packed, forms: Forms, size: u8) -> Tally {
        let mut bytes = 0;
        for index in 0..3 * GROUPS {
            let orphans = (ORPHAN_KINDS >> (3 * index) & 7) as usize;
            bytes += TABLES.tallies[orphans][usize::from(hand.triple(index))];
        }
        Tally { bytes, forms: if size >= FOURTEEN - 1 { forms } else { Forms(0) } }
    }

    /// The tiles missing for the nearest of these forms.
    #[inline(always)]
    pub fn missing(&self) -> u8 {
        self.missing_for(DISTINCT_PAIRS).min(self.missing_for(ORPHANS)).min(self.missing_for(PAIRS))
    }

    /// The kinds asked for, over the forms that lack exactly `missing` tiles.
    #[inline(always)]
    pub fn kinds(&self, hand: &Packed, missing: u8, ask: Ask) -> u64 {
        let counts_for = |form: usize| {
            let begun = self.byte(form) & 0xf;
            let (short, over, any) = (begun < PAIRS_NEEDED, begun > PAIRS_NEEDED, form == PAIRS);
            let counts = match ask {
                Ask::Useful => marked([short, true, short & any, any, false]),
                _ => marked([false, over, false, over | !any, !any]),
            };
            counts * usize::from(self.missing_for(form) == missing)
        };
        let mut kinds = kinds_with(hand, counts_for(DISTINCT_PAIRS) | counts_for(PAIRS));
        if self.missing_for(ORPHANS) == missing {
            let pairs = self.byte(ORPHANS) >> 4;
            kinds |= match ask {
                Ask::Useful => {
                    kinds_with(hand, marked([true, pairs == 0, false, false, false])) & ORPHAN_KINDS
                }
                _ => {
                    kinds_with(hand, marked([false, false, pairs > 1, true, true]))
                        | held(hand) & !ORPHAN_KINDS
                }
            };
        }
        kinds
    }

    #[inline(always)]
    fn missing_for(&self, form: usize) -> u8 {
        let missing = TABLES.missing[usize::from(form == ORPHANS)][usize::from(self.byte(form))];
        if self.forms.contains(FORMS[form]) { missing } else { NEVER }
    }

    #[inline(always)]
    fn byte(&self, form: usize) -> u8 {
        (self.bytes >> (8 * form)) as u8
    }
}

#[inline(always)]
pub fn held(hand: &Packed) -> u64 {
    kinds_with(hand, marked([false, true, true, true, true]))
}

/// A set of counts, as bits.
#[inline(always)]
fn marked(counts: [bool; INPUTS]) -> usize {
    counts.iter().rfold(0, |set, &is_marked| set << 1 | usize::from(is_marked))
}

#[inline(always)]
fn kinds_with(hand: &Packed, counts: usize) -> u64 {
    let mut kinds = 0;
    for index in (0..3 * GROUPS).rev() {
        kinds = 8 * kinds + u64::from(TABLES.kinds_with[counts][usize::from(hand.triple(index))]);
    }
    kinds
}

struct Tables {
    /// By which of its kinds are orphans, what a triple adds to a tally.
    tallies: [[u32; ANY_BYTE]; 8],
    /// For seven pairs and for thirteen orphans, the tiles missing by the form's byte.
    missing: [[u8; ANY_BYTE]; 2],
    /// By a set of counts, which kinds of a triple have one of them.
    kinds_with: [[u8; ANY_BYTE]; 1 << INPUTS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        tallies: [[0; ANY_BYTE]; 8],
        missing: [[0; ANY_BYTE]; 2],
        kinds_with: [[0; ANY_BYTE]; 1 << INPUTS],
    };
    let mut entry = 0;
    while entry < (3 * TRIPLES) << INPUTS {
        let (set, triple, kind) = (entry / (3 * TRIPLES), entry / 3 % TRIPLES, entry % 3);
        let copies = triple_counts(triple as u8)[kind];
        tables.kinds_with[set][triple] |= (set as u8 >> copies & 1) << kind;
        if set < tables.tallies.len() {
            let one_pair = (copies >= 1) as u8 | ((copies >= 2) as u8) << 4;
            let (orphan, pairs) =
                (one_pair * (set as u8 >> kind & 1), copies.div_ceil(2) | (copies / 2) << 4);
            tables.tallies[set][triple] += u32::from_le_bytes([one_pair, orphan, pairs, 0]);
        }
        entry += 1;
    }
    let mut byte = 0;
    while byte < ANY_BYTE {
        let (begun, whole) = (byte as u8 & 0xf, byte as u8 >> 4);
        tables.missing[0][byte] =
            FOURTEEN.saturating_sub(whole + if begun < PAIRS_NEEDED { begun } else { PAIRS_NEEDED });
        tables.missing[1][byte] = FOURTEEN.saturating_sub(begun + (whole > 0) as u8);
        byte += 1;
    }
    tables
};
