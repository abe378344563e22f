//! The tables that only some questions read. Each question links the shelf that it looks at, and no other.

use super::{Rules, generated};
#[cfg(not(feature = "small"))]
use crate::model::Schedule;
#[cfg(feature = "alloc")]
use crate::model::Waiting;
use crate::{
    model::{Absence, Connections, Goals, Listing, Variants},
    tiles::{Cause, Error},
};

impl From<Absence> for Error {
    fn from(why: Absence) -> Error {
        match why {
            Absence::LeftOut => Cause::TablesLeftOut.error(),
            Absence::TooLarge => Cause::TablesTooLarge.error(),
            Absence::NotWithFifthCopy => Cause::NotWithFifthCopy.error(),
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

    /// The goals of the walk, unless the slow walk must stand in for it.
    #[inline]
    pub(crate) fn walked_goals(self) -> Option<&'static Goals> {
        let is_walked = cfg!(not(feature = "small")) && self.paths().fits_the_walk;
        if is_walked { self.distance_goals().ok() } else { None }
    }

    #[inline]
    pub(crate) fn distance_goals(self) -> Result<&'static Goals, Absence> {
        self.paths().distance.get(&generated::DISTANCE)
    }

    /// The goals of a census: those of the contains tables, unless it must tell distances apart.
    #[cfg(feature = "alloc")]
    pub(crate) fn census_goals(self, needs_distances: bool) -> Result<&'static Goals, Error> {
        if needs_distances && !self.has_fifth_copy() {
            Ok(self.distance_goals()?)
        } else {
            Ok(self.paths().contains.get(&generated::CONTAINS)?)
        }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn waiting(self) -> Result<&'static Waiting, Error> {
        self.paths().waiting.get(&generated::WAITING).map_err(Error::from)
    }
}
