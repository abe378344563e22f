//! The tables that only some questions read. Each question links the shelf that it looks at, and no other.

use super::{Rules, generated};
#[cfg(any(feature = "alloc", not(feature = "small")))]
use crate::model::goal::Goals;
#[cfg(feature = "alloc")]
use crate::model::rule_set::Waiting;
#[cfg(not(feature = "small"))]
use crate::model::schedule::Schedule;
use crate::{
    model::{connection::Connections, link::Absence, table::Listing, variant::Variants},
    tiles::error::{Cause, Error, ErrorKind},
};

impl From<Absence> for Error {
    fn from(why: Absence) -> Error {
        match why {
Absence::LeftOut => ErrorKind::Rules.because("these rules were compiled without the tables for this question: name its Need in RuleFile::only"),
Absence::TooLarge => ErrorKind::Rules.because("the tables for this question are too large under these rules: use fewer or simpler forms"),
Absence::NotWithFifthCopy => Cause::NotWithFifthCopy.into(),
}
    }
}

impl Rules {
    pub(crate) fn variants(self) -> &'static Variants {
        self.set.variants.get(&generated::VARIANTS).expect("every rule set has its variants")
    }

    #[inline]
    pub(crate) fn connections(self) -> &'static Connections {
        self.set.connections.get(&generated::CONNECTIONS).expect("every rule set has its connections")
    }

    pub(crate) fn listing(self) -> &'static Listing {
        self.set.listing.get(&generated::LISTINGS).expect("every rule set has its listing")
    }

    /// No hand holds a fifth copy, so the same one serves with that switch on.
    #[cfg(not(feature = "small"))]
    #[inline(always)]
    pub(crate) fn schedule(self) -> Option<&'static Schedule> {
        self.set.paths[0].schedule.get(&generated::SCHEDULES).ok()
    }

    #[cfg(any(feature = "alloc", not(feature = "small")))]
    #[inline]
    pub(crate) fn distance_goals(self) -> Result<&'static Goals, Error> {
        self.paths().distance.get(&generated::DISTANCE).map_err(Error::from)
    }

    /// The goals of a census: those of the contains tables, unless it must tell distances apart.
    #[cfg(feature = "alloc")]
    pub(crate) fn census_goals(self, needs_distances: bool) -> Result<&'static Goals, Error> {
        match self.paths().contains.get(&generated::CONTAINS) {
            _ if needs_distances && !self.has_fifth_copy() => self.distance_goals(),
            goals => goals.map_err(Error::from),
        }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn waiting(self) -> Result<&'static Waiting, Error> {
        self.paths().waiting.get(&generated::WAITING).map_err(Error::from)
    }
}
