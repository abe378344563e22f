//! The names that generated source uses. They change with the generator, and are no part of the public API.

use super::Rules;
use crate::model::rule_set::Fitted;
pub use crate::model::{
    automaton::{Automaton, Calls, Exact, GroupTable, Waiting},
    costs::{Costs, NEVER as NO},
    form::{Form, Forms},
    goal::Goal,
    rule_set::{Own, Root, RuleSet, WideForms},
    table::{Detail, Table, table},
    variant::{Part, Shape, Variant},
};

/// Whether any question of this build reads the tables for one group. If none does, a rule file links none.
pub const READS_DISTANCE: bool = cfg!(any(feature = "alloc", not(feature = "small")));
/// The same for the tables that only questions with an allocator read.
pub const READS_ALLOC_TABLES: bool = cfg!(feature = "alloc");

/// The table, if it is read.
pub const fn fitted_if<T: ?Sized>(is_read: bool, table: &'static T) -> Fitted<T> {
    if is_read { Ok(table) } else { Err("this build has no such table") }
}

/// The tables, if they are read.
pub const fn only_if(is_read: bool, tables: &'static [&'static Table]) -> &'static [&'static Table] {
    if is_read { tables } else { &[] }
}

/// The rules of a file. `root` must have its own tables.
pub const fn rules(root: &'static Root) -> Rules {
    Rules { code: super::OWN as u32, root }
}
