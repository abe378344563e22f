//! The moves of the outer loop that can lead to a win. A cell is a state with a number of tiles, and each layer numbers
//! its cells from 0.

use super::{Forms, GROUPS, INPUTS, RANKS};

/// Within a group, cells are numbered with a byte. So no index into a layer of this size needs a check.
pub(crate) const CELLS: usize = 256;
/// The most cells that a schedule may have after any number of whole groups.
pub(crate) const JOINED_CELLS: usize = 48;

pub struct Schedule {
    /// The first cell of a suit, and of the honours.
    pub starts: [u8; 2],
    /// How many cells follow each rank.
    pub widths: [u8; RANKS],
    /// By rank and copies, the moves `[from, to]` inside one group.
    pub ranks: [&'static [[u8; 2]]; RANKS * INPUTS],
    /// By group, the moves `[cell of the groups before, last cell of this one, to]`.
    pub joins: [&'static [[u8; 3]]; GROUPS],
    /// The size and the forms of each cell that follows the last group.
    pub ends: &'static [(u8, Forms)],
}
