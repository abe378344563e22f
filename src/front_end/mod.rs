//! What the command and the packages share, beyond the public interface.

mod ties;

pub use ties::discards_for_players;

pub use crate::reading::{
    layers::{Cell, Flow, Layer, layers},
    states::{Goal, Shares, shares, shortest_inputs},
};
