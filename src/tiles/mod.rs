//! Values: tiles, sets of them, melds, their notation, and errors.

mod cause;
pub(crate) mod error;
pub(crate) mod in_play;
pub(crate) mod meld;
pub(crate) mod notation;
#[cfg_attr(feature = "small", path = "unpacked.rs")]
pub(crate) mod packed;
pub(crate) mod pad;
pub(crate) mod tile;
pub(crate) mod tile_set;
