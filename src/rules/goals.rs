//! A rule set's other readings: its goals over the tables for one group, and its waiting table.

use super::{Rules, generated};
use crate::{
    model::{goal::Goal, rule_set::Fitted},
    tiles::meld::Melds,
};

const NO_FIFTH_COPY: &str = "this question cannot take the fifth copy: switch it off";

impl Rules {
    #[inline]
    pub(crate) fn distance_goals(self) -> Fitted<[Goal]> {
        match self.own() {
            _ if self.has_fifth_copy() => Err(NO_FIFTH_COPY),
            Some(own) => own.distance,
            None => Ok(generated::DISTANCE[self.index()]),
        }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn contains_goals(self) -> Fitted<[Goal]> {
        match self.own() {
            _ if self.has_fifth_copy() => Err(NO_FIFTH_COPY),
            Some(own) => own.contains,
            None => Ok(generated::CONTAINS[self.index()]),
        }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn waiting(self) -> Fitted<crate::model::automaton::Waiting> {
        match self.own() {
            _ if self.has_fifth_copy() => Err(NO_FIFTH_COPY),
            Some(own) => own.waiting,
            None => Ok(generated::WAITING[self.index()]),
        }
    }

    /// What is left of `goals` for a win of `size` concealed tiles beside these named melds.
    #[inline]
    pub(crate) fn open_goals<'a>(
        self,
        goals: &'a [Goal],
        size: u8,
        melds: &Melds,
    ) -> impl Iterator<Item = Goal> + use<'a> {
        let (called, named) = ((self.set().size - size) / 3, melds.numbers());
        let (void, kinds) = (self.void().map_or(0, |suit| suit.kinds()), melds.kinds().0);
        let is_open = move |goal: &&Goal| goal.kinds & void == 0 && kinds & !goal.kinds == 0;
        goals.iter().filter(is_open).filter_map(move |goal| goal.beside(called, named))
    }
}
