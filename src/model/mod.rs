//! The layout of a hand, and the types of the tables beyond the kernel's. The generator and the runtime both compile it.
//!
//! Its types are `pub` only so that a rule file's generated source can name them, through `hupai::__private`.

#![allow(missing_docs, reason = "hidden from the public API")]

pub mod connection;
pub mod costs;
pub mod form;
pub mod layout;
pub mod link;
pub mod rule_set;
pub mod schedule;
pub mod table;
pub mod variant;
#[allow(dead_code, reason = "only build.rs uses all of it")]
pub mod wide;
