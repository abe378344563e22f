//! The wins that a hand can aim for, each stated as what the four groups must supply.

use super::{
    costs::{Bars, Costs},
    layout::GROUPS,
    wide::Aim,
};
use crate::kernel::Automaton;

/// The contains or distance reading of one form, over one suit or the honours.
pub struct GroupTable {
    pub automaton: &'static Automaton,
    /// By end state. The end states are the lowest, and they ignore further input.
    pub costs: &'static [Costs],
    pub bars: &'static Bars,
}

impl GroupTable {
    /// The costs of the group whose remaining ranks have these counts.
    #[inline]
    pub(crate) fn costs_after(&self, state: u16, counts: &[u8]) -> &'static Costs {
        let end = counts.iter().fold(state, |state, &copies| self.automaton.step(state, copies));
        &self.costs[usize::from(end)]
    }
}

/// A target of the kernel, with its void suit decided, and the group of each place that its shares do not count.
pub struct Goal {
    pub form: u8,
    /// Its concealed tiles.
    pub size: u8,
    /// The kinds of the suit that it lacks, or 0.
    pub void: u64,
    pub table: &'static GroupTable,
    pub starts: [u16; GROUPS],
    /// What the groups' shares must add up to.
    pub share: u8,
    /// The kinds that it may use.
    pub kinds: u64,
    /// Each of its wins has all the `needed` kinds, but for `optional` of them.
    pub needed: u64,
    pub optional: u8,
    /// The kinds of which each of its wins has two copies or more, and how many.
    pub repeated: &'static [(u8, u8)],
    /// Whether an aim covers it.
    pub is_wide: bool,
}

impl Goal {
    /// A quick lower bound on what a hand lacks, if it has these counts, kinds and tiles. It may have more than a win.
    #[inline]
    pub(crate) fn least_missing(&self, counts: &[u8], held: u64, tiles: u8) -> u8 {
        let first_copies = ((self.needed & !held).count_ones() as u8).saturating_sub(self.optional);
        let later = |&(kind, copies): &(u8, u8)| copies.saturating_sub(counts[usize::from(kind)].max(1));
        let of_no_use = (held & !self.kinds).count_ones() as u8;
        let short = (self.size + of_no_use).saturating_sub(tiles);
        (first_copies + self.repeated.iter().map(later).sum::<u8>()).max(short)
    }
}

/// All the goals of a rule set, over the tables of one reading.
pub struct Goals {
    pub all: &'static [Goal],
    /// For each row of the kernel, indexes into `all`, largest first.
    pub by_row: &'static [&'static [u16]],
    /// One for each suit that a win may lack, if the wide tables know some of the forms.
    pub aims: &'static [Aim],
    /// Whether they know them all.
    pub are_all_wide: bool,
}
