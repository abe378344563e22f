//! What the output says beside the states of a table.

use hupai::{
    Rules,
    records::{describe_table, shortest_inputs},
    tables::Table,
};

pub const UNSTABLE: &str = "State numbers are not stable between releases.";

/// A table, with what is said beside its states.
pub struct Shown {
    pub table: &'static Table,
    /// The rules that were asked for.
    pub rules: Rules,
    /// Rules that the table serves: the same, if it serves those.
    pub served: Rules,
    /// What each state remembers.
    pub words: Vec<String>,
    inputs: Vec<(&'static str, String)>,
}

impl Shown {
    pub fn new(table: &'static Table, rules: Rules, served: Rules) -> Shown {
        Shown { table, rules, served, words: describe_table(table, served), inputs: shortest_inputs(table) }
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
}
