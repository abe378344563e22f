//! Enumerates the states that some start states can reach.

use super::numbering::Numbering;
use crate::model::layout::INPUTS;

/// A deterministic machine that reads counts of copies, with a label on each state.
pub struct Machine<L> {
    pub starts: Vec<usize>,
    pub next: Vec<[usize; INPUTS]>,
    pub labels: Vec<L>,
    /// How many states it had before it was minimised.
    pub reachable: usize,
}

/// Numbers the states breadth first.
pub fn explore<S: Ord + Clone, L>(
    starts: impl IntoIterator<Item = S>,
    successors: impl Fn(&S) -> [S; INPUTS],
    label: impl Fn(&S) -> L,
) -> Machine<L> {
    let mut states = Numbering::new();
    let starts = starts.into_iter().map(|start| states.number(start)).collect();
    let mut next = Vec::new();
    while let Some(state) = states.values.get(next.len()) {
        next.push(successors(state).map(|successor| states.number(successor)));
    }
    Machine { starts, reachable: next.len(), next, labels: states.values.iter().map(label).collect() }
}

impl<L> Machine<L> {
    pub fn walk(&self, state: usize, inputs: &[u8]) -> usize {
        inputs.iter().fold(state, |state, &copies| self.next[state][usize::from(copies)])
    }

    /// Whether no input leaves `state`.
    pub fn is_sink(&self, state: usize) -> bool {
        self.next[state] == [state; INPUTS]
    }

    /// For each state, a shortest input that reaches it, as an index into `starts` and a string of digits.
    pub fn shortest_inputs(&self) -> Vec<(usize, String)> {
        let mut found = vec![None; self.next.len()];
        let starts = self.starts.iter().enumerate();
        let mut queue: std::collections::VecDeque<_> =
            starts.map(|(start, &state)| (state, start, String::new())).collect();
        while let Some((state, start, input)) = queue.pop_front() {
            if found[state].is_none() {
                for (copies, &next) in self.next[state].iter().enumerate() {
                    if found[next].is_none() {
                        queue.push_back((next, start, format!("{input}{copies}")));
                    }
                }
                found[state] = Some((start, input));
            }
        }
        found.into_iter().map(|input| input.expect("every state is reachable")).collect()
    }
}
