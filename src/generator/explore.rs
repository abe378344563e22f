//! Enumerates the states that some start states can reach.

use std::{cell::Cell, collections::VecDeque};

use super::{keep, keep_all, numbering::Numbering};
use crate::{kernel::Automaton, model::INPUTS};

/// A deterministic machine that reads counts of copies, with a label on each state.
pub struct Machine<L, const N: usize = INPUTS> {
    pub starts: Vec<usize>,
    pub next: Vec<[usize; N]>,
    pub labels: Vec<L>,
    /// How many states it had before it was minimised.
    pub reachable: usize,
}

/// A table has outgrown `u16`, or would take too long to find.
#[derive(Debug)]
pub struct TooLarge;

/// The work that some tables may take, in units of about a nanosecond of optimised code. Counting it, where a clock
/// could be read, gives every machine the same answer.
pub struct Budget {
    spent: Cell<usize>,
    limit: usize,
}

impl Budget {
    pub const DRAFT: usize = 600;
    pub const STATE: usize = 4000;
    pub const EDGE: usize = 8;
    pub const BYTE: usize = 8;

    pub fn new() -> Budget {
        Budget::part(1)
    }

    /// One of so many equal parts of the usual budget.
    pub fn part(parts: usize) -> Budget {
        Budget { spent: Cell::new(0), limit: 1_500_000_000 / parts }
    }

    pub fn spend(&self, work: usize) -> Result<(), TooLarge> {
        self.spent.set(self.spent().saturating_add(work));
        if self.spent() <= self.limit { Ok(()) } else { Err(TooLarge) }
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }
}

/// Numbers the states breadth first.
pub fn explore<S: Ord + Clone, L, const N: usize>(
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> Result<[S; N], TooLarge>,
    label: impl Fn(&S) -> L,
) -> Result<Machine<L, N>, TooLarge> {
    let mut states = Numbering::new();
    let starts = starts.into_iter().map(|start| states.number(start)).collect();
    let mut next = Vec::new();
    while let Some(state) = states.values.get(next.len()) {
        next.push(successors(state)?.map(|successor| states.number(successor)));
    }
    Ok(Machine { starts, reachable: next.len(), next, labels: states.values.iter().map(label).collect() })
}

impl<L> Machine<L> {
    /// Whether no input leaves `state`.
    pub fn is_sink(&self, state: usize) -> bool {
        self.next[state] == [state; INPUTS]
    }

    /// The caller must have checked that its states fit `u16`.
    pub fn automaton(&self, accepts: impl Fn(&L) -> bool) -> &'static Automaton {
        let narrow = |state: usize| u16::try_from(state).expect("the size was checked");
        let transitions = keep_all(self.next.iter().map(|row| row.map(narrow)));
        keep(Automaton { transitions, accepting: self.bitmap(accepts) })
    }

    /// State `s` is bit `s % 8` of byte `s / 8`.
    pub fn bitmap(&self, test: impl Fn(&L) -> bool) -> &'static [u8] {
        let byte = |labels: &[L]| labels.iter().rfold(0, |byte, label| byte << 1 | u8::from(test(label)));
        keep_all(self.labels.chunks(8).map(byte))
    }
}

/// For each state that `starts` lead to: the name of a start, and a shortest input from there, as digits.
pub fn shortest_inputs<'a>(
    rows: &[[u16; INPUTS]],
    starts: &[(&'a str, u16)],
) -> Vec<Option<(&'a str, String)>> {
    let mut found = vec![None; rows.len()];
    let mut queue = VecDeque::new();
    for &(name, state) in starts {
        found[usize::from(state)].get_or_insert((name, String::new()));
        queue.push_back(usize::from(state));
    }
    while let Some(state) = queue.pop_front() {
        for (copies, next) in rows[state].map(usize::from).into_iter().enumerate() {
            if found[next].is_none() {
                found[next] = found[state].as_ref().map(|(name, input)| (*name, format!("{input}{copies}")));
                queue.push_back(next);
            }
        }
    }
    found
}
