//! Tiles from a list of numbers, which is either 34 counts or the kind of each tile.

use crate::{
    model::layout::{COPIES, KINDS},
    tiles::{
        error::{Cause, Error},
        tile::Counts,
    },
};

/// The counts that a list stands for. They are checked where a hand or a wall is made.
///
/// No list can be read both ways: 34 counts from 0 to 4 repeat some number five times, and as kinds that is a fifth copy.
pub fn read_numbers(numbers: &[u8]) -> Result<Counts, Error> {
    let as_kinds = numbers.iter().try_fold([0; KINDS], |mut counts, &kind| {
        *counts.get_mut(usize::from(kind)).filter(|copies| **copies < COPIES)? += 1;
        Some(counts)
    });
    as_kinds.or(numbers.try_into().ok()).ok_or(Cause::NumberList { found: numbers.len() }.into())
}

/// Counts as text, for the readers that take only that.
#[cfg(feature = "alloc")]
pub fn spelled(counts: &Counts) -> alloc::string::String {
    crate::tiles::tile::Tile::each_copy(*counts).map(|tile| alloc::format!("{tile} ")).collect()
}

#[test]
fn kinds_and_counts_are_told_apart() {
    let one_of_each: Counts = core::array::from_fn(|kind| kind as u8);
    assert_eq!(read_numbers(&one_of_each), Ok([1; KINDS]));
    assert_eq!(read_numbers(&[1; KINDS]), Ok([1; KINDS]));
    assert_eq!(read_numbers(&[33, 0, 33]).map(|counts| [counts[0], counts[33]]), Ok([1, 2]));
    assert!(read_numbers(&[34]).is_err() && read_numbers(&[0; 33]).is_err());
}
