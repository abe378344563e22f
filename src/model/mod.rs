//! The layout of a hand, and the types of the tables beyond the kernel's. The generator and the runtime both compile it.
//!
//! Its types are `pub` only so that a rule file's generated source can name them, through `hupai::__private`.

#![allow(missing_docs, reason = "hidden from the public API")]

mod connection;
mod costs;
mod form;
mod layout;
mod link;
mod rule_set;
mod schedule;
mod table;
mod variant;
#[allow(dead_code, reason = "only build.rs uses all of it")]
mod wide;

pub use self::{connection::*, form::*, link::*, rule_set::*, schedule::*, table::*, variant::*, wide::*};
pub(crate) use self::{costs::*, layout::*};
