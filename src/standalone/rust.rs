//! The Rust file has the crate's own tables and its own kernel.

use quote::quote;

use crate::{
    compiler::{
        emit::{bits, kernel},
        source::{self, File, list, number},
        words,
    },
    rules::Rules,
};

pub fn tables(rules: Rules, has_count: bool) -> String {
    let (set, tables) = (rules.set(), rules.kernel());
    let mut file = File::new("tables", "Sets of kinds have a bit for each. VOIDS is as a hand's `voids`.");
    let (forms, size) = (number(set.forms.len()), number(set.size));
    let names = list(set.forms.iter().map(|form| form.name()));
    let numbers = list(set.forms.iter().map(|form| number(form.number())));
    let (in_play, wild) = (bits(set.kinds), bits(rules.wild().0));
    let (sure_size, first_rows) = (number(set.sure_size), source::numbers(&super::flat::first_rows(rules)));
    let voids =
        number(rules.void().map_or(if set.has_void { 0b111u8 } else { 1 << 4 }, |suit| 1 << suit as u8));
    let [to_search, to_count] = [tables.room_to_search, tables.room_to_count].map(number);
    file.text += "/// The names of the forms.\n#[allow(dead_code)]\n";
    file.line(quote!(pub const FORM_NAMES: [&str; #forms] = #names;));
    file.text += "/// The tiles in a win.\n";
    file.line(quote!(pub const WIN_SIZE: u8 = #size;));
    file.line(quote!(pub(super) const FORM_NUMBERS: [u8; #forms] = #numbers;));
    file.line(quote!(pub(super) const IN_PLAY: u64 = #in_play;));
    file.line(quote!(pub(super) const WILD: u64 = #wild;));
    file.line(quote!(pub(super) const VOIDS: u8 = #voids;));
    file.line(quote!(pub(super) const FIRST_ROWS: [usize; 4] = #first_rows;));
    file.line(quote!(pub(super) const SURE_SIZE: i8 = #sure_size;));
    file.line(quote!(pub(super) const ROOM_TO_SEARCH: usize = #to_search;));
    if has_count {
        file.line(quote!(pub(super) const ROOM_TO_COUNT: usize = #to_count;));
    }
    let words = if rules.has_fifth_copy() {
        Vec::new()
    } else {
        words::describe(tables, rules.variants(), &kernel::label)
    };
    kernel::melds(&mut file, set.melds);
    kernel::tables(&mut file, tables, &words);
    module("#[rustfmt::skip]", "tables", &format!("use super::kernel::{{NEVER as NO, *}};\n\n{}", file.text))
}

/// Without the walk by groups, whose tables the file does not have.
pub fn kernel() -> String {
    let (text, _) =
        include_str!("../kernel.rs").split_once("// ---- The walk by groups").expect("it has that heading");
    module("#[allow(dead_code)]", "kernel", &format!("{}\n", text.trim_end()))
}

/// The body is not indented, so that the kernel stays the very text of the crate's.
fn module(attribute: &str, name: &str, body: &str) -> String {
    format!("{attribute}\nmod {name} {{\n{body}}}\n")
}
