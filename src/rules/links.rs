//! The tables that only some questions read. Each question links the shelf that it looks at, and no other.

use super::{Rules, generated};
#[cfg(feature = "alloc")]
use crate::model::rule_set::Waiting;
#[cfg(not(feature = "small"))]
use crate::model::schedule::Schedule;
use crate::model::{table::Listing, variant::Variants};
#[cfg(any(feature = "alloc", not(feature = "small")))]
use crate::{
    model::goal::Goals,
    tiles::error::{Error, ErrorKind},
};

impl Rules {
    pub(crate) fn variants(self) -> &'static Variants {
        self.set.variants.get(&generated::VARIANTS).expect("every rule set has its variants")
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
        self.paths().distance.get(&generated::DISTANCE).map_err(|why| ErrorKind::Rules.because(why))
    }

    /// The goals of a census: those of the contains tables, unless it must tell distances apart.
    #[cfg(feature = "alloc")]
    pub(crate) fn census_goals(self, needs_distances: bool) -> Result<&'static Goals, Error> {
        match self.paths().contains.get(&generated::CONTAINS) {
            _ if needs_distances && !self.has_fifth_copy() => self.distance_goals(),
            goals => goals.map_err(|why| ErrorKind::Rules.because(why)),
        }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn waiting(self) -> Result<&'static Waiting, Error> {
        self.paths().waiting.get(&generated::WAITING).map_err(|why| ErrorKind::Rules.because(why))
    }
}
