//! One automaton as rows, JSON, Graphviz DOT or a C header.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use hupai::{
    records::{Shares, shares},
    tables::{self, Table},
};
use serde_json::{Value, json};

use super::shown::{Shown, UNSTABLE};
use crate::json::joined;
use crate::output::{
    Align::{Left, Right},
    Output,
};

fn states(table: &Table) -> impl Iterator<Item = (u16, &'static [u16; 5])> {
    (0..=u16::MAX).zip(table.transitions())
}

/// The states in which a group ends.
fn ends(table: &Table) -> impl Iterator<Item = u16> {
    states(table).map(|(state, _)| state).take_while(|&state| table.is_end(state))
}

pub fn rows(shown: &Shown, out: &mut Output) -> io::Result<()> {
    let table = shown.table;
    let starts: Vec<String> = table.starts().map(|(name, state)| format!("{name} {state}")).collect();
    writeln!(out, "{}: {}\nStart: {}. {UNSTABLE}", table.name(), table.purpose(), starts.join(", "))?;
    if table.reads_one_group() {
        writeln!(out, "The tiles in each share, from share 0 on: {}.", listed(table.share_tiles()))?;
    }
    writeln!(out)?;
    let rows = states(table).map(|(state, row)| {
        let [none, one, two, three, four] = row.map(|next| next.to_string());
        let remarks = [shown.verdict(state), shown.words[usize::from(state)].clone()];
        let remarks = remarks.into_iter().filter(|remark| !remark.is_empty()).collect::<Vec<_>>().join(". ");
        [state.to_string(), none, one, two, three, four, shown.input(state), remarks]
    });
    let remark = if table.reads_one_group() { "share:missing. remembers" } else { "remembers" };
    out.table(
        [
            ("state", Right),
            ("0", Right),
            ("1", Right),
            ("2", Right),
            ("3", Right),
            ("4", Right),
            ("shortest input", Left),
            (remark, Left),
        ],
        rows,
    )
}

pub fn summary(table: &Table) -> Value {
    json!({
        "name": table.name(),
        "purpose": table.purpose(),
        "reachable_states": table.reachable_states(),
        "states": table.transitions().len(),
        "bytes": table.bytes(),
    })
}

pub fn json(shown: &Shown) -> impl serde::Serialize {
    let (table, rules) = (shown.table, shown.served);
    let starts: Value = table.starts().collect();
    let accepting: Value =
        states(table).map(|(state, _)| state).filter(|&state| table.accepts(state)).collect();
    let mut fields = json!({ "starts": starts, "transitions": table.transitions(), "accepting": accepting });
    if !table.reads_one_group() {
        fields["tape"] = tables::places().map(|place| place.map(|tile| tile.to_string())).collect();
    }
    if let Some(Shares { costs, sums, goals }) = shares(table, rules) {
        let goals = goals.iter().map(|it| json!({ "size": it.size, "starts": it.starts, "share": it.share }));
        fields["shares"] = json!({ "tiles": table.share_tiles(), "costs": costs, "sums": sums, "goals": goals.collect::<Value>() });
    }
    fields["descriptions"] = json!(shown.words);
    let is_exact = table.dead_state().is_some();
    if is_exact {
        let forms = |(state, _)| table.forms(state).map(|form| form.name()).collect::<Value>();
        fields["forms"] = states(table).map(forms).collect();
    }
    if table.reads_one_group() || is_exact {
        fields["rules"] = rules.name().into();
        fields["win_size"] = rules.win_size().into();
        fields["kinds"] = rules.kinds().iter().map(|tile| tile.to_string()).collect();
        fields["lacks_a_suit"] = rules.takes_void().into();
    }
    joined(summary(table), fields)
}

/// The dead state and its edges are left out: they would hide the rest.
pub fn dot(table: &Table, out: &mut Output) -> io::Result<()> {
    writeln!(out, "// {} {UNSTABLE}", table.purpose())?;
    writeln!(
        out,
        "digraph \"{}\" {{\n  rankdir=LR;\n  node [shape=circle];",
        table.name().replace('\\', "\\\\").replace('"', "\\\"")
    )?;
    for (name, state) in table.starts() {
        writeln!(out, "  \"{name}\" [shape=plaintext];\n  \"{name}\" -> {state};")?;
    }
    let is_live = |state: u16| table.dead_state() != Some(state);
    for (state, row) in states(table).filter(|&(state, _)| is_live(state)) {
        if table.accepts(state) {
            writeln!(out, "  {state} [shape=doublecircle];")?;
        }
        let mut edges: BTreeMap<u16, Vec<String>> = BTreeMap::new();
        for (copies, &next) in row.iter().enumerate().filter(|&(_, &next)| is_live(next)) {
            edges.entry(next).or_default().push(copies.to_string());
        }
        for (next, copies) in edges {
            writeln!(out, "  {state} -> {next} [label=\"{}\"];", copies.join(","))?;
        }
    }
    writeln!(out, "}}")
}

