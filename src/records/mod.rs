//! What the command and the packages share, so that each of them only converts.
//!
//! | File | Holds, once |
//! | --- | --- |
//! | `switches`, `rule_files` | How rules are chosen |
//! | `input`, `faces`, `reds` | Tiles as users give them |
//! | `questions` | Each default and each check, and the answers that the library has no type for |
//! | `answers` | The fields of each answer, as a `value` that any language can take |

#[cfg(feature = "generator")]
mod answers;
#[cfg(feature = "generator")]
mod faces;
#[cfg(feature = "alloc")]
mod input;
mod questions;
#[cfg(feature = "generator")]
mod reds;
#[cfg(feature = "generator")]
mod rule_files;
mod switches;
#[cfg(feature = "generator")]
mod value;

pub use questions::{
    Fault, WinCounts, assumed_melds, calls, deal, deal_size, discards_without_their_table, each_discard,
    shanten_by_form,
};
pub use switches::{Switches, read_wild};
#[cfg(feature = "alloc")]
pub use {
    crate::hand::USUAL_DRAWS,
    input::Tiles,
    questions::{CustomWins, PlanOptions, Splits, hidden_hand, sample, waits_of},
};
#[cfg(feature = "generator")]
pub use {
    crate::reading::{
        contest::{ContestCell, ContestTrace, Misses, contest_trace},
        layers::{Cell, Flow, Layer, layers},
        states::{Goal, Shares, describe_table, shares, shortest_inputs},
    },
    answers::{about_hand, about_rules, exact_table, start_of, waits},
    faces::read_faces,
    questions::bracketed,
    rule_files::{Asking, RULE_FILE_BYTES_TO_READ, compile, compile_text, is_path, read_rule_file},
    value::Value,
};

pub use crate::tiles::Spellings;

/// An error's message, for the user of a front end with these spellings.
pub struct Spelled<'a>(pub &'a crate::Error, pub &'a Spellings);

impl core::fmt::Display for Spelled<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.spell(f, self.1)
    }
}
