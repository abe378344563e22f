//! Writes each sort of table as a module.

use proc_macro2::Ident;
use quote::quote;

use super::{
    identifier, kernel,
    values::{costs, slice},
};
use crate::{
    compiler::{
        explore::shortest_inputs,
        group_words,
        source::{File, list, number, numbers},
        words::describe_contest,
    },
    kernel::{Automaton, GroupTable, Tables},
    model::{Detail, INPUTS, Legend, START, Schedule, Table, Waiting},
};

const TAPE: &str = "Start in state 1 and read the copies of each kind, 0 to 4, in the order 1-9m, 1-9p, 1-9s, 1-7z, \
    with an extra 0 after each suit and between honours. No input leaves state 0: there the answer is settled.";
const GROUP: &str = "Start in one of STARTS and read the copies of each rank of one suit, or of each honour and then two zeros, 0 to 4. \
    The last one leads to a state with a row in COSTS. That state accepts if the group alone lacks nothing for its \
    largest share of a win. Beside each other state stand the ranks of one group that reaches it, how many ranks are left \
    to read, and what it comes to if those are empty.";

/// A table of `hupai::tables`.
pub fn listed(name: &str, table: &Table, words: &[String]) -> File {
    let how = if matches!(table.detail, Detail::Group(..)) { GROUP } else { TAPE };
    let mut file = File::new(name, &format!("{} {how}", table.purpose));
    let detail = match table.detail {
        Detail::Exact(tables, forms) => {
            kernel::tables(&mut file, tables, words);
            let forms = list(forms);
            quote!(Detail::Exact(&TABLES, &#forms))
        }
        Detail::Contains(table) => {
            automaton(&mut file, table, &[("start", START)], &describe_contest(table));
            quote!(Detail::Contains(&AUTOMATON))
        }
        Detail::Group(of_group, about) => {
            let words = group_words::describe(table.name, of_group, about, 24);
            automaton(&mut file, &of_group.automaton, about.starts, &words);
            group(&mut file, of_group);
            legend(&mut file, about);
            quote!(Detail::Group(&GROUP, &LEGEND))
        }
    };
    let (Table { name, purpose, .. }, [reachable, bytes]) =
        (table, [table.reachable, table.bytes].map(number));
    file.section("The entry in `hupai::tables`.");
    file.line(quote!(const PURPOSE: &str = #purpose;));
    file.line(quote!(pub(crate) static TABLE: Table = table(#name, PURPOSE, #reachable, #bytes, #detail);));
    file
}

/// The kernel's tables with a fifth copy.
pub fn fifth_copy(name: &str, users: &str, tables: &Tables) -> File {
    let fours = "Four copies or more are read as so many fours, and then the rest: 4 as 4 0, and 9 as 4 4 1.";
    let mut file =
        File::new(name, &format!("Is this a win under {users}, with any number of copies? {TAPE} {fours}"));
    kernel::tables(&mut file, tables, &[]);
    file
}

/// A table for one group with a fifth copy. It is read as the one without.
pub fn bare_group(name: &str, table: &Table) -> File {
    let mut file = File::new(name, &format!("{} Here a win may have any number of copies.", table.purpose));
    if let Detail::Group(table, _) = table.detail {
        bare_automaton(&mut file, &table.automaton);
        group(&mut file, table);
    }
    file
}

pub fn waiting(name: &str, users: &str, table: &Waiting) -> File {
    let about = "Start in STARTS[row][n] for a hand of 3n + 1 tiles beside that row of melds, and read its tape as for an exact table: by MARKED at a \
                 marked kind, and otherwise by TRANSITIONS. No input leaves state 0.";
    let question = format!("Would one more tile of a marked kind make this hand a win under {users}?");
    let mut file = File::new(name, &format!("{question} {about}"));
    bare_automaton(&mut file, table.unmarked);
    let (states, starts) = (number(table.marked.len()), list(table.starts.iter().map(|row| numbers(row))));
    file.section("The next state, by copies read of a marked kind.");
    file.grid(quote!(static MARKED: [[u16; 5]; #states]), table.marked);
    file.section("What the runtime uses.");
    file.line(quote!(const STARTS: &[[u16; 6]] = &#starts;));
    let settled = number(usize::from(table.settled));
    file.line(quote!(
        pub(crate) static WAITING: Waiting =
            Waiting { unmarked: &AUTOMATON, marked: &MARKED, starts: STARTS, settled: #settled };
    ));
    file
}

pub fn schedule(name: &str, users: &str, schedule: &Schedule) -> File {
    let about = "A cell is a state with a number of tiles, and each layer numbers its cells from 0.";
    let mut file = File::new(
        name,
        &format!("The moves of the outer loop that can lead to a win under {users}. {about}"),
    );
    file.section("By rank and copies, the moves [from, to] inside one group.");
    let rows = schedule.ranks.iter().enumerate().map(|(index, moves)| {
        let moves = list(moves.iter().map(|cells| numbers(cells)));
        (quote!(&#moves), format!("rank {}, copies {}", index / INPUTS + 1, index % INPUTS))
    });
    let count = number(schedule.ranks.len());
    file.array(quote!(const RANKS: [&[[u8; 2]]; #count]), rows);

    file.section("By group, the moves [cell of the groups before, last cell of this group, to].");
    let rows = schedule.joins.iter().map(|moves| list(moves.iter().map(|cells| numbers(cells))));
    file.rows(quote!(const JOINS: [&[[u8; 3]]; 4]), rows.map(|moves| quote!(&#moves)));

    file.section("The size and the forms of each cell that follows the last group.");
    let rows = schedule.ends.iter().map(|&(size, forms)| (number(size), forms));
    let count = number(schedule.ends.len());
    file.rows(quote!(static ENDS: [(u8, Forms); #count]), rows.map(|(size, forms)| quote!((#size, #forms))));

    let (starts, widths) = (numbers(&schedule.starts), numbers(&schedule.widths));
    file.section("What the runtime uses.");
    file.line(quote! {
        pub(crate) static SCHEDULE: Schedule =
            Schedule { starts: #starts, widths: #widths, ranks: RANKS, joins: JOINS, ends: &ENDS };
    });
    file
}

fn group(file: &mut File, table: &GroupTable) {
    file.section(
        "For each end state and each share, the fewest tiles to add, or NO if no tiles would do. A contains table has \
         1 for every share that the group does not hold.",
    );
    let rows = table.costs.iter().enumerate().map(|(state, row)| (costs(row), state.to_string()));
    let count = number(table.costs.len());
    file.array(quote!(static COSTS: [Costs; #count]), rows);

    file.section(
        "By two shares: 0 if the sum of their numbers is a share, and NO if together they overfill a part.",
    );
    file.table("BARS", quote!(Costs), table.bars.iter().map(|row| costs(row)));
    file.section(
        "For each end state a line, with for each other one the row of HALVES that the two make together.",
    );
    let count = number(table.merges.len());
    file.lines(quote!(static MERGES: [u16; #count]), table.merges.chunks(table.costs.len()));
    file.table("HALVES", quote!(Costs), table.halves.iter().map(|row| costs(row)));

    file.section("What the runtime uses.");
    file.line(quote!(
        pub(crate) static GROUP: GroupTable =
            GroupTable { automaton: AUTOMATON, costs: &COSTS, bars: &BARS, merges: &MERGES, halves: &HALVES };
    ));
}

fn legend(file: &mut File, legend: &Legend) {
    file.section("The start states, and the groups and the tiles in each share.");
    let rows = legend.starts.iter().map(|&(name, state)| (name, number(state)));
    let count = number(legend.starts.len());
    file.rows(
        quote!(static STARTS: [(&str, u16); #count]),
        rows.map(|(name, state)| quote!((#name, #state))),
    );
    let (share_tiles, count) = (slice(legend.share_tiles), number(legend.share_names.len()));
    file.rows(
        quote!(static SHARE_NAMES: [&str; #count]),
        legend.share_names.iter().map(|name| quote!(#name)),
    );
    file.line(quote!(
        static LEGEND: Legend = Legend { starts: &STARTS, share_tiles: #share_tiles, share_names: &SHARE_NAMES };
    ));
}

/// `words` say what each state remembers, if they are known.
pub fn automaton(file: &mut File, automaton: &Automaton, starts: &[(&str, u16)], words: &[String]) {
    let states = number(automaton.transitions.len());
    let remark = match words {
        [] => "a shortest input that reaches it",
        _ => "what it remembers. A bar parts two ways to read the same tiles",
    };
    file.section(&format!(
        "The next state, by copies read. Beside each state: its number, whether it accepts, and {remark}."
    ));
    let inputs = shortest_inputs(automaton.transitions, starts);
    let rows = (0..).zip(automaton.transitions).zip(inputs).map(|((state, row), input)| {
        let verdict = if automaton.accepts(state) { "accept" } else { "-" };
        let (start, input) = input.unwrap_or_default();
        let remark = words.get(usize::from(state)).cloned().unwrap_or_else(|| format!("{start} {input}"));
        (numbers(row), format!("{state:>4} {verdict:<6} {remark}").trim_end().to_owned())
    });
    file.array(quote!(static TRANSITIONS: [[u16; 5]; #states]), rows);
    accepting(file, automaton);
}

/// One with too many states for a remark on each.
fn bare_automaton(file: &mut File, automaton: &Automaton) {
    let states = number(automaton.transitions.len());
    file.section("The next state, by copies read.");
    file.grid(quote!(static TRANSITIONS: [[u16; 5]; #states]), automaton.transitions);
    accepting(file, automaton);
}

fn accepting(file: &mut File, automaton: &Automaton) {
    file.section("State s accepts if bit s % 8 of byte s / 8 is set.");
    bitmap(file, &identifier("ACCEPTING"), automaton.accepting);
    file.line(quote! {
        pub(crate) static AUTOMATON: Automaton = Automaton { transitions: &TRANSITIONS, accepting: &ACCEPTING };
    });
}

pub fn bitmap(file: &mut File, constant: &Ident, bytes: &[u8]) {
    let count = number(bytes.len());
    let rows = bytes.chunks(20).map(|row| {
        let row = row.iter().map(|&byte| number(byte));
        quote!(#(#row),*)
    });
    file.rows(quote!(static #constant: [u8; #count]), rows);
}