pub fn c_header(table: &Table, out: &mut Output) -> io::Result<()> {
    let name = format!("hupai_{}", table.name().chars().map(in_c_name).collect::<String>());
    let (macro_name, count) = (name.to_uppercase(), table.transitions().len());
    writeln!(
        out,
        "/* {}\n * Generated by hupai {}. {UNSTABLE} */",
        table.purpose().chars().map(in_c_comment).collect::<String>().trim_end(),
        env!("CARGO_PKG_VERSION")
    )?;
    writeln!(out, "#ifndef {macro_name}_H\n#define {macro_name}_H\n\n#include <stdint.h>\n")?;
    for (start, state) in table.starts() {
        writeln!(out, "#define {macro_name}_START_{} {state}", start.replace('-', "_").to_uppercase())?;
    }

    let transitions = table.transitions().iter().map(|row| format!("{{{}}}", listed(row)));
    let about = "The next state, by state and by copies read.";
    c_array(out, about, &format!("uint16_t {name}_transitions[{count}][5]"), transitions)?;
    let about = "State s accepts if bit s % 8 of byte s / 8 is set.";
    c_array(out, about, &format!("uint8_t {name}_accepting[]"), table.accepting().chunks(16).map(listed))?;

    if table.reads_one_group() {
        let shares = table.share_tiles().len();
        let rows = ends(table).map(|state| {
            let mut row = vec![u8::MAX; shares];
            table.costs(state).for_each(|(share, missing)| row[usize::from(share)] = missing);
            format!("{{{}}}", listed(&row))
        });
        let about =
            "By the state after a group's last rank and by share: the tiles missing, or 255 for never.";
        c_array(out, about, &format!("uint8_t {name}_costs[][{shares}]"), rows)?;
        let sums = |first| {
            Vec::from_iter((0..shares as u8).map(|second| table.share_sum(first, second).unwrap_or(u8::MAX)))
        };
        let rows = (0..shares as u8).map(|first| format!("{{{}}}", listed(&sums(first))));
        let about = "By two shares: the share that they make together, or 255 if they overfill a part.";
        c_array(out, about, &format!("uint8_t {name}_sums[][{shares}]"), rows)?;
    } else {
        let tape: Vec<i8> =
            tables::places().map(|place| place.map_or(-1, |tile| tile.kind() as i8)).collect();
        let about = "The kind to read at each step, or -1 for the 0 that ends all runs.";
        c_array(out, about, &format!("int8_t {name}_tape[]"), tape.chunks(20).map(listed))?;
        writeln!(
            out,
            "
/* 1 if these counts (1-9m, 1-9p, 1-9s, 1-7z) are accepted, 0 if not, and -1 if one is above 4.
 * The caller checks the hand's size, and any missing kinds or void suit. */
static inline int {name}_accepts(const uint8_t counts[34]) {{
    unsigned state = {macro_name}_START_HAND;
    for (unsigned place = 0; place < sizeof {name}_tape; place++) {{
        int kind = {name}_tape[place];
        unsigned copies = kind < 0 ? 0 : counts[kind];
        if (copies > 4) return -1;
        state = {name}_transitions[state][copies];
    }}
    return ({name}_accepting[state / 8] >> (state % 8)) & 1;
}}"
        )?;
    }
    writeln!(out, "\n#endif")
}

fn in_c_name(typed: char) -> String {
    match typed {
        _ if typed.is_ascii_alphanumeric() => typed.into(),
        _ if typed.is_ascii() => "_".into(),
        _ => format!("u{:04x}", u32::from(typed)),
    }
}

/// A space after each of these keeps a name from ending the comment, or from making a trigraph.
fn in_c_comment(typed: char) -> String {
    if "*/?\\".contains(typed) { format!("{typed} ") } else { typed.into() }
}

fn c_array(
    out: &mut Output,
    about: &str,
    declaration: &str,
    mut rows: impl Iterator<Item = String>,
) -> io::Result<()> {
    writeln!(out, "\n/* {about} */\nstatic const {declaration} = {{")?;
    rows.try_for_each(|row| writeln!(out, "    {row},"))?;
    writeln!(out, "}};")
}

fn listed<T: ToString>(values: &[T]) -> String {
    values.iter().map(T::to_string).collect::<Vec<_>>().join(", ")
}
