//! What the output says beside the states of a table.

use hupai::{Rules, generator::describe_states, records::shortest_inputs, tables::Table};

pub const UNSTABLE: &str = "State numbers are not stable between releases.";

/// A table, with what is said beside its states.
pub struct Shown {
    pub table: &'static Table,
    /// The rules that were asked for.
    pub rules: Rules,
    /// Rules that the table serves: the same, if it serves those.
    pub served: Rules,
    /// What each state remembers, for an exact table.
    pub words: Vec<String>,
    inputs: Vec<(&'static str, String)>,
}

impl Shown {
    pub fn new(table: &'static Table, rules: Rules, served: Rules) -> Shown {
        let words = if table.dead_state().is_some() { describe_states(served) } else { Vec::new() };
        Shown { table, rules, served, words, inputs: shortest_inputs(table) }
    }

    /// What is known at a state: the forms that accept, or the tiles lacking for each share.
    pub fn verdict(&self, state: u16) -> String {
        let accepts = self.table.accepts(state).then(|| "accepts".to_owned());
        let dead = (self.table.dead_state() == Some(state)).then(|| "dead".to_owned());
        let forms = self.table.forms(state).map(|form| form.name().to_owned());
        let costs = self.table.costs(state).map(|(share, missing)| format!("{share}:{missing}"));
        accepts.into_iter().chain(dead).chain(forms).chain(costs).collect::<Vec<_>>().join(" ")
    }

    /// The shortest input that reaches a state, after its start unless that is the hand's.
    pub fn input(&self, state: u16) -> String {
        match &self.inputs[usize::from(state)] {
            ("hand", input) if input.is_empty() => "start".into(),
            ("hand", input) => input.clone(),
            (start, input) => format!("{start} {input}"),
        }
    }

    /// What a state remembers, or else the shortest input that reaches it.
    pub fn meaning(&self, state: u16) -> String {
        self.words.get(usize::from(state)).cloned().unwrap_or_else(|| self.input(state))
    }

    pub fn meaning_title(&self) -> &'static str {
        if self.words.is_empty() { "shortest input" } else { "remembers" }
    }
}
