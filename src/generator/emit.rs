//! Writes each automaton as a module of `static` tables.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::{
    explore::Machine,
    one_group::GroupMachine,
    source::{File, list, narrow, number, numbers},
    subset::Reading,
};
use crate::model::{
    costs::NEVER,
    form::{FOURTEEN, Form, Forms},
    layout::Start,
};

const TAPE: &str = "Start in state START and read the copies of each kind, 0 to 4, in the order 1-9m, 1-9p, 1-9s, \
    1-7z, with an extra 0 after each suit and between honours.";

pub fn exact(name: &str, users: &str, forms: Forms, machine: &Machine<Forms>) -> File {
    let names: Vec<&str> = forms.iter().map(Form::name).collect();
    let purpose = format!("Is this hand a win under {users}?");
    let mut file = File::new(name, &format!("{purpose} Its forms: {}. {TAPE}", names.join(", ")));
    tape_automaton(&mut file, name, machine, |won| won.len() > 0);

    let mut by_form = Vec::new();
    for form in forms.iter() {
        let constant = format_ident!("{}", form.name().to_uppercase().replace('-', "_"));
        file.section(&format!("The states that accept as {form}."));
        bitmap(&mut file, quote!(#constant), machine.labels.iter().map(|won| won.contains(form)));
        let form = form_path(form);
        by_form.push(quote!((#form, &#constant)));
    }
    let by_form = list(by_form);
    file.section("What the runtime uses.");
    file.line(
        quote!(pub(crate) static WINS: WinTable = WinTable { automaton: &AUTOMATON, forms: &#by_form };),
    );
    describe(&mut file, name, &purpose, machine.reachable, quote!(Detail::Exact(&WINS)));
    file
}

pub fn zjoi(name: &str, machine: &Machine<bool>) -> File {
    let purpose = "Do the tiles hold four melds and a pair, or seven different pairs?";
    let mut file = File::new(name, &format!("{purpose} A suit may have any number of ranks. {TAPE}"));
    tape_automaton(&mut file, name, machine, |&won| won);
    describe(&mut file, name, purpose, machine.reachable, quote!(Detail::Contains));
    file
}

pub fn one_group(name: &str, reading: Reading, form: Form, machine: &GroupMachine) -> File {
    let (purpose, costs) = match reading {
        Reading::Distance => (
            format!("How many tiles does one group lack for each share of {form}?"),
            "the fewest tiles to add, or NO if no tiles would do",
        ),
        _ => (format!("Which shares of {form} does one group hold?"), "0 if the group holds it, else 1"),
    };
    let about = "Start in one of STARTS and read the copies of each rank of one suit, or of each honour, 0 to 4. \
        The last one leads to a state with a row in COSTS. That state accepts if the group alone lacks nothing \
        for its largest share of a 14-tile win.";
    let mut file = File::new(name, &format!("{purpose} {about}"));

    let share = form.shared_tiles(FOURTEEN).map_or(0, usize::from);
    let ends: Vec<_> = machine.labels.iter().map_while(|costs| *costs).collect();
    let is_whole = |costs: &[u8]| {
        let largest = (0..=share).rfind(|&share| ends.iter().any(|costs| costs[share] == 0));
        largest.is_some_and(|share| costs[share] == 0)
    };
    let start_name = |start: usize| Start::ALL[start].name(form.is_knitted());
    automaton(&mut file, name, machine, |costs| costs.is_some_and(|costs| is_whole(&costs)), start_name);

    file.section("The start states.");
    let starts = machine.starts.iter().enumerate().map(|(start, &state)| {
        let state = number(state);
        (quote!(#state), Start::ALL[start].name(true).to_owned())
    });
    file.array(quote!(const STARTS: [u16; Start::ALL.len()]), starts);

    file.section(&format!("For each end state and each share of 0 to 17 tiles: {costs}."));
    let count = number(ends.len());
    let cost = |&cost: &u8| if cost == NEVER { quote!(NO) } else { number(cost).into_token_stream() };
    let rows =
        ends.iter().enumerate().map(|(state, costs)| (list(costs.iter().map(cost)), state.to_string()));
    file.array(quote!(static COSTS: [Costs; #count]), rows);

    let form = form_path(form);
    file.section("What the runtime uses.");
    file.line(quote! {
        pub(crate) static GROUP: GroupTable = GroupTable { form: #form, automaton: &AUTOMATON, starts: STARTS, costs: &COSTS };
    });
    describe(&mut file, name, &purpose, machine.reachable, quote!(Detail::Group(&GROUP)));
    file
}

fn tape_automaton<L>(file: &mut File, name: &str, machine: &Machine<L>, accepts: impl Fn(&L) -> bool) {
    let sinks = (0..machine.next.len()).filter(|&state| machine.is_sink(state)).count();
    assert!(machine.starts == [1] && sinks == 1, "`{name}` must have one sink, 0, and start in state 1");
    file.section("START is 1. No input leaves state 0: there the answer is settled.");
    automaton(file, name, machine, accepts, |_| "start");
}

fn automaton<L>(
    file: &mut File,
    name: &str,
    machine: &Machine<L>,
    accepts: impl Fn(&L) -> bool,
    start_name: impl Fn(usize) -> &'static str,
) {
    let states = number(narrow::<u16>(name, machine.next.len()));
    let accepting: Vec<bool> = machine.labels.iter().map(accepts).collect();
    file.section("The next state, by copies read. Beside each state: its number, whether it accepts, and a shortest input that reaches it.");
    let rows = machine.shortest_inputs().into_iter().enumerate().map(|(state, (start, input))| {
        let verdict = if accepting[state] { "accept" } else { "-" };
        let remark = format!("{state:>4} {verdict:<6} {} {input}", start_name(start));
        (numbers(&machine.next[state]), remark.trim_end().to_owned())
    });
    file.array(quote!(static TRANSITIONS: [[u16; 5]; #states]), rows);
    file.section("State s accepts if bit s % 8 of byte s / 8 is set.");
    bitmap(file, quote!(ACCEPTING), accepting.into_iter());
    file.line(quote! {
        pub(crate) static AUTOMATON: Automaton = Automaton { transitions: &TRANSITIONS, accepting: &ACCEPTING };
    });
}

fn bitmap(file: &mut File, constant: TokenStream, bits: impl Iterator<Item = bool>) {
    let bits: Vec<bool> = bits.collect();
    let bytes: Vec<u8> =
        bits.chunks(8).map(|bits| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit))).collect();
    let count = number(bytes.len());
    let rows = bytes.chunks(24).map(|row| {
        let row = row.iter().map(|&byte| number(byte));
        (quote!(#(#row),*), String::new())
    });
    file.array(quote!(static #constant: [u8; #count]), rows);
}

/// The catalogue entry. It is apart from the tables, so that its text is linked only where it is read.
fn describe(file: &mut File, name: &str, purpose: &str, reachable: usize, detail: TokenStream) {
    let reachable = number(reachable);
    file.section("The entry in `hupai::tables`.");
    file.line(quote!(const PURPOSE: &str = #purpose;));
    file.line(quote! {
        pub(crate) static TABLE: Table = Table { name: #name, purpose: PURPOSE, reachable: #reachable, automaton: &AUTOMATON, detail: #detail };
    });
}

fn form_path(form: Form) -> TokenStream {
    let variant = format_ident!("{form:?}");
    quote!(Form::#variant)
}
