//! The layout of a hand and the types of the tables. The generator and the runtime both compile this module.
//!
//! Its types are `pub` only so that a rule file's generated source can name them, through `hupai::__private`.

#![allow(missing_docs, reason = "hidden from the public API")]

pub mod automaton;
pub mod costs;
pub mod form;
pub mod goal;
pub mod layout;
pub mod rule_set;
#[cfg_attr(feature = "small", allow(dead_code, reason = "only the generator uses it"))]
pub mod schedule;
pub mod table;
#[allow(dead_code, reason = "only build.rs uses all of it")]
pub mod triple;
pub mod variant;
