//! Tables for the forms that depend only on how many kinds have each count. They serve a rule set only where its
//! description equals `aims::tallied`. A test in `inner/tuned/tally.rs` holds them to the kernel on every such tally.

use super::triple_counts;
use crate::{
    compiler::{aims::tallied, variants::expand},
    kernel::NEVER,
    model::{ALL_KINDS, ANY_BYTE, INPUTS, TRIPLES, WIDE_SIZE},
};

type Rows = Vec<Vec<usize>>;

/// `emit::tally` describes the fields.
pub struct Tally {
    pub orphans: u64,
    pub tallies: Rows,
    pub missing: Rows,
    pub useful: Rows,
    pub spare: Rows,
    pub kinds_with: Rows,
}

const SIZE: usize = WIDE_SIZE as usize;
const PAIRS: usize = SIZE / 2;

pub fn derive() -> Tally {
    let [_, orphans, _] = tallied();
    let orphans = expand(&orphans, ALL_KINDS)[0].parts.iter().fold(0, |all, part| all | part.kinds());
    let tallies = by_triple(8, |orphans, kind, copies| {
        let one_pair = usize::from(copies >= 1) | usize::from(copies >= 2) << 4;
        let pairs = copies.div_ceil(2) | (copies / 2) << 4;
        one_pair | (one_pair * (orphans >> kind & 1)) << 8 | pairs << 16
    });
    let missing = by_byte(|begun, whole| {
        let pairs = whole + begun.min(PAIRS);
        // No hand has begun so many, so that byte can stand for a form that is ruled out.
        let missing = |kept| if begun > SIZE { NEVER.into() } else { SIZE.saturating_sub(kept) };
        [pairs, begun + whole.min(1), pairs].map(missing)
    });
    let useful = by_byte(|begun, whole| {
        let is_short = begun < PAIRS;
        [
            marked([is_short, true, false, false, false]),
            marked([true, whole == 0, false, false, false]),
            marked([is_short, true, is_short, true, false]),
        ]
    });
    let spare = by_byte(|begun, whole| {
        let is_over = begun > PAIRS;
        [
            marked([false, is_over, false, true, true]),
            marked([false, false, whole > 1, true, true]),
            marked([false, is_over, false, is_over, false]),
        ]
    });
    let kinds_with = by_triple(1 << INPUTS, |counts, kind, copies| (counts >> copies & 1) << kind);
    Tally { orphans, tallies, missing, useful, spare, kinds_with }
}

/// For each row and triple, the sum of `term(row, kind, copies)` over its kinds.
fn by_triple(rows: usize, term: impl Fn(usize, usize, usize) -> usize) -> Rows {
    let sum = |row, triple: usize| {
        (0..3).map(|kind| term(row, kind, triple_counts(triple as u8)[kind].into())).sum()
    };
    (0..rows).map(|row| (0..TRIPLES).map(|triple| sum(row, triple)).collect()).collect()
}

/// For each form and byte, its entry of `entries(begun, whole)`.
fn by_byte(entries: impl Fn(usize, usize) -> [usize; 3]) -> Rows {
    (0..3).map(|form| (0..ANY_BYTE).map(|byte| entries(byte & 0xf, byte >> 4)[form]).collect()).collect()
}

fn marked(counts: [bool; INPUTS]) -> usize {
    counts.iter().rfold(0, |set, &is_marked| set << 1 | usize::from(is_marked))
}
