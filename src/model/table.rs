//! An entry of `hupai::tables`. It is apart from its automaton, so that its text is linked only where it is read.

use super::{form::Form, layout::START};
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
    /// The tiles in each share.
    pub share_tiles: &'static [u8],
}

/// The tables that a rule set shows.
pub struct Listing {
    pub exact: &'static Table,
    /// In three lists, so that a build can leave out those that it never reads.
    pub all: [&'static [&'static Table]; 3],
}

pub const fn table(name: &'static str, purpose: &'static str, reachable: usize, detail: Detail) -> Table {
    Table { name, purpose, reachable, detail }
}

impl Table {
    pub(crate) const fn automaton(&self) -> &'static Automaton {
        match self.detail {
            Detail::Exact(tables, _) => tables.automaton,
            Detail::Contains(automaton) => automaton,
            Detail::Group(table, _) => &table.automaton,
        }
    }

    /// Each start with its name. With `after_melds`, also the states in which hands with called melds start.
    pub(crate) fn all_starts(
        &self,
        after_melds: bool,
    ) -> impl Iterator<Item = (&'static str, u16)> + Clone + use<> {
        let (hand, groups, rows): (_, &[_], &[_]) = match self.detail {
            Detail::Group(_, legend) => (None, legend.starts, &[]),
            Detail::Exact(tables, _) => (Some(tables.rows[0].start), &[], tables.rows),
            Detail::Contains(_) => (Some(START), &[], &[]),
        };
        let called = rows
            .iter()
            .filter(move |row| after_melds && !row.targets.is_empty())
            .map(|row| ("called", row.start));
        hand.map(|state| ("hand", state)).into_iter().chain(groups.iter().copied()).chain(called)
    }

    /// The bytes of its transitions, bitmaps, costs and merges.
    pub(crate) fn data_bytes(&self) -> usize {
        let automaton = size_of_val(self.automaton().transitions) + self.automaton().accepting.len();
        match self.detail {
            Detail::Exact(tables, _) => kernel_bytes(tables),
            Detail::Contains(_) => automaton,
            Detail::Group(table, _) => {
                automaton + size_of_val(table.costs) + size_of_val(table.merges) + size_of_val(table.halves)
            }
        }
    }
}

pub(crate) fn kernel_bytes(tables: &Tables) -> usize {
    size_of_val(tables.automaton.transitions) + (1 + tables.forms.len()) * tables.automaton.accepting.len()
}
