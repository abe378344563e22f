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
//! Input is checked once, where a [`Hand`] or a [`Deal`] is made. Nothing panics and no count wraps.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | none | Wins, shanten, useful tiles, discards, splits, counts, listing and [`tables`], with no allocator |
//! | `alloc` | Draw odds, distributions, samples, other tile sets and the ZJOI2019 problem |
//! | `std` | `alloc`, and keeps the counts of an untouched wall once they are known |
//! | `cli` (default) | `std` and the `hupai` command |
//! | `small` | Nothing: it leaves out the wide speed tables, and the answers stay the same |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod automaton;
mod completions;
mod deal;
mod discard;
mod distance;
mod error;
mod goal;
mod hand;
mod meld;
mod model;
mod notation;
mod outer;
mod packed;
mod rules;
mod split;
pub mod tables;
mod tile;
mod tile_set;
mod wall;
mod win;

pub use deal::Deal;
pub use discard::Discard;
pub use error::Error;
pub use hand::Hand;
pub use meld::Meld;
pub use model::form::Form;
pub use notation::{MAX_TEXT_BYTES, parse_seen, parse_tiles};
pub use outer::Count;
pub use rules::Rules;
pub use split::Split;
pub use tile::{Counts, Suit, Tile};
pub use tile_set::{TileSet, Tiles};
pub use wall::Wall;

#[cfg(feature = "alloc")]
mod census;
#[cfg(feature = "alloc")]
mod custom;
#[cfg(feature = "alloc")]
mod distribution;
#[cfg(feature = "alloc")]
mod fraction;
#[cfg(feature = "alloc")]
mod odds;
#[cfg(feature = "alloc")]
mod sampler;
#[cfg(feature = "alloc")]
mod zjoi;

#[cfg(feature = "alloc")]
pub use {
    custom::CustomDeal,
    distribution::Distribution,
    fraction::Fraction,
    num_bigint::BigUint,
    odds::{Draw, Odds},
    outer::Weight,
    rand_core,
    sampler::Sampler,
    zjoi::Zjoi,
};

/// What `build.rs` wrote. The `generated` folder holds a copy to read.
#[allow(dead_code, reason = "which tables are in use depends on the features")]
mod generated {
    use crate::{
        automaton::{Automaton, GroupTable, WinTable},
        model::{
            costs::{Costs, NEVER as NO},
            form::{Form, Forms},
            layout::{GROUPS, INPUTS, RANKS, Start},
        },
        outer::schedule::Schedule,
        tables::{Detail, Table},
    };

    include!(concat!(env!("OUT_DIR"), "/generated/mod.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
