//! The forms that depend only on how many kinds have each count. One sum of twelve look-ups replaces a walk and
//! three merges for each. `generated/tally.rs` says what the tables hold.

use crate::{
    inner::Ask,
    model::{costs::NEVER, layout::GROUPS, triple::WIDE_SIZE},
    rules::generated::tally::{KINDS_WITH, MISSING, ORPHANS, SPARE, TALLIES, USEFUL},
    tiles::{packed::Packed, tile::Tile},
};

/// A byte for each form.
pub struct Tally {
    bytes: u32,
    is_open: [bool; 3],
}

/// The form that uses only `ORPHANS`. The other two use any kind.
const OF_ORPHANS: usize = 1;

/// A quick test that every win of these forms passes.
#[inline(always)]
pub fn might_win(hand: &Packed) -> bool {
    const SOME_ORPHANS: [Tile; 3] = [Tile(0), Tile(9), Tile(18)];
    hand.is_all_even() | (SOME_ORPHANS.iter().map(|&tile| hand.copies(tile)).product::<u8>() > 0)
}

impl Tally {
    /// The hand must have at most 14 tiles, unless `size` rules these forms out.
    #[inline(always)]
    pub fn of(hand: &Packed, forms: [bool; 3], size: u8) -> Tally {
        let mut bytes = 0;
        for index in 0..3 * GROUPS {
            bytes += of_triple(index, hand.triple(index));
        }
        Tally { bytes, is_open: if size >= WIDE_SIZE - 1 { forms } else { [false; 3] } }
    }

    /// The tally once the triple at `index` has changed.
    #[inline(always)]
    pub fn changed(&self, index: usize, before: u8, after: u8) -> Tally {
        Tally { bytes: self.bytes - of_triple(index, before) + of_triple(index, after), ..*self }
    }

    /// The tiles missing for the nearest of these forms.
    #[inline(always)]
    pub fn missing(&self) -> u8 {
        self.missing_for(0).min(self.missing_for(1)).min(self.missing_for(2))
    }

    /// The kinds asked for, over the forms that lack exactly `missing` tiles.
    #[inline(always)]
    pub fn kinds(&self, hand: &Packed, missing: u8, ask: Ask) -> u64 {
        let table = if ask == Ask::Useful { &USEFUL } else { &SPARE };
        let counts = |form: usize| table[form][self.byte(form)] * u8::from(self.missing_for(form) == missing);
        let mut kinds = kinds_with(hand, counts(0) | counts(2));
        if self.missing_for(OF_ORPHANS) == missing {
            kinds |= kinds_with(hand, counts(OF_ORPHANS)) & ORPHANS;
            kinds |= if ask == Ask::Useful { 0 } else { held(hand) & !ORPHANS };
        }
        kinds
    }

    #[inline(always)]
    fn missing_for(&self, form: usize) -> u8 {
        if self.is_open[form] { MISSING[form][self.byte(form)] } else { NEVER }
    }

    #[inline(always)]
    fn byte(&self, form: usize) -> usize {
        usize::from((self.bytes >> (8 * form)) as u8)
    }
}

#[inline(always)]
fn of_triple(index: usize, triple: u8) -> u32 {
    TALLIES[(ORPHANS >> (3 * index) & 7) as usize][usize::from(triple)]
}

#[inline(always)]
pub fn held(hand: &Packed) -> u64 {
    kinds_with(hand, 0b11110)
}

/// The kinds whose count is among `counts`, a set as bits.
#[inline(always)]
fn kinds_with(hand: &Packed, counts: u8) -> u64 {
    let (row, mut kinds) = (&KINDS_WITH[usize::from(counts) % KINDS_WITH.len()], 0);
    for index in (0..3 * GROUPS).rev() {
        kinds = 8 * kinds + u64::from(row[usize::from(hand.triple(index))]);
    }
    kinds
}
