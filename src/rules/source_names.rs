//! The names that generated source uses. They change with the generator, and are no part of the public API.

use super::{Rules, switches::FIFTH_COPY};
pub use crate::{
    kernel::{
        Automaton, Costs, Goal, GroupTable, Machine, MeldShape, Move, NEVER as NO, Row, SHARES, Tables,
        Target,
    },
    model::{
        Absence, Aim, Connections, Detail, Form, Forms, Goals, Legend, Link, Listing, OpenGroups, Partners,
        Paths, RuleSet, Schedule, Shape, Start, Table, Variant, Variants, Waiting, Wide, table,
    },
};

/// Whether this build has the tuned paths.
pub const IS_TUNED: bool = cfg!(not(feature = "small"));
/// Whether it has the questions that need an allocator.
pub const HAS_ALLOC: bool = cfg!(feature = "alloc");

/// What an aim with the fifth copy points at.
#[cfg(not(feature = "small"))]
pub const WIDE_WITH_FIFTH_COPY: Option<&Wide> = Some(&super::generated::wide_fifth_copy::WIDE);
/// No aim is read in this build.
#[cfg(feature = "small")]
pub const WIDE_WITH_FIFTH_COPY: Option<&Wide> = None;

/// A table that no question of this build reads is not pointed at, so that the linker drops it.
pub const fn linked_if<T>(is_read: bool, table: &'static T) -> Link<T> {
    if is_read { Link::At(table) } else { Link::Absent(Absence::LeftOut) }
}

/// The same for a list of tables.
pub const fn only_if(is_read: bool, tables: &'static [&'static Table]) -> &'static [&'static Table] {
    if is_read { tables } else { &[] }
}

/// The rules of a compiled file, with the switches that it gives.
pub const fn rules(set: &'static RuleSet, wild: u64, has_fifth_copy: bool) -> Rules {
    Rules { switches: 0, set }.with_checked_wild(wild).with_switch(FIFTH_COPY, has_fifth_copy as u8)
}
