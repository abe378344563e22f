//! Exact answers about mahjong hands, from minimal automata that are generated at build time.
//!
//! ```
//! use hupai::{Deal, Hand, Rules};
//!
//! let mut hand = Hand::parse(Rules::RIICHI, "2224567777899m")?;
//! assert_eq!(hand.shanten(), 0);
//! assert_eq!(hand.useful().to_string(), "3689m");
//! hand.draw("3m".parse()?)?;
//! assert!(hand.is_win());
//!
//! assert_eq!(Deal::new(Rules::BASIC).winning_deals(), 12_921_107_873_904);
//! # Ok::<(), hupai::Error>(())
//! ```
//!
//! Input is checked once, where a [`Hand`] or a [`Deal`] is made. No count wraps.
//!
//! Work that can be long is given a function `goes_on`. That is told the share of the work that is done, from 0 to 1,
//! and gives `false` to stop the work with [`ErrorKind::Stopped`]. `|_| true` lets it run.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | none | Wins, shanten, useful tiles, discards, calls, splits, counts, listing and [`tables`], with no allocator |
//! | `alloc` | Plans, hidden waits, draw odds, distributions, samples, other tile sets and the ZJOI2019 problem |
//! | `std` | `alloc`, and keeps the counts of an untouched wall once they are known |
//! | `generator` | `std`, and `hupai::generator`, which compiles rule files |
//! | `cli` (default) | `generator` and the `hupai` command |
//! | `small` | Nothing: it leaves out the tables that are there for speed, and the answers stay the same |
//!
//! Only a final program should turn on `small`, since Cargo joins the features of all who use a crate.

#![cfg_attr(not(feature = "generator"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "std", not(feature = "generator")))]
extern crate std;

#[cfg(target_pointer_width = "16")]
compile_error!("hupai needs a target whose `usize` has at least 32 bits");

// The layers. Each imports only from those before it.
#[allow(missing_docs, reason = "hidden from the public API")]
mod kernel;

#[cfg_attr(
    any(feature = "small", not(feature = "generator")),
    allow(dead_code, unused_imports, reason = "build.rs shares it")
)]
mod model;

#[cfg(feature = "generator")]
#[path = "generator/mod.rs"]
mod compiler;

mod tiles;

mod rules;

mod outer;

mod inner;

mod hand;

mod deal;

#[cfg(feature = "generator")]
mod rule_file;

#[cfg(feature = "generator")]
#[allow(missing_docs, reason = "its fields are hidden from the public API")]
mod reading;

#[cfg(feature = "generator")]
mod standalone;

// For the command and the packages alone: it is no part of the interface.
#[doc(hidden)]
#[allow(missing_docs, reason = "hidden from the public API")]
pub mod records;

pub use deal::{Deal, Wins};
pub use hand::{Call, Calls, Discard, Hand, Improvement, Quad, Split, Wall};
pub use model::Form;
pub use outer::Count;
pub use rules::{Rules, parse_melds, parse_seen, parse_tiles, tables};
pub use tiles::{Counts, Error, ErrorKind, MAX_TEXT_BYTES, Meld, Suit, Tile, TileSet, Tiles};
#[cfg(feature = "alloc")]
pub use {
    deal::{CustomDeal, Distribution, HiddenHand, Sampler, Waits, Zjoi},
    hand::{Advice, Choice, Draw, Odds, Plan},
    num_bigint::BigUint,
    outer::{Weight, fraction::Fraction},
    rand_core,
};

/// Compiles house rules from a rule file, in a build script or at run time, and writes any rules as one source file.
/// `docs/rule-files.md` and `docs/generate.md` are the guides.
#[cfg(feature = "generator")]
pub mod generator {
    pub use crate::reading::states::describe_states;
    pub use crate::rule_file::{Need, RuleFile, RuleFileError};
    pub use crate::standalone::{Language, Standalone};
}

#[doc(hidden)]
pub use rules::source_names as __private;

include!(concat!(env!("OUT_DIR"), "/stamp.rs"));

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct Bots;
