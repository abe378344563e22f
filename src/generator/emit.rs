//! Writes tables as modules of `static` items, and the values that point at them.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::{
    explore::shortest_inputs,
    source::{File, list, number, numbers},
};
use crate::model::{
    automaton::{Automaton, Calls, Exact, GroupTable, START, Waiting},
    costs::{Costs, NEVER},
    form::{Form, Forms},
    goal::Goal,
    rule_set::{RuleSet, WideForms},
    table::{Detail, Table},
    variant::{Part, Shape, Variant},
};

const TAPE: &str = "Start in state 1 and read the copies of each kind, 0 to 4, in the order 1-9m, 1-9p, 1-9s, 1-7z, \
    with an extra 0 after each suit and between honours. No input leaves state 0: there the answer is settled.";
const GROUP: &str = "Start in one of STARTS and read the copies of each rank of one suit, or of each honour, 0 to 4. \
    The last one leads to a state with a row in COSTS. That state accepts if the group alone lacks nothing for its \
    largest share of a win.";

/// A table of `hupai::tables`, as the module `name`.
pub fn table(name: &str, table: &Table) -> File {
    let how = if matches!(table.detail, Detail::Group(..)) { GROUP } else { TAPE };
    let mut file = File::new(name, &format!("{} {how}", table.purpose));
    let detail = match table.detail {
        Detail::Exact(table) => {
            exact(&mut file, table);
            quote!(Detail::Exact(&EXACT))
        }
        Detail::Contains(table) => {
            automaton(&mut file, table, &[("start", START)]);
            quote!(Detail::Contains(&AUTOMATON))
        }
        Detail::Group(table, starts) => {
            one_group(&mut file, table, starts);
            quote!(Detail::Group(&GROUP, &STARTS))
        }
    };
    let (Table { name, purpose, .. }, reachable) = (table, number(table.reachable));
    file.section("The entry in `hupai::tables`.");
    file.line(quote!(const PURPOSE: &str = #purpose;));
    file.line(quote!(pub(crate) static TABLE: Table = table(#name, PURPOSE, #reachable, #detail);));
    file
}

/// An exact table that allows a fifth copy.
pub fn fifth_copy(name: &str, users: &str, table: &Exact) -> File {
    let fours = "Four copies or more are read as so many fours, and then the rest: 4 as 4 0, and 9 as 4 4 1.";
    let mut file =
        File::new(name, &format!("Is this a win under {users}, with any number of copies? {TAPE} {fours}"));
    exact(&mut file, table);
    file
}

/// A waiting table. It has too many states for a remark on each.
pub fn waiting(name: &str, users: &str, table: &Waiting) -> File {
    let about = "Start in STARTS[n] for a hand of 3n + 1 tiles, and read its tape as for an exact table: by MARKED at a marked \
                 kind, and otherwise by UNMARKED. No input leaves state 0.";
    let mut file = File::new(
        name,
        &format!("Would one more tile of a marked kind make this hand a win under {users}? {about}"),
    );
    let states = number(table.marked.len());
    for (constant, rows) in [("UNMARKED", table.unmarked.transitions), ("MARKED", table.marked)] {
        file.section("The next state, by copies read.");
        let constant = identifier(constant);
        file.grid(quote!(static #constant: [[u16; 5]; #states]), rows);
    }
    file.section("State s accepts if bit s % 8 of byte s / 8 is set.");
    bitmap(&mut file, &identifier("ACCEPTING"), table.unmarked.accepting);
    let starts = numbers(table.starts);
    file.section("What the runtime uses.");
    file.line(quote!(const STARTS: &[u16] = &#starts;));
    file.line(quote!(
        static AUTOMATON: Automaton = Automaton { transitions: &UNMARKED, accepting: &ACCEPTING };
    ));
    file.line(quote!(
        pub(crate) static WAITING: Waiting =
            Waiting { unmarked: &AUTOMATON, marked: &MARKED, starts: STARTS };
    ));
    file
}

fn exact(file: &mut File, table: &Exact) {
    let after_calls = table.calls.iter().flat_map(|calls| calls.starts).map(|&state| ("called", state));
    automaton(file, table.automaton, &[("start", START)].into_iter().chain(after_calls).collect::<Vec<_>>());
    let forms = table.forms.iter().map(|&(form, accepting)| {
        let label = if Form::OWN.contains(&form) { format!("{form:?}") } else { form.name().into() };
        let constant = identifier(&label.to_uppercase());
        file.section(&format!("The states that accept as {label}."));
        bitmap(file, &constant, accepting);
        quote!((#form, &#constant))
    });
    let forms = list(forms.collect::<Vec<_>>());
    let calls = table.calls.map_or(quote!(None), |Calls { classes, rows, starts }| {
        file.section(
            "By row and class of a called meld, the next row. Beside each row, where its hands start.",
        );
        let count = number(rows.len());
        let rows = rows.iter().zip(*starts).map(|(row, start)| (slice(numbers(row)), start.to_string()));
        file.array(quote!(static CALL_ROWS: [&[u16]; #count]), rows);
        let (classes, starts) = (numbers(classes), numbers(starts));
        file.line(
            quote!(static CALLS: Calls = Calls { classes: &#classes, rows: &CALL_ROWS, starts: &#starts };),
        );
        quote!(Some(&CALLS))
    });
    let (has_fifth_copy, width) = (table.has_fifth_copy, number(table.width));
    file.section("What the runtime uses.");
    file.line(quote! {
        pub(crate) static EXACT: Exact =
            Exact { automaton: &AUTOMATON, forms: &#forms, calls: #calls, has_fifth_copy: #has_fifth_copy, width: #width };
    });
}

fn one_group(file: &mut File, table: &GroupTable, starts: &[(&str, u16)]) {
    automaton(file, table.automaton, starts);
    file.section("The start states.");
    let count = number(starts.len());
    let rows = starts
        .iter()
        .map(|&(name, state)| (name, number(state)))
        .map(|(name, state)| quote!((#name, #state)));
    file.rows(quote!(static STARTS: [(&str, u16); #count]), rows);

    file.section(
        "For each end state and each share of 0 to 17 tiles, the fewest tiles to add, or NO if no tiles would do. \
         A contains table has 1 for every share that the group does not hold.",
    );
    let count = number(table.costs.len());
    let rows = table.costs.iter().enumerate().map(|(state, row)| (costs(row), state.to_string()));
    file.array(quote!(static COSTS: [Costs; #count]), rows);

    let gaps = costs(&table.gaps);
    file.section("What the runtime uses.");
    file.line(quote!(pub(crate) static GROUP: GroupTable = GroupTable { automaton: &AUTOMATON, costs: &COSTS, gaps: #gaps };));
}

fn automaton(file: &mut File, automaton: &Automaton, starts: &[(&str, u16)]) {
    let states = number(automaton.transitions.len());
    file.section(
        "The next state, by copies read. Beside each state: its number, whether it accepts, and a shortest input \
         that reaches it.",
    );
    let inputs = shortest_inputs(automaton.transitions, starts);
    let rows = (0..).zip(automaton.transitions).zip(inputs).map(|((state, row), input)| {
        let verdict = if automaton.accepts(state) { "accept" } else { "-" };
        let (start, input) = input.unwrap_or_default();
        (numbers(row), format!("{state:>4} {verdict:<6} {start} {input}").trim_end().to_owned())
    });
    file.array(quote!(static TRANSITIONS: [[u16; 5]; #states]), rows);
    file.section("State s accepts if bit s % 8 of byte s / 8 is set.");
    bitmap(file, &identifier("ACCEPTING"), automaton.accepting);
    file.line(quote! {
        pub(crate) static AUTOMATON: Automaton = Automaton { transitions: &TRANSITIONS, accepting: &ACCEPTING };
    });
}

pub fn bitmap(file: &mut File, constant: &Ident, bytes: &[u8]) {
    let count = number(bytes.len());
    let rows = bytes.chunks(24).map(|row| {
        let row = row.iter().map(|&byte| number(byte));
        quote!(#(#row),*)
    });
    file.rows(quote!(static #constant: [u8; #count]), rows);
}

/// The goals as the array `constant`. `tables` names the module of each table that they use.
pub fn goals(file: &mut File, constant: &Ident, goals: &[Goal], tables: &[(Ident, &Table)]) {
    let rows = goals.iter().map(|goal| {
        let is_its = |table: &Table| std::ptr::eq(table.automaton(), goal.table.automaton);
        let module = &tables.iter().find(|named| is_its(named.1)).expect("a goal's table is written").0;
        let (Goal { form, is_wide, .. }, starts) = (goal, numbers(&goal.starts));
        let [tiles, places, optional] = [goal.tiles, goal.places, goal.optional].map(number);
        let [callable, kinds, needed] = [goal.callable, goal.kinds, goal.needed].map(bits);
        quote!(Goal {
            form: #form, table: &#module::GROUP, starts: #starts, tiles: #tiles, places: #places,
            callable: #callable, kinds: #kinds, needed: #needed, optional: #optional, is_wide: #is_wide
        })
    });
    let count = number(goals.len());
    file.rows(quote!(static #constant: [Goal; #count]), rows);
}

pub fn variants(file: &mut File, constant: &Ident, variants: &[Variant]) {
    let count = number(variants.len());
    file.rows(quote!(static #constant: [Variant; #count]), variants.iter().map(ToTokens::to_token_stream));
}

/// `name` must be an identifier but for its hyphens.
pub fn identifier(name: &str) -> Ident {
    format_ident!("{}", name.replace('-', "_"))
}

pub fn bits(set: u64) -> Literal {
    format!("{set:#x}").parse().expect("a hexadecimal number")
}

fn slice(array: TokenStream) -> TokenStream {
    quote!(&#array)
}

fn costs(costs: &Costs) -> TokenStream {
    list(costs.iter().map(|&cost| if cost == NEVER { quote!(NO) } else { number(cost).into_token_stream() }))
}

impl ToTokens for Form {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let variant = format_ident!("{self:?}");
        tokens.extend(quote!(Form::#variant));
    }
}

impl ToTokens for Forms {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let forms = bits(self.0.into());
        tokens.extend(quote!(Forms(#forms)));
    }
}

impl ToTokens for RuleSet {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let RuleSet { name, has_void, calls_runs, wide: WideForms { standard, tallied, are_all }, .. } = self;
        let (kinds, size, tallied) = (bits(self.kinds), number(self.size), list(tallied));
        let forms = list(self.forms.iter().map(|(form, name)| quote!((#form, #name))));
        tokens.extend(quote!(RuleSet {
            name: #name, kinds: #kinds, size: #size, has_void: #has_void, calls_runs: #calls_runs, forms: &#forms,
            wide: WideForms { standard: #standard, tallied: #tallied, are_all: #are_all }
        }));
    }
}

impl ToTokens for Variant {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let shape = |shape: &Shape| {
            let (offsets, firsts) = (numbers(shape.offsets), bits(shape.firsts));
            quote!(Shape { offsets: &#offsets, firsts: #firsts })
        };
        let parts = list(self.parts.iter().map(|&Part { size, shapes, callable, count }| {
            let ([size, count], callable) = ([size, count].map(number), bits(callable));
            let shapes = list(shapes.iter().map(shape));
            quote!(Part { count: #count, size: #size, shapes: &#shapes, callable: #callable })
        }));
        let copies = self.copies.map(number).map_or(quote!(None), |copies| quote!(Some(#copies)));
        let (form, apart) = (self.form, number(self.apart));
        tokens.extend(quote!(Variant { form: #form, parts: &#parts, copies: #copies, apart: #apart }));
    }
}
