//! The wins that a hand can aim for, each stated as what the four groups must supply.

use super::{automaton::GroupTable, form::Form, layout::GROUPS};

/// A variant of a form, with its void suit decided.
#[derive(Clone, Copy)]
pub struct Goal {
    pub form: Form,
    pub table: &'static GroupTable,
    pub starts: [u16; GROUPS],
    /// The tiles that the groups' shares must add up to.
    pub tiles: u8,
    /// How many melds may be called, and which, by their numbers.
    pub places: u8,
    pub callable: u64,
    /// The kinds that it may use.
    pub kinds: u64,
    /// Each of its wins has all the `needed` kinds, but for `optional` of them.
    pub needed: u64,
    pub optional: u8,
    /// Whether the wide tables know it too.
    pub is_wide: bool,
}

impl Goal {
    /// A quick lower bound on the tiles that a hand with these kinds lacks.
    #[inline]
    pub(crate) fn least_missing(&self, held: u64) -> u8 {
        ((self.needed & !held).count_ones() as u8).saturating_sub(self.optional)
    }

    /// What is left of it beside so many called melds, of which these are named.
    #[inline]
    pub(crate) fn beside(&self, called: u8, named: u64) -> Option<Goal> {
        let fits = called <= self.places && named & !self.callable == 0;
        fits.then(|| Goal { tiles: self.tiles - 3 * called, ..*self })
    }
}
