//! The inner DP: the generated automata, and the walk over them.

use crate::{
    Counts, Form,
    model::{
        costs::Costs,
        form::Forms,
        layout::{INPUTS, Start, gap_follows},
    },
};

/// Where an automaton that reads a whole hand starts.
pub(crate) const START: u16 = 1;
/// Its only sink: dead in the exact reading, won in the contains reading.
pub(crate) const SINK: u16 = 0;

pub(crate) struct Automaton {
    pub transitions: &'static [[u16; INPUTS]],
    pub accepting: &'static [u8],
}

impl Automaton {
    #[inline]
    pub fn step(&self, state: u16, copies: u8) -> u16 {
        self.transitions[usize::from(state)][usize::from(copies)]
    }

    pub fn walk(&self, state: u16, counts: &[u8]) -> u16 {
        counts.iter().fold(state, |state, &copies| self.step(state, copies))
    }

    /// Reads one kind of a whole hand, and the gap after it if there is one.
    #[inline]
    pub fn read_kind(&self, state: u16, kind: usize, copies: u8) -> u16 {
        let state = self.step(state, copies);
        if gap_follows(kind) { self.step(state, 0) } else { state }
    }

    pub fn accepts(&self, state: u16) -> bool {
        has_bit(self.accepting, state)
    }
}

/// The exact reading of a rule set.
pub(crate) struct WinTable {
    pub automaton: &'static Automaton,
    /// The accepting states of each form.
    pub forms: &'static [(Form, &'static [u8])],
}

impl WinTable {
    pub fn forms_of(&self, counts: &Counts) -> Forms {
        let read = |state, (kind, &copies)| self.automaton.read_kind(state, kind, copies);
        self.forms_at(counts.iter().enumerate().fold(START, read))
    }

    pub fn forms_at(&self, state: u16) -> Forms {
        self.forms.iter().filter(|(_, accepting)| has_bit(accepting, state)).map(|&(form, _)| form).collect()
    }
}

/// The contains or distance reading of one form, over one suit or the honours.
pub(crate) struct GroupTable {
    pub form: Form,
    pub automaton: &'static Automaton,
    pub starts: [u16; Start::ALL.len()],
    /// By end state. The end states are the lowest, and they ignore further input.
    pub costs: &'static [Costs],
}

impl GroupTable {
    pub fn start(&self, start: Start) -> u16 {
        self.starts[start as usize]
    }

    /// The costs of the group whose remaining ranks have these counts.
    pub fn costs_after(&self, state: u16, counts: &[u8]) -> &'static Costs {
        &self.costs[usize::from(self.automaton.walk(state, counts))]
    }
}

fn has_bit(bitmap: &[u8], state: u16) -> bool {
    bitmap.get(usize::from(state / 8)).is_some_and(|byte| byte >> (state % 8) & 1 == 1)
}
