//! What the command and the packages share, beyond the public interface.

pub use crate::reading::{
    layers::{Cell, Flow, Layer, layers},
    states::{Goal, Shares, shares, shortest_inputs},
};
