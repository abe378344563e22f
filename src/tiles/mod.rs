//! Values: tiles, sets of them, melds, their notation, and errors.

mod cause;
mod error;
mod in_play;
mod meld;
pub(crate) mod notation;
#[cfg_attr(feature = "small", path = "unpacked.rs")]
mod packed;
mod pad;
mod tile;
mod tile_set;

pub(crate) use self::{cause::*, in_play::*, packed::*, pad::*};
pub use self::{error::*, meld::*, tile::*, tile_set::*};
