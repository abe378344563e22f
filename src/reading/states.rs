//! What can be said of a table's states.

use crate::{
    compiler::{explore, group_words, words},
    kernel::NEVER,
    model::{Detail, Form, Forms, Table},
    rules::Rules,
};

/// What each state of [`Table::exact`] remembers, in English, by its number. The wording may change between releases.
///
/// A `|` parts two ways to read the same tiles. Where a state merges tiles whose readings differ, "as if" introduces
/// those of one of them, which go on just as the others do.
///
/// ```
/// use hupai::{Rules, generator::describe_states, tables::Table};
///
/// let table = Table::exact(Rules::TAIWAN);
/// let after_one_tile = table.transitions()[usize::from(table.start())][1];
/// let words = describe_states(Rules::TAIWAN);
/// assert_eq!(words[usize::from(after_one_tile)], "no pair yet; one run needs two more");
/// ```
pub fn describe_states(rules: Rules) -> Vec<String> {
    let name = |number: u8| rules.forms_among(Forms::only(number)).map(Form::name).collect();
    words::describe(rules.without_fifth_copy().kernel(), rules.variants(), &name, usize::MAX)
}

/// What each state of any table remembers. An exact table must be that of `rules`.
pub fn describe_table(table: &Table, rules: Rules) -> Vec<String> {
    match table.detail {
        Detail::Exact(..) => describe_states(rules),
        Detail::Contains(automaton) => words::describe_contest(automaton),
        Detail::Group(group, legend) => group_words::describe(table.name, group, legend, usize::MAX),
    }
}

/// For each state of `table`: the name of a start, and a shortest input that leads there from it, one digit a step.
pub fn shortest_inputs(table: &Table) -> Vec<(&'static str, String)> {
    let starts = match table.detail {
        Detail::Exact(tables, _) => crate::compiler::listing::starts_of_rows(tables),
        _ => table.starts().collect(),
    };
    explore::shortest_inputs(table.transitions(), &starts)
        .into_iter()
        .map(Option::unwrap_or_default)
        .collect()
}

/// What it takes to join the four groups of a distance or contains table.
pub struct Shares {
    /// By end state and share, the tiles missing.
    pub costs: Vec<Vec<Option<u8>>>,
    /// By two shares, the share that they make together, unless they overfill a part.
    pub sums: Vec<Vec<Option<u8>>>,
    /// The wins of a hand with no named meld.
    pub goals: Vec<Goal>,
}

/// One way to win: the four groups, read from `starts`, must supply shares whose sum is `share`.
pub struct Goal {
    pub size: u8,
    pub starts: [u16; 4],
    pub share: u8,
}

/// `None` for a table that reads a whole hand.
pub fn shares(table: &Table, rules: Rules) -> Option<Shares> {
    let Detail::Group(group, _) = table.detail else { return None };
    let count = group.bars.len();
    let costs =
        group.costs.iter().map(|row| row[..count].iter().map(|&cost| (cost != NEVER).then_some(cost)));
    let sums =
        (0..count as u8).map(|first| (0..count as u8).map(|second| table.share_sum(first, second)).collect());
    let readings = [true, false].into_iter().filter_map(|is_distance| rules.census_goals(is_distance).ok());
    let all = readings.flat_map(|goals| goals.by_row[0].iter().map(|&index| &goals.all[usize::from(index)]));
    let goals = all.filter(|goal| std::ptr::eq(goal.table, group));
    Some(Shares {
        costs: costs.map(Iterator::collect).collect(),
        sums: sums.collect(),
        goals: goals.map(|goal| Goal { size: goal.size, starts: goal.starts, share: goal.share }).collect(),
    })
}
