//! The table generator, compiled into `build.rs` alone.
//!
//! `forms` holds the rules. `subset`, `explore` and `minimise` turn them into minimal machines, which read a
//! `whole_hand` or `one_group`. `schedule` and `wide` derive faster tables from those, and `emit` writes them.

mod emit;
mod emit_derived;
mod explore;
mod forms;
mod minimise;
mod numbering;
mod one_group;
mod schedule;
mod source;
mod subset;
mod whole_hand;
mod wide;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::model::{
    form::{FOURTEEN, Form, Forms},
    rule_set::{RULE_SETS, RuleSet},
};
use source::{File, number};
use subset::Reading;

const WIDE: &str = "wide";

/// Every table, and the module that lists them.
pub fn generate() -> Vec<File> {
    let mut automata = Vec::new();
    let mut derived = Vec::new();

    for set in RULE_SETS.iter().filter(|set| owner(set) == set.name) {
        let users: Vec<&str> =
            RULE_SETS.iter().filter(|user| owner(user) == set.name).map(|user| user.name).collect();
        let users = users.join(" or ");
        let machine = whole_hand::exact(set.forms);
        automata.push(emit::exact(&format!("exact-{}", set.name), &users, set.forms, &machine));
        let schedule = schedule::derive(&machine, set.size);
        derived.push(emit_derived::schedule(
            &format!("schedule-{}", set.name),
            &format!("a {users} win"),
            &schedule,
        ));
    }
    let schedule = schedule::derive(&whole_hand::exact(Forms::of(&[Form::KnittedStraight])), FOURTEEN);
    derived.push(emit_derived::schedule("schedule-knitted-straight", "a knitted straight", &schedule));

    automata.push(emit::zjoi("contains-zjoi", &whole_hand::zjoi()));
    for reading in [Reading::Contains, Reading::Distance] {
        for form in Form::ALL {
            let machine = one_group::build(reading, form);
            automata.push(emit::one_group(&format!("{}-{form}", reading.name()), reading, form, &machine));
            if (reading, form) == (Reading::Distance, Form::Standard) {
                derived.push(emit_derived::wide(WIDE, &wide::derive(&machine)));
            }
        }
    }

    let index = index(&automata, &derived);
    automata.into_iter().chain(derived).chain([index]).collect()
}

/// The first rule set with the same wins. Missing kinds and void suits need no table of their own.
fn owner(set: &RuleSet) -> &'static str {
    RULE_SETS.iter().find(|first| (first.forms, first.size) == (set.forms, set.size)).unwrap_or(set).name
}

fn index(automata: &[File], derived: &[File]) -> File {
    let mut file = File::new("mod", "The list of the generated tables.");
    file.section("One module for each file.");
    for File { name, .. } in automata.iter().chain(derived) {
        let (module, path) = (module(name), format!("{name}.rs"));
        if name == WIDE {
            file.line(quote!(#[cfg(not(feature = "small"))]));
        }
        let imports = if name == WIDE {
            quote!()
        } else {
            quote!(
                use super::*;
            )
        };
        file.line(quote!(pub(crate) mod #module { #imports include!(#path); }));
    }

    let mut pointers = |about: &str, constant: &str, target: TokenStream, item: &str, names: Vec<String>| {
        let (constant, item, count) = (module(constant), module(item), number(names.len()));
        file.section(about);
        let rows =
            names.iter().map(|name| module(name)).map(|module| (quote!(&#module::#item), String::new()));
        file.array(quote!(const #constant: [&#target; #count]), rows);
    };
    let by_rules = |prefix: &str| RULE_SETS.iter().map(|set| format!("{prefix}-{}", owner(set))).collect();
    let by_form = |reading: Reading| Form::ALL.map(|form| format!("{}-{form}", reading.name())).to_vec();
    pointers("By rule set.", "WINS", quote!(WinTable), "WINS", by_rules("exact"));
    pointers("By rule set.", "SCHEDULES", quote!(Schedule), "SCHEDULE", by_rules("schedule"));
    pointers("By form.", "CONTAINS", quote!(GroupTable), "GROUP", by_form(Reading::Contains));
    pointers("By form.", "DISTANCE", quote!(GroupTable), "GROUP", by_form(Reading::Distance));
    let names = automata.iter().map(|file| file.name.clone()).collect();
    pointers("Every automaton.", "TABLES", quote!(Table), "TABLE", names);

    file.section("Every schedule.");
    let schedules: Vec<&str> =
        derived.iter().map(|file| file.name.as_str()).filter(|&name| name != WIDE).collect();
    let count = number(schedules.len());
    let rows = schedules.iter().map(|name| {
        let (module, name) = (module(name), name.replace('_', "-"));
        (quote!((#name, &#module::SCHEDULE)), String::new())
    });
    file.array(quote!(const NAMED_SCHEDULES: [(&str, &Schedule); #count]), rows);
    file
}

fn module(name: &str) -> Ident {
    format_ident!("{}", name.replace('-', "_"))
}
