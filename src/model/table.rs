//! An entry of `hupai::tables`. It is apart from its automaton, so that its text is linked only where it is read.

use super::Form;
use crate::kernel::{Automaton, GroupTable, Tables};

/// A minimal automaton that reads the copies of one kind after another.
///
/// The `exact-*` tables and `contains-zjoi` read a whole hand's [`tape`](crate::tables::tape). The caller checks the
/// hand's size, the kinds in play and any void suit. The others read the nine ranks of one suit, or the seven honours,
/// and end in a state with [`costs`](Table::costs).
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static str,
    pub(crate) reachable: usize,
    pub(crate) bytes: usize,
    pub(crate) detail: Detail,
}

#[derive(Clone, Copy)]
pub enum Detail {
    Exact(&'static Tables, &'static [Form]),
    Contains(&'static Automaton),
    Group(&'static GroupTable, &'static Legend),
}

/// What a reader needs beside a table for one group.
pub struct Legend {
    /// The name and the state of each start.
    pub starts: &'static [(&'static str, u16)],
    /// The tiles in each share, and its groups in words.
    pub share_tiles: &'static [u8],
    pub share_names: &'static [&'static str],
}

/// The tables that a rule set shows.
pub struct Listing {
    pub exact: &'static Table,
    /// In three lists, so that a build can leave out those that it never reads.
    pub all: [&'static [&'static Table]; 3],
}

pub const fn table(
    name: &'static str,
    purpose: &'static str,
    reachable: usize,
    bytes: usize,
    detail: Detail,
) -> Table {
    Table { name, purpose, reachable, bytes, detail }
}

impl Table {
    pub(crate) const fn automaton(&self) -> &'static Automaton {
        match self.detail {
            Detail::Exact(tables, _) => tables.automaton,
            Detail::Contains(automaton) => automaton,
            Detail::Group(table, _) => &table.automaton,
        }
    }
}
