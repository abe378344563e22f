//! How long work tells its caller how far it has come, and learns whether to go on.

use crate::tiles::{Cause, Error};

/// Told the share of the work that is done, from 0 to 1. An error ends the work.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(f64) -> Result<(), Error>;

/// The progress of a caller who gives `false` to stop.
pub(crate) fn asking(mut goes_on: impl FnMut(f64) -> bool) -> impl FnMut(f64) -> Result<(), Error> {
    move |done| if goes_on(done) { Ok(()) } else { Err(Cause::Stopped.error()) }
}
