//! The outer DP: every hand through an automaton at once.
//!
//! The plain loop is in the kernel. Each module below says in its header why that would not do for it.
//!
//! | Module | Moves | For |
//! | --- | --- | --- |
//! | `schedule` | the live ones of an exact table, the four groups side by side | winning deals, faster |
//! | `series` | those of a whole table, in residues | other tile sets, ZJOI2019 |
//! | `census` | those of several one-group tables side by side | draw odds, distributions, samples |
//! | `reach` | from one set of the plain loop's cells to the next | wild kinds, sampled wins |
//! | `marked` | those of a waiting table, forwards and backwards | hidden waits |

#[cfg(feature = "alloc")]
pub(crate) mod census;
#[cfg(feature = "alloc")]
pub(crate) mod fraction;
#[cfg(any(feature = "alloc", not(feature = "small")))]
mod lanes;
#[cfg(feature = "alloc")]
pub(crate) mod lattice;
#[cfg(feature = "alloc")]
pub(crate) mod marked;
mod number;
#[cfg(feature = "alloc")]
mod numbered;
#[cfg(feature = "alloc")]
mod progress;
#[cfg(feature = "alloc")]
pub(crate) mod reach;
pub(crate) mod room;
#[cfg(not(feature = "small"))]
pub(crate) mod schedule;
#[cfg(feature = "alloc")]
pub(crate) mod series;

pub use self::number::*;
#[cfg(feature = "alloc")]
pub(crate) use self::{numbered::*, progress::*};
