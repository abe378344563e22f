//! Writes the kernel's tables for one rule set.

use proc_macro2::Ident;
use quote::{format_ident, quote};

use super::{
    automata::{automaton, bitmap},
    identifier,
    values::{costs, slice},
};
use crate::{
    compiler::{
        listing,
        source::{File, list, number, numbers},
    },
    kernel::{Machine, MeldShape, Move, Row, Tables, Target},
    model::Form,
};

/// A rule file's own names stay out of identifiers and comments.
pub fn label(form: u8) -> String {
    let own = || format!("Own{}", usize::from(form) + 1 - Form::BUILT_IN.len());
    Form::BUILT_IN.get(usize::from(form)).map_or_else(own, |form| form.name().into())
}

/// Ends in `TABLES`.
pub fn tables(file: &mut File, tables: &Tables, words: &[String]) {
    let mut starts = listing::starts_of_rows(tables);
    starts[0].0 = "start";
    automaton(file, tables.automaton, &starts, words);
    let mut forms = Vec::new();
    for &(form, accepting) in tables.forms {
        let (constant, number) = (identifier(&label(form).to_uppercase()), number(form));
        file.section(&format!("The states that accept as {}.", label(form)));
        bitmap(file, &constant, accepting);
        forms.push(quote!((#number, &#constant)));
    }
    rows(file, tables);
    targets(file, tables.targets);

    let (forms, has_fifth_copy) = (list(forms), tables.has_fifth_copy);
    let [to_count, to_search] = [tables.room_to_count, tables.room_to_search].map(number);
    file.section("What the kernel is given.");
    file.fields(
        quote!(static TABLES: Tables = Tables),
        [
            quote!(automaton: &AUTOMATON),
            quote!(forms: &#forms),
            quote!(has_fifth_copy: #has_fifth_copy),
            quote!(rows: &ROWS),
            quote!(targets: &TARGETS),
            quote!(room_to_count: #to_count),
            quote!(room_to_search: #to_search),
        ],
    );
}

/// Writes `MELDS`.
pub fn melds(file: &mut File, melds: &[MeldShape]) {
    file.section("The melds that a hand may have, with the class of each by its first kind.");
    let shapes = melds.iter().map(|MeldShape { offsets, is_concealed, classes }| {
        let (offsets, classes) = (numbers(offsets), costs(classes));
        quote!(MeldShape { offsets: #offsets, is_concealed: #is_concealed, classes: #classes })
    });
    let count = number(melds.len());
    file.rows(quote!(static MELDS: [MeldShape; #count]), shapes);
}

fn rows(file: &mut File, tables: &Tables) {
    file.section("What is left to win with, once some melds have been read.");
    let rows = tables.rows.iter().map(|&Row { next, start, targets }| {
        let (next, start, targets) = (slice(next), number(start), slice(targets));
        quote!(Row { next: #next, start: #start, targets: #targets })
    });
    let count = number(tables.rows.len());
    file.rows(quote!(static ROWS: [Row; #count]), rows);
}

fn targets(file: &mut File, targets: &[Target]) {
    let (mut machines, mut rows): (Vec<&Machine>, _) = (Vec::new(), Vec::new());
    for target in targets {
        let place = machines.iter().take_while(|&&known| !std::ptr::eq(known, target.machine)).count();
        let name = format_ident!("MACHINE_{place}");
        if place == machines.len() {
            machines.push(target.machine);
            machine(file, &name, target);
        }
        let [form, size, copies, share] = [target.form, target.size, target.copies, target.share].map(number);
        let fixed = slice(target.fixed);
        let row = quote!(Target { form: #form, size: #size, copies: #copies, fixed: #fixed, machine: &#name, share: #share });
        rows.push((row, label(target.form)));
    }
    file.section("Each form, beside each number and sort of melds.");
    let count = number(targets.len());
    file.array(quote!(static TARGETS: [Target; #count]), rows);
}

fn machine(file: &mut File, name: &Ident, Target { machine, form, .. }: &Target) {
    file.section(&format!("A machine for {}. Each move is (from, copies, share, to).", label(*form)));
    let mut lists = Vec::new();
    for (index, moves) in machine.moves.iter().enumerate() {
        let step = |&Move(from, copies, share, to): &Move| {
            let ([from, to], [copies, share]) = ([from, to].map(number), [copies, share].map(number));
            quote!(Move(#from, #copies, #share, #to))
        };
        let rows = moves.chunks(5).map(|row| row.iter().map(step)).map(|row| quote!(#(#row),*));
        let (constant, count) = (format_ident!("{name}_MOVES_{index}"), number(moves.len()));
        file.rows(quote!(static #constant: [Move; #count]), rows);
        lists.push(quote!(&#constant));
    }
    let (bars, count) = (format_ident!("{name}_BARS"), number(machine.bars.len()));
    file.rows(quote!(static #bars: [[u8; SHARES]; #count]), machine.bars.iter().map(|row| costs(row)));
    let (lists, of_kind) = (list(lists), numbers(&machine.moves_of_kind));
    file.fields(
        quote!(static #name: Machine = Machine),
        [quote!(moves: &#lists), quote!(moves_of_kind: #of_kind), quote!(bars: &#bars)],
    );
}
