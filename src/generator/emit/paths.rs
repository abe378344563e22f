//! Writes the `Paths` of a rule set, with or without the fifth copy, and each table that they point at.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    Builds, automata, direct_link, identifier,
    rule_set::{Writer, link_to},
    values::{aim, bits, slice},
};
use crate::{
    compiler::{
        listing::{kernel_bytes, schedule_bytes},
        source::{list, number, numbers},
    },
    kernel::{Goal, Tables},
    model::{Goals, Paths, Schedule, Waiting},
};

impl Writer<'_> {
    pub(super) fn paths(&mut self, constant: &str, paths: &Paths) {
        let (has_fifth_copy, fits_the_walk) = (paths.kernel.has_fifth_copy, paths.fits_the_walk);
        let kernel = self.kernel(paths.kernel);
        let aim = paths.aim.map(|it| aim(it, has_fifth_copy)).map_or(quote!(None), |aim| quote!(Some(&#aim)));
        let distance = link_to(paths.distance, |goals| self.distance(goals, has_fifth_copy));
        let contains = link_to(paths.contains, |goals| self.contains(goals));
        let waiting = link_to(paths.waiting, |table| self.waiting(table));
        let schedule = link_to(paths.schedule, |table| self.schedule(table));

        let constant = identifier(constant);
        self.file.section(if has_fifth_copy { "Its tables with the fifth copy." } else { "Its tables." });
        self.file.fields(
            quote!(const #constant: Paths = Paths),
            [
                quote!(kernel: #kernel),
                quote!(aim: #aim),
                quote!(fits_the_walk: #fits_the_walk),
                quote!(distance: #distance),
                quote!(contains: #contains),
                quote!(waiting: #waiting),
                quote!(schedule: #schedule),
            ],
        );
    }

    /// Only those with the fifth copy are still to be written: the listing has the others.
    fn kernel(&mut self, tables: &Tables) -> TokenStream {
        let (name, label) = (self.name, format!("fifth-copy-{}", self.name));
        let write = |module: &str| automata::fifth_copy(module, name, tables);
        let module = self.emitter.unlisted_module(tables, (&label, kernel_bytes(tables)), Builds::All, write);
        quote!(&#module::TABLES)
    }

    fn waiting(&mut self, table: &Waiting) -> TokenStream {
        let (name, label) = (self.name, format!("waiting-{}", self.name));
        let bytes = 2 * size_of_val(table.marked) + table.unmarked.accepting.len();
        let write = |module: &str| automata::waiting(module, name, table);
        let module = self.emitter.unlisted_module(table, (&label, bytes), Builds::Alloc, write);
        self.emitter.link(("WAITING", "Waiting"), Builds::Alloc, quote!(#module::WAITING))
    }

    fn schedule(&mut self, table: &Schedule) -> TokenStream {
        let (name, label) = (self.name, format!("schedule-{}", self.name));
        let write = |module: &str| automata::schedule(module, name, table);
        let module =
            self.emitter.unlisted_module(table, (&label, schedule_bytes(table)), Builds::NotSmall, write);
        self.emitter.link(("SCHEDULES", "Schedule"), Builds::NotSmall, quote!(#module::SCHEDULE))
    }

    fn distance(&mut self, goals: &Goals, has_fifth_copy: bool) -> TokenStream {
        if has_fifth_copy {
            self.goals("FIFTH_COPY_DISTANCE", goals, true);
            // Whoever asks for the fifth copy links these, so they need no shelf.
            direct_link(Builds::NotSmall, quote!(FIFTH_COPY_DISTANCE))
        } else {
            self.goals("DISTANCE", goals, false);
            self.link(("DISTANCE", "Goals"), Builds::NotSmallOrAlloc, "DISTANCE")
        }
    }

    fn contains(&mut self, goals: &Goals) -> TokenStream {
        self.goals("CONTAINS", goals, false);
        self.link(("CONTAINS", "Goals"), Builds::Alloc, "CONTAINS")
    }

    fn goals(&mut self, constant: &str, goals: &Goals, has_fifth_copy: bool) {
        let (all, by_row) = (format!("{constant}_GOALS"), format!("{constant}_BY_ROW"));
        let rows: Vec<TokenStream> = goals.all.iter().map(|goal| self.goal(goal)).collect();
        self.file
            .section("What it asks of each group, and which of those goals each row of the kernel leaves.");
        self.file.table(&all, quote!(Goal), rows.into_iter());
        self.file.table(&by_row, quote!(&[u16]), goals.by_row.iter().map(|row| slice(row)));

        let [constant, all, by_row] = [constant, &all, &by_row].map(identifier);
        let (aims, other_forms) =
            (list(goals.aims.iter().map(|it| aim(it, has_fifth_copy))), goals.other_forms);
        self.file.fields(
            quote!(static #constant: Goals = Goals),
            [
                quote!(all: &#all),
                quote!(by_row: &#by_row),
                quote!(aims: &#aims),
                quote!(other_forms: #other_forms),
            ],
        );
    }

    fn goal(&self, goal: &Goal) -> TokenStream {
        let module = self.emitter.module_of(goal.table).expect("a goal's table is written first");
        let [form, size, share, optional] = [goal.form, goal.size, goal.share, goal.optional].map(number);
        let (void, starts) = (bits(goal.void), numbers(&goal.starts));
        let wanted = list(goal.wanted.map(|ranks| numbers(&ranks)));
        quote!(Goal {
            form: #form, size: #size, void: #void, table: &#module::GROUP, starts: #starts, share: #share,
            wanted: #wanted, optional: #optional
        })
    }
}
