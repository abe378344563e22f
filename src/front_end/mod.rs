//! What the command and the packages share, beyond the public interface: each default and each check, once.

#[cfg(feature = "generator")]
mod faces;
mod numbers;
mod questions;
#[cfg(feature = "generator")]
mod rule_files;

pub use numbers::read_numbers;
pub use questions::{Fault, USUAL_SPLITS, assumed_melds, bracketed, calls, deal, deal_size, sample_size};
#[cfg(feature = "generator")]
pub use {
    crate::reading::{
        layers::{Cell, Flow, Layer, layers},
        states::{Goal, Shares, shares, shortest_inputs},
    },
    faces::{Face, Faces, read_faces},
    rule_files::{Asking, RULE_FILE_BYTES_TO_READ, is_path, read_rule_file},
};
#[cfg(feature = "alloc")]
pub use {
    numbers::spelled,
    questions::{PlanOptions, hidden_hand},
};
