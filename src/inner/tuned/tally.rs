//! The forms that depend only on how many kinds have each count: seven distinct pairs, thirteen orphans and seven pairs.
//!
//! Each kind adds to a form's *tally* by its count alone, so twelve look-ups and their sum replace a walk for each form.
//! For seven pairs, `1122m3p` has three pairs begun and two of them whole. The tables of `generated/tally.rs` then give
//! the 9 tiles that are missing, and say that a kind is useful if it is held 0, 1, 2 or 3 times.

use crate::{
    inner::{Ask, Nearest, Without},
    kernel::NEVER,
    model::{ANY_BYTE, GROUPS, INPUTS, WIDE_SIZE},
    rules::generated::tally::{KINDS_WITH, MISSING, ORPHANS, SPARE, TALLIES, USEFUL},
    tiles::{Packed, Tile},
};

/// The forms, by their numbers here. The orphans' form uses only `ORPHANS`, and the other two use any kind.
const DISTINCT_PAIRS: usize = 0;
const OF_ORPHANS: usize = 1;
const PAIRS: usize = 2;

/// Sets of counts, with bit `n` for `n` copies.
const ONE_OR_THREE: u8 = 0b01010;
const TWO_OR_THREE: u8 = 0b01100;
const ONE_OR_MORE: u8 = 0b11110;

/// Bytes that no hand has, for which the tables give `NEVER`.
const RULED_OUT: u32 = u32::MAX;

pub struct Tally {
    /// ```text
    /// | unused | PAIRS | OF_ORPHANS | DISTINCT_PAIRS |   a byte each: 4 bits for whole pairs, and 4 for those begun
    /// ```
    bytes: u32,
    is_open: [bool; 3],
}

/// The nearest wins of one form after a discard, with the discarded kind still taken at its old count.
#[derive(Clone, Copy)]
struct Outcome {
    nearest: Nearest,
    /// Whether its new count turns that kind from useful to not, or the other way.
    flips: bool,
}

/// A quick test that every win of these forms passes.
#[inline(always)]
pub fn might_win(hand: &Packed) -> bool {
    const SOME_ORPHANS: [Tile; 3] = [Tile(0), Tile(9), Tile(18)];
    SOME_ORPHANS.iter().map(|&tile| hand.copies(tile)).product::<u8>() > 0 || hand.is_all_even()
}

impl Tally {
    /// The hand must have at most 14 tiles, unless `size` rules these forms out.
    #[inline(always)]
    pub fn of(hand: &Packed, forms: [bool; 3], size: u8) -> Tally {
        let mut bytes = 0;
        for index in 0..3 * GROUPS {
            bytes += of_triple(index, hand.triple(index));
        }
        // A branch round the look-ups would cost more than they do.
        Tally { bytes: if size < WIDE_SIZE - 1 { RULED_OUT } else { bytes }, is_open: forms }
    }

    /// Adds the wins of these forms, out of `kinds`, to what each discard from `hand` leaves. None of the discards
    /// lacks more than `farthest` tiles so far.
    #[inline(always)]
    pub fn add_to(&self, discards: &mut [Without], hand: &Packed, kinds: u64, farthest: u8) {
        if self.missing() > farthest {
            return;
        }
        // No kind with four copies is useful.
        let (odd, two_or_three) = (kinds_with(hand, ONE_OR_THREE), kinds_with(hand, TWO_OR_THREE));
        let by_count = [!held(hand), odd & !two_or_three, two_or_three & !odd, odd & two_or_three];
        for form in (DISTINCT_PAIRS..=PAIRS).filter(|&form| self.missing_for(form) <= farthest) {
            let kinds = if form == OF_ORPHANS { ORPHANS } else { kinds };
            // All kinds with one count are alike to a tally. The array is padded so that no index needs a check.
            let mut outcomes = [Outcome { nearest: Nearest::NONE, flips: false }; INPUTS.next_power_of_two()];
            for (copies, outcome) in outcomes[..INPUTS].iter_mut().enumerate() {
                *outcome = self.after_discard(form, copies, &by_count, kinds);
            }
            let counted = hand.only(kinds).counts();
            for without in &mut *discards {
                let copies = usize::from(counted[without.tile.kind()]);
                let Outcome { mut nearest, flips } = outcomes[copies % outcomes.len()];
                nearest.kinds ^= u64::from(flips) << without.tile.0;
                let both = nearest.or(Nearest { missing: without.missing, kinds: without.kinds });
                (without.missing, without.kinds) = (both.missing, both.kinds);
            }
        }
    }

