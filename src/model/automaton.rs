//! The inner DP: the generated automata, and the walk over them.

use super::{
    costs::Costs,
    form::{Form, Forms},
    layout::{COPIES, INPUTS, gap_follows},
};

/// Where an automaton that reads a whole hand starts.
pub(crate) const START: u16 = 1;
/// Its only sink: dead in the exact reading, won in the contains reading.
pub(crate) const SINK: u16 = 0;
/// The most cells that the outer loop may have after any one kind.
pub(crate) const MOST_CELLS: usize = 12_288;

pub struct Automaton {
    pub transitions: &'static [[u16; INPUTS]],
    pub accepting: &'static [u8],
}

impl Automaton {
    #[inline]
    pub(crate) fn step(&self, state: u16, copies: u8) -> u16 {
        self.transitions[usize::from(state)][usize::from(copies)]
    }

    pub(crate) fn accepts(&self, state: u16) -> bool {
        has_bit(self.accepting, state)
    }
}

/// The exact reading of a rule set: is this whole hand a win? The caller checks its size.
pub struct Exact {
    pub automaton: &'static Automaton,
    /// The accepting states of each form.
    pub forms: &'static [(Form, &'static [u8])],
    /// `None` if it does not matter which melds are called.
    pub calls: Option<&'static Calls>,
    /// Whether a kind may have more than four copies. They are then read as so many fours, and the rest.
    pub has_fifth_copy: bool,
    /// The most cells that the outer loop has after any one kind.
    pub width: usize,
}

/// A small automaton that reads the called melds, and gives the state in which the concealed tiles start.
pub struct Calls {
    /// By the number of a meld, its class. Melds that fit the same parts are one class.
    pub classes: &'static [u8],
    /// By row and class, the next row. Row 0 is for no melds.
    pub rows: &'static [&'static [u16]],
    pub starts: &'static [u16],
}

impl Exact {
    /// The start beside these numbered melds, and any number of melds that are not named.
    pub(crate) fn start(&self, melds: impl Iterator<Item = usize>) -> u16 {
        let Some(calls) = self.calls else { return START };
        let call = |row: usize, meld: usize| calls.rows[row][usize::from(calls.classes[meld])].into();
        calls.starts[melds.fold(0, call)]
    }

    /// Reads one kind, and the gap after it if there is one.
    #[inline]
    pub(crate) fn read(&self, mut state: u16, kind: usize, mut copies: u8) -> u16 {
        while self.has_fifth_copy && copies >= COPIES {
            (state, copies) = (self.automaton.step(state, COPIES), copies - COPIES);
        }
        let state = self.automaton.step(state, copies);
        if gap_follows(kind) { self.automaton.step(state, 0) } else { state }
    }

    /// The state after a whole hand.
    pub(crate) fn walk(&self, mut state: u16, counts: &[u8]) -> u16 {
        for (kind, &copies) in counts.iter().enumerate() {
            state = self.read(state, kind, copies);
            if state == SINK {
                break;
            }
        }
        state
    }

    pub(crate) fn forms_at(&self, state: u16) -> Forms {
        self.forms.iter().filter(|(_, accepting)| has_bit(accepting, state)).map(|&(form, _)| form).collect()
    }
}

/// The waiting reading: would one more tile, of some marked kind, make this hand a win? It reads a tape.
pub struct Waiting {
    /// For a gap, or a kind that is not marked.
    pub unmarked: &'static Automaton,
    pub marked: &'static [[u16; INPUTS]],
    /// For hands of 1, 4, 7 tiles and so on.
    pub starts: &'static [u16],
}

/// The contains or distance reading of one form, over one suit or the honours.
pub struct GroupTable {
    pub automaton: &'static Automaton,
    /// By end state. The end states are the lowest, and they ignore further input.
    pub costs: &'static [Costs],
    /// `NEVER` at each number of tiles that is no share of the form, and 0 elsewhere.
    pub gaps: Costs,
}

impl GroupTable {
    /// The costs of the group whose remaining ranks have these counts.
    #[inline]
    pub(crate) fn costs_after(&self, state: u16, counts: &[u8]) -> &'static Costs {
        let end = counts.iter().fold(state, |state, &copies| self.automaton.step(state, copies));
        &self.costs[usize::from(end)]
    }
}

fn has_bit(bitmap: &[u8], state: u16) -> bool {
    bitmap.get(usize::from(state / 8)).is_some_and(|byte| byte >> (state % 8) & 1 == 1)
}
