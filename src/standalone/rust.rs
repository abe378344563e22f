//! The Rust file has the crate's own kernel, and so its tables have the kernel's types.

use super::{
    lists::{Walk, form_index, machines},
    syntax::{joined, lines},
};
use crate::{
    compiler::numbering::Numbering,
    kernel::{Goal, Machine, Move, Target},
    rules::Rules,
};

const HEADING: &str = "// ---- ";

/// The kernel's own text, without the sections whose headings begin with these words. It is not indented.
pub fn kernel(left_out: &[&str]) -> String {
    let sections = include_str!("../kernel.rs").split(HEADING);
    let text = joined(sections.filter(|text| !left_out.iter().any(|words| text.starts_with(words))), HEADING);
    format!("#[allow(dead_code)]\n#[rustfmt::skip]\nmod kernel {{\n{}\n}}\n", text.trim_end())
}

pub fn tables(rules: Rules, walk: Option<&Walk>, has_count: bool) -> String {
    let mut text = walk.map(|walk| goals(rules, walk)).unwrap_or_default() + &targets(rules);
    if has_count {
        text += &whole_hands(rules);
    }
    text
}

fn item(about: &str, head: &str, value: &str) -> String {
    format!("\n/// {about}\n#[rustfmt::skip]\nstatic {head} = {value};\n")
}

/// The elements in brackets, on lines of their own.
fn array<T: ToString>(elements: impl IntoIterator<Item = T>) -> String {
    let lines = lines(elements.into_iter().map(|element| element.to_string() + ","));
    format!("[\n{}]", joined(lines.iter().map(|line| format!("    {line}\n")), ""))
}

fn rows<T: std::fmt::Debug>(rows: &[T]) -> String {
    array(rows.iter().map(|row| format!("{row:?}")))
}

fn goals(rules: Rules, walk: &Walk) -> String {
    let mut text = String::new();
    for (place, table) in walk.tables.iter().enumerate() {
        let value = format!(
            "kernel::GroupTable {{ automaton: kernel::Automaton {{ accepting: &[], transitions: &{} }}, \
             costs: &{}, bars: &{}, merges: &{}, halves: &{} }}",
            rows(&table.transitions),
            rows(&table.costs),
            rows(table.bars),
            rows(&table.merges),
            rows(&table.halves)
        );
        text += &item(
            "Reads one suit, or the honours, for one form.",
            &format!("GROUP_{place}: kernel::GroupTable"),
            &value,
        );
    }
    let goals = walk.goals.all.iter().zip(&walk.starts).map(|(goal, (table, starts))| {
        let form = form_index(rules, goal.form);
        let Goal { size, void, share, wanted, optional, .. } = goal;
        format!(
            "kernel::Goal {{ form: {form}, size: {size}, void: {void:#x}, table: &GROUP_{table}, starts: {starts:?}, \
             share: {share},\n        wanted: {wanted:?}, optional: {optional} }}"
        )
    });
    let head = format!("GOALS: [kernel::Goal; {}]", walk.goals.all.len());
    text + &item(
        "Each way to win, as what the three suits and the honours must supply.",
        &head,
        &array(goals),
    )
}

fn targets(rules: Rules) -> String {
    let ((machines, places), targets) = (machines(rules), rules.kernel().targets);
    let (mut text, mut all_bars) = (String::new(), Numbering::new());
    for (place, machine) in machines.iter().enumerate() {
        let value = machine_value(machine, all_bars.number(machine.bars));
        let about = "Spells wins kind by kind. Each move is (from, copies, share, to).";
        text += &item(about, &format!("MACHINE_{place}: kernel::Machine"), &value);
    }
    for (place, bars) in all_bars.values.iter().enumerate() {
        let about = "By two shares: 0 if they can be added up, and 255 if that would overfill a part.";
        text += &item(about, &format!("BARS_{place}: [kernel::Costs; {}]", bars.len()), &rows(bars));
    }
    let values = targets.iter().zip(places).map(|(target, machine)| {
        let Target { size, copies, fixed, share, .. } = target;
        format!(
            "kernel::Target {{ form: {}, size: {size}, copies: {copies}, fixed: &{fixed:?}, machine: &MACHINE_{machine}, share: {share} }}",
            form_index(rules, target.form)
        )
    });
    let head = format!("TARGETS: [kernel::Target; {}]", targets.len());
    text + &item("Each form, beside each number and sort of melds.", &head, &array(values))
}

fn machine_value(machine: &Machine, bars: usize) -> String {
    let step = |Move(from, copies, share, to): &Move| format!("Move({from}, {copies}, {share}, {to})");
    let moves = joined(machine.moves.iter().map(|moves| format!("&{}", array(moves.iter().map(step)))), ", ");
    format!(
        "kernel::Machine {{ moves: &[{moves}], bars: &BARS_{bars},\n    moves_of_kind: {:?} }}",
        machine.moves_of_kind
    )
}

/// No hand holds a fifth copy, so a count reads the table that has none.
fn whole_hands(rules: Rules) -> String {
    let tables = rules.without_fifth_copy().kernel();
    let forms = tables
        .forms
        .iter()
        .map(|(form, states)| format!("({}, &{})", form_index(rules, *form), rows(states)));
    let value = format!(
        "kernel::Tables {{ automaton: &kernel::Automaton {{ transitions: &{}, accepting: &{} }}, forms: &[{}],\n    \
         rows: &[kernel::Row {{ next: &[], start: {}, targets: &[] }}], room_to_count: 2 * CELL_COUNT,\n    \
         has_fifth_copy: false, targets: &[], room_to_search: 0 }}",
        rows(tables.automaton.transitions),
        rows(tables.automaton.accepting),
        joined(forms, ", "),
        tables.rows[0].start,
    );
    item("Reads a whole hand with no meld, for the count.", "DEALS: kernel::Tables", &value)
}