    /// For a discard of a kind of which the form counts so many `copies`: none if it is not among the form's `kinds`.
    /// `by_count` has the kinds with 0 to 3 copies.
    #[inline(always)]
    fn after_discard(&self, form: usize, copies: usize, by_count: &[u64; 4], kinds: u64) -> Outcome {
        let fewer = copies.saturating_sub(1);
        // The first kind of a triple in row 1 is an orphan, so every form counts it.
        let of_one_kind = |copies: usize| Tally { bytes: TALLIES[1][copies], ..*self }.byte(form);
        // The subtraction runs out only if no kind has so many copies, and then nobody reads the outcome.
        let byte = (self.byte(form) + of_one_kind(fewer)).saturating_sub(of_one_kind(copies)) % ANY_BYTE;
        let is_useful = |count: usize| USEFUL[form][byte] >> count & 1 == 1;
        let useful: u64 =
            (0..by_count.len()).map(|count| by_count[count] * u64::from(is_useful(count))).sum();
        let nearest = Nearest { missing: MISSING[form][byte], kinds: useful & kinds };
        Outcome { nearest, flips: is_useful(copies) != is_useful(fewer) }
    }

    /// The tiles missing for the nearest of these forms.
    #[inline(always)]
    pub fn missing(&self) -> u8 {
        self.missing_for(DISTINCT_PAIRS).min(self.missing_for(OF_ORPHANS)).min(self.missing_for(PAIRS))
    }

    /// The kinds asked for, over the forms that lack exactly `missing` tiles.
    #[inline(always)]
    pub fn kinds(&self, hand: &Packed, missing: u8, ask: Ask) -> u64 {
        let table = if ask == Ask::Useful { &USEFUL } else { &SPARE };
        // The counts at which a kind is asked for, or none for a form that is farther.
        let counts = |form: usize| table[form][self.byte(form)] * u8::from(self.missing_for(form) == missing);
        let mut kinds = kinds_with(hand, counts(DISTINCT_PAIRS) | counts(PAIRS));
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

/// What the triple at `index` adds to a tally.
#[inline(always)]
fn of_triple(index: usize, triple: u8) -> u32 {
    let its_orphans = ORPHANS >> (3 * index) & 0b111;
    TALLIES[its_orphans as usize][usize::from(triple)]
}

#[inline(always)]
pub fn held(hand: &Packed) -> u64 {
    kinds_with(hand, ONE_OR_MORE)
}

/// The kinds whose count is among `counts`, a set as bits.
#[inline(always)]
fn kinds_with(hand: &Packed, counts: u8) -> u64 {
    let (row, mut kinds) = (&KINDS_WITH[usize::from(counts) % KINDS_WITH.len()], 0);
    for index in (0..3 * GROUPS).rev() {
        kinds = kinds << 3 | u64::from(row[usize::from(hand.triple(index))]);
    }
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        inner::{Position, general},
        model::{Form, Forms},
        rules::Rules,
        tiles::{Counts, Melds, TileSet},
    };

    /// Calls `visit` with each way to add at most `room` tiles to `kinds`, with counts that never rise.
    fn each_tally(
        counts: &mut Counts,
        kinds: TileSet,
        most: u8,
        room: u8,
        visit: &mut dyn FnMut(&mut Counts, u8),
    ) {
        visit(counts, room);
        let Some(tile) = kinds.iter().next() else { return };
        for copies in 1..=most.min(room) {
            counts[tile.kind()] = copies;
            each_tally(counts, kinds - TileSet(tile.bit()), copies, room - copies, visit);
        }
        counts[tile.kind()] = 0;
    }

    /// These forms treat all orphans alike, and all other kinds. So this tries every hand of up to 14 tiles.
    #[test]
    fn every_tally_agrees_with_the_kernel() {
        let fifth_copy = Rules::MCR.with_fifth_copy().unwrap();
        let cases = [
            (0, Rules::RIICHI, Form::SevenDistinctPairs),
            (1, Rules::RIICHI, Form::ThirteenOrphans),
            (2, Rules::MCR, Form::SevenPairs),
            (1, fifth_copy, Form::ThirteenOrphans),
            (2, fifth_copy, Form::SevenPairs),
        ];
        let mut hands = 0;
        each_tally(&mut [0; 34], TileSet(ORPHANS), 4, 14, &mut |counts, room| {
            each_tally(counts, !TileSet(ORPHANS), 4, room, &mut |counts, _| {
                let (packed, tiles) = Packed::new(counts).unwrap();
                hands += 1;
                for ((index, rules, form), ask) in
                    cases.into_iter().flat_map(|it| [(it, Ask::Useful), (it, Ask::Spare)])
                {
                    let hand =
                        Position { rules, packed, melds: Melds::NONE, size: 14, wildcards: 14 - tiles };
                    let mut expected = general::slow_walk(&hand, Forms::only(form.number()), ask, 14);
                    // The slow walk sees to a useful fifth copy.
                    expected.kinds &= !if ask == Ask::Useful { kinds_with(&packed, 0b10000) } else { 0 };
                    let tally = Tally::of(&packed, [0, 1, 2].map(|other| other == index), 14);
                    let kinds =
                        if expected.missing == 0 { 0 } else { tally.kinds(&packed, tally.missing(), ask) };
                    assert_eq!(
                        (tally.missing(), TileSet::from_bits(kinds).0),
                        (expected.missing, expected.kinds)
                    );
                    assert!(expected.missing > 0 || might_win(&packed));
                }
            });
        });
        assert!(hands > 3000);
    }
}
