//! The void suit. The tables know nothing of it: each question is asked once for each suit that a win may lack.

use super::Rules;
use crate::model::voids;

impl Rules {
    /// The kinds of the declared void suit, or none.
    #[inline]
    pub(crate) fn void_kinds(self) -> u64 {
        self.void().map_or(0, |suit| voids(true)[suit as usize])
    }

    /// The kernel's row for a hand with no named meld.
    #[inline]
    pub(crate) fn first_row(self) -> usize {
        self.void().map_or(0, |suit| self.set.void_rows[suit as usize].into())
    }

    /// Whether a win that has the kinds `used` may be one that lacks `void`.
    #[inline]
    pub(crate) fn may_lack(self, void: u64, used: u64) -> bool {
        void & used == 0 && self.void_kinds() & !void == 0
    }

    /// The kinds of each suit that a win with the kinds `used` may lack. Rules with no void suit give one empty set.
    #[inline]
    pub(crate) fn voids(self, used: u64) -> impl Iterator<Item = u64> + Clone {
        voids(self.set.has_void).iter().copied().filter(move |&void| self.may_lack(void, used))
    }

    /// Whether a win may have all of these kinds.
    #[inline]
    pub(crate) fn can_use(self, kinds: u64) -> bool {
        kinds & !self.set.kinds == 0 && (!self.set.has_void || self.voids(kinds).next().is_some())
    }

    /// For counting by inclusion and exclusion, since a hand may lack several suits: the kinds of each choice among
    /// [`Rules::voids`], and whether the hands that lack them are added or taken away.
    pub(crate) fn void_terms(self, used: u64) -> impl Iterator<Item = (u64, bool)> {
        (1..1u32 << self.voids(used).count()).map(move |choice| {
            let chosen = self.voids(used).enumerate().filter(|(place, _)| choice >> place & 1 == 1);
            (chosen.map(|(_, void)| void).sum(), choice.count_ones() % 2 == 1)
        })
    }
}
