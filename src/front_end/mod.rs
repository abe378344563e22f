//! What the command and the packages share, beyond the public interface: each default and each check, once.

mod numbers;
mod questions;
#[cfg(feature = "generator")]
mod rule_files;
#[cfg(feature = "generator")]
mod ties;

pub use numbers::read_numbers;
pub use questions::{Fault, USUAL_SPLITS, assumed_melds, bracketed, calls, deal, deal_size, sample_size};
#[cfg(feature = "alloc")]
pub use questions::{PlanOptions, hidden_hand};
#[cfg(feature = "generator")]
pub use {
    crate::reading::{
        layers::{Cell, Flow, Layer, layers},
        states::{Goal, Shares, shares, shortest_inputs},
    },
    rule_files::{Asking, is_path, read_rule_file},
    ties::discards_for_players,
};
