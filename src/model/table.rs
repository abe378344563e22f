//! An entry of `hupai::tables`. It is apart from its automaton, so that its text is linked only where it is read.

use super::automaton::{Automaton, Exact, GroupTable};

/// A minimal automaton that reads the copies of one kind after another.
///
/// The `exact-*` tables and `contains-zjoi` read a whole hand's [`tape`](crate::tables::tape). Those that are built
/// in know no hand size, missing kind or void suit. The others read the nine ranks of one suit, or the seven
/// honours, and end in a state with [`costs`](Table::costs).
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static str,
    pub(crate) reachable: usize,
    pub(crate) detail: Detail,
}

#[derive(Clone, Copy)]
pub enum Detail {
    Exact(&'static Exact),
    Contains(&'static Automaton),
    /// With the name and the state of each start.
    Group(&'static GroupTable, &'static [(&'static str, u16)]),
}

pub const fn table(name: &'static str, purpose: &'static str, reachable: usize, detail: Detail) -> Table {
    Table { name, purpose, reachable, detail }
}

impl Table {
    /// The states in which a hand with called melds starts, where those differ.
    #[cfg(feature = "generator")]
    pub(crate) const fn starts_after_calls(&self) -> &'static [u16] {
        match self.detail {
            Detail::Exact(Exact { calls: Some(calls), .. }) => calls.starts,
            _ => &[],
        }
    }

    pub(crate) const fn automaton(&self) -> &'static Automaton {
        match self.detail {
            Detail::Exact(exact) => exact.automaton,
            Detail::Contains(automaton) => automaton,
            Detail::Group(table, _) => table.automaton,
        }
    }
}
