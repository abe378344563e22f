//! The forms that depend only on how many kinds have each count. One sum of twelve look-ups replaces a walk and
//! three merges for each. `generated/tally.rs` says what the tables hold.

use crate::{
    inner::{Ask, Nearest, Without},
    model::{
        costs::NEVER,
        layout::{GROUPS, INPUTS},
        triple::{ANY_BYTE, WIDE_SIZE},
    },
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

    /// Adds the wins of these forms, out of `kinds`, to what each discard from `hand` leaves. None of the discards
    /// lacks more than `farthest` tiles so far.
    #[inline(always)]
    pub fn add_to(&self, discards: &mut [Without], hand: &Packed, kinds: u64, farthest: u8) {
        if self.missing() > farthest {
            return;
        }
        let (odd, twos) = (kinds_with(hand, 0b1010), kinds_with(hand, 0b1100));
        let exactly = [!held(hand), odd & !twos, twos & !odd, odd & twos];
        for form in (0..3).filter(|&form| self.missing_for(form) <= farthest) {
            // By the copies that the form counts of the discarded kind: the nearest wins, and whether that kind's own
            // usefulness turns over.
            let (kinds, mut by_copies) =
                (if form == OF_ORPHANS { ORPHANS } else { kinds }, [(Nearest::NONE, 0); 8]);
            for (before, case) in by_copies[..INPUTS].iter_mut().enumerate() {
                let after = before.saturating_sub(1);
                let of_kind = |copies: usize| Tally { bytes: TALLIES[1][copies], ..*self }.byte(form);
                // It runs out only if no kind has so many copies.
                let byte = (self.byte(form) + of_kind(after)).saturating_sub(of_kind(before)) % ANY_BYTE;
                let is_useful = |copies: usize| u64::from(USEFUL[form][byte] >> copies & 1);
                let useful =
                    (0..exactly.len()).map(|copies| exactly[copies] * is_useful(copies)).sum::<u64>() & kinds;
                *case = (
                    Nearest { missing: MISSING[form][byte], kinds: useful },
                    is_useful(before) ^ is_useful(after),
                );
            }
            for Without { tile, missing, kinds: useful } in &mut *discards {
                let (mut nearest, turns) =
                    by_copies[usize::from(hand.copies(*tile) * (kinds >> tile.0 & 1) as u8) % 8];
                nearest.kinds ^= turns << tile.0;
                Nearest { missing: *missing, kinds: *useful } =
                    nearest.or(Nearest { missing: *missing, kinds: *useful });
            }
        }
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
