//! Makes the entries of `hupai::tables`, and says how large each table is.

use super::{keep, keep_text};
use crate::{
    kernel::Tables,
    model::{Detail, Schedule, Table, table},
};

pub fn entry(name: &str, purpose: &str, reachable: usize, detail: Detail) -> &'static Table {
    let bytes = match detail {
        Detail::Exact(tables, _) => kernel_bytes(tables),
        Detail::Contains(automaton) => size_of_val(automaton.transitions) + automaton.accepting.len(),
        Detail::Group(group, _) => {
            let automaton = size_of_val(group.automaton.transitions) + group.automaton.accepting.len();
            automaton + size_of_val(group.costs) + size_of_val(group.merges) + size_of_val(group.halves)
        }
    };
    keep(table(keep_text(name), keep_text(purpose), reachable, bytes, detail))
}

pub fn kernel_bytes(tables: &Tables) -> usize {
    size_of_val(tables.automaton.transitions) + (1 + tables.forms.len()) * tables.automaton.accepting.len()
}

pub fn schedule_bytes(schedule: &Schedule) -> usize {
    let ranks: usize = schedule.ranks.iter().map(|&moves| size_of_val(moves)).sum();
    let joins: usize = schedule.joins.iter().map(|&moves| size_of_val(moves)).sum();
    ranks + joins + size_of_val(schedule.ends)
}

/// The states in which hands start, with no melds and with each sort of melds that leaves a win.
pub fn starts_of_rows(tables: &Tables) -> Vec<(&'static str, u16)> {
    let called = tables.rows.iter().filter(|row| !row.targets.is_empty()).map(|row| ("called", row.start));
    [("hand", tables.rows[0].start)].into_iter().chain(called).collect()
}
