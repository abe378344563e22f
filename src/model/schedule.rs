//! The moves of the outer loop that can lead to a win. `generator/built_in/schedule.rs` describes the fields.

use super::{
    form::Forms,
    layout::{GROUPS, INPUTS, RANKS},
};

/// The most cells that a schedule may have after any number of whole groups.
pub(crate) const JOINED_CELLS: usize = 48;

pub(crate) struct Schedule {
    pub starts: [u8; 2],
    /// How many cells follow each rank.
    pub widths: [u8; RANKS],
    pub empty_suit: Option<u8>,
    pub ranks: &'static [&'static [[u8; 2]]; RANKS * INPUTS],
    pub joins: &'static [&'static [[u8; 3]]; GROUPS],
    pub ends: &'static [(u8, Forms)],
}

impl Schedule {
    pub fn bytes(&self) -> usize {
        let ranks: usize = self.ranks.iter().map(|&moves| size_of_val(moves)).sum();
        let joins: usize = self.joins.iter().map(|&moves| size_of_val(moves)).sum();
        ranks + joins + size_of_val(self.ends)
    }
}
