//! Writes what a rule set is made of, and the constant `RULES` that points at all of it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{
    Builds, Emitter, automata, direct_link, identifier, kernel,
    values::{aim, bits, costs, slice},
};
use crate::{
    compiler::source::{File, list, number, numbers},
    model::{
        connection::Connections,
        goal::{Goal, Goals},
        link::Link,
        rule_set::{HAND_SIZES, Paths, RuleSet},
        table::{Listing, kernel_bytes},
        variant::Variants,
    },
};

/// The tokens for a link, where `present` gives those of a table that is there.
fn link_to<T>(link: Link<T>, present: impl FnOnce(&'static T) -> TokenStream) -> TokenStream {
    let absent = |why| {
        let why = format_ident!("{why:?}");
        quote!(Link::Absent(Absence::#why))
    };
    link.get(&[]).map_or_else(absent, present)
}

/// Writes the items of one rule set.
struct Writer<'a> {
    emitter: &'a mut Emitter,
    file: File,
    name: &'static str,
}

impl Emitter {
    /// Writes the tables of `set` as modules, and gives its own items. With shelves those must become a module too.
    pub fn rule_set(&mut self, set: &RuleSet) -> File {
        let name = if self.shelves.is_some() { set.name } else { "file" };
        let file = File::new(&format!("rules-{name}"), &format!("The rule set {}.", set.name));
        let mut writer = Writer { emitter: self, file, name };
        writer.rule_set(set);
        writer.file
    }
}

impl Writer<'_> {
    /// A link to one of the rule set's own items.
    fn link(&mut self, shelf: (&'static str, &'static str), builds: Builds, item: &str) -> TokenStream {
        let (module, item) = (identifier(&self.file.name), identifier(item));
        let path = if self.emitter.shelves.is_some() { quote!(#module::#item) } else { quote!(#item) };
        self.emitter.link(shelf, builds, path)
    }

    fn rule_set(&mut self, set: &RuleSet) {
        let listing = link_to(set.listing, |listing| self.listing(listing));
        let variants = link_to(set.variants, |variants| self.variants(variants));
        let connections = link_to(set.connections, |connections| self.connections(connections));
        self.paths("PLAIN", &set.paths[0]);
        let (second, with_fifth_copy) = match set.with_fifth_copy {
            Some(absent) => {
                (quote!(PLAIN), Some(link_to(absent, |_| unreachable!("the compiler makes one set"))))
            }
            None => {
                self.paths("FIFTH_COPY", &set.paths[1]);
                let is_apart = self.emitter.shelves.is_some();
                let apart =
                    is_apart.then(|| self.link(("FIFTH_COPIES", "RuleSet"), Builds::All, "WITH_FIFTH_COPY"));
                (if is_apart { quote!(PLAIN) } else { quote!(FIFTH_COPY) }, apart)
            }
        };
        let with_fifth_copy = with_fifth_copy.map_or(quote!(None), |link| quote!(Some(#link)));

        let RuleSet { name, has_void, swap_calls, takes_usual_melds, .. } = set;
        let (void_rows, sure_size, search_work) =
            (costs(&set.void_rows), number(set.sure_size), number(set.search_work));
        kernel::melds(&mut self.file, set.melds);
        let (kinds, size) = (bits(set.kinds), number(set.size));
        let forms = list(set.forms);
        self.file.section(
            "The rule set itself. As a constant, it lets the compiler see which tables a program needs.",
        );
        self.file.fields(
            quote!(const RULES: RuleSet = RuleSet),
            [
                quote!(name: #name),
                quote!(kinds: #kinds),
                quote!(size: #size),
                quote!(has_void: #has_void),
                quote!(void_rows: #void_rows),
                quote!(melds: &MELDS),
                quote!(swap_calls: #swap_calls),
                quote!(takes_usual_melds: #takes_usual_melds),
                quote!(sure_size: #sure_size),
                quote!(search_work: #search_work),
                quote!(forms: &#forms),
                quote!(paths: [PLAIN, #second]),
                quote!(with_fifth_copy: #with_fifth_copy),
                quote!(variants: #variants),
                quote!(connections: #connections),
                quote!(listing: #listing),
            ],
        );
        if self.emitter.shelves.is_some() {
            self.file.line(quote! {
                pub(crate) const WITH_FIFTH_COPY: RuleSet = RuleSet { paths: [PLAIN, FIFTH_COPY], with_fifth_copy: None, ..RULES };
            });
        }
    }

    fn listing(&mut self, listing: &Listing) -> TokenStream {
        let builds = [Builds::All, Builds::Alloc, Builds::NotSmallOrAlloc];
        let lists = listing.all.iter().zip(builds).map(|(tables, builds)| {
            let tables = list(tables.iter().map(|table| self.emitter.listed(table)).collect::<Vec<_>>());
            let condition = if self.emitter.shelves.is_some() { Builds::All } else { builds }.condition();
            quote!(only_if(#condition, &#tables))
        });
        let (all, exact) = (list(lists.collect::<Vec<_>>()), self.emitter.listed(listing.exact));
        self.file.section("Its entries in `hupai::tables`.");
        self.file
            .fields(quote!(static LISTING: Listing = Listing), [quote!(exact: #exact), quote!(all: #all)]);
        self.link(("LISTINGS", "Listing"), Builds::All, "LISTING")
    }

    fn variants(&mut self, variants: &Variants) -> TokenStream {
        self.file
            .section("Its variants, and the places that each target of the kernel leaves in one of them.");
        let count = number(variants.all.len());
        self.file
            .rows(quote!(static ALL_VARIANTS: [Variant; #count]), variants.all.iter().map(|it| quote!(#it)));
        let rows = variants.by_target.iter().map(|&(variant, left)| (number(variant), slice(left)));
        let count = number(variants.by_target.len());
        self.file.rows(
            quote!(static PLACES: [(u16, &[u8]); #count]),
            rows.map(|(variant, left)| quote!((#variant, #left))),
        );
        self.file.line(quote!(
            pub(crate) static VARIANTS: Variants = Variants { all: &ALL_VARIANTS, by_target: &PLACES };
        ));
        self.link(("VARIANTS", "Variants"), Builds::All, "VARIANTS")
    }

    fn connections(&mut self, Connections { all, by_row }: &Connections) -> TokenStream {
        let [sets, rows] = [all.len(), by_row.len()].map(number);
        let indexes = |row: &[u32; HAND_SIZES]| numbers(&row.map(|index| index as usize));
        self.file.section(
            "The groups that a hand has places for, and which of those lists each row and size has.",
        );
        self.file.rows(quote!(static OPEN_GROUPS: [OpenGroups; #sets]), all.iter().map(|it| quote!(#it)));
        self.file.rows(quote!(static OPEN_BY_ROW: [[u32; 6]; #rows]), by_row.iter().map(indexes));
        self.file.line(quote!(
            pub(crate) static CONNECTIONS: Connections =
                Connections { all: &OPEN_GROUPS, by_row: &OPEN_BY_ROW };
        ));
        self.link(("CONNECTIONS", "Connections"), Builds::All, "CONNECTIONS")
    }

    fn paths(&mut self, constant: &str, paths: &Paths) {
        let (name, has_fifth_copy) = (self.name, paths.kernel.has_fifth_copy);
        let label = (&*format!("fifth-copy-{name}"), kernel_bytes(paths.kernel));
        let write = |module: &str| automata::fifth_copy(module, name, paths.kernel);
        let kernel = self.emitter.unlisted_module(paths.kernel, label, Builds::All, write);

        let distance = link_to(paths.distance, |goals| match has_fifth_copy {
            // Whoever asks for the fifth copy links these, so they need no shelf.
            true => direct_link(Builds::NotSmall, self.goals("FIFTH_COPY_DISTANCE", goals, true)),
            false => {
                self.goals("DISTANCE", goals, false);
                self.link(("DISTANCE", "Goals"), Builds::NotSmallOrAlloc, "DISTANCE")
            }
        });
        let contains = link_to(paths.contains, |goals| {
            self.goals("CONTAINS", goals, false);
            self.link(("CONTAINS", "Goals"), Builds::Alloc, "CONTAINS")
        });
        let waiting = link_to(paths.waiting, |table| {
            let label =
                (&*format!("waiting-{name}"), 2 * size_of_val(table.marked) + table.unmarked.accepting.len());
            let module = self
                .emitter
                .unlisted_module(table, label, Builds::Alloc, |it| automata::waiting(it, name, table));
            self.emitter.link(("WAITING", "Waiting"), Builds::Alloc, quote!(#module::WAITING))
        });
        let schedule = link_to(paths.schedule, |table| {
            let label = (&*format!("schedule-{name}"), table.bytes());
            let module = self
                .emitter
                .unlisted_module(table, label, Builds::NotSmall, |it| automata::schedule(it, name, table));
            self.emitter.link(("SCHEDULES", "Schedule"), Builds::NotSmall, quote!(#module::SCHEDULE))
        });

        let aim = paths.aim.map(|it| aim(it, has_fifth_copy)).map_or(quote!(None), |aim| quote!(Some(&#aim)));
        let constant = identifier(constant);
        self.file.section(if has_fifth_copy { "Its tables with the fifth copy." } else { "Its tables." });
        self.file.fields(
            quote!(const #constant: Paths = Paths),
            [
                quote!(kernel: &#kernel::TABLES),
                quote!(aim: #aim),
                quote!(distance: #distance),
                quote!(contains: #contains),
                quote!(waiting: #waiting),
                quote!(schedule: #schedule),
            ],
        );
    }

    /// Gives the name of the item.
    fn goals(&mut self, constant: &str, goals: &Goals, has_fifth_copy: bool) -> TokenStream {
        let rows = goals.all.iter().map(|goal| {
            let module = self.emitter.module_of(goal.table).expect("a goal's table is written first");
            let (Goal { is_wide, .. }, starts) = (goal, numbers(&goal.starts));
            let [form, size, share, optional] = [goal.form, goal.size, goal.share, goal.optional].map(number);
            let repeated = goal.repeated.iter().map(|&(kind, copies)| [kind, copies].map(number));
            let repeated = list(repeated.map(|[kind, copies]| quote!((#kind, #copies))));
            let [void, kinds, needed] = [goal.void, goal.kinds, goal.needed].map(bits);
            quote!(Goal {
                form: #form, size: #size, void: #void, table: &#module::GROUP, starts: #starts, share: #share,
                kinds: #kinds, needed: #needed, optional: #optional, repeated: &#repeated, is_wide: #is_wide
            })
        });
        let [all, by_row] = ["GOALS", "BY_ROW"].map(|part| identifier(&format!("{constant}_{part}")));
        let (constant, counts) = (identifier(constant), [goals.all.len(), goals.by_row.len()].map(number));
        let ([goal_count, row_count], are_all_wide) = (counts, goals.are_all_wide);
        let aims = list(goals.aims.iter().map(|it| aim(it, has_fifth_copy)));
        self.file
            .section("What it asks of each group, and which of those goals each row of the kernel leaves.");
        self.file.rows(quote!(static #all: [Goal; #goal_count]), rows);
        self.file
            .rows(quote!(static #by_row: [&[u16]; #row_count]), goals.by_row.iter().map(|row| slice(row)));
        self.file.fields(
            quote!(static #constant: Goals = Goals),
            [
                quote!(all: &#all),
                quote!(by_row: &#by_row),
                quote!(aims: &#aims),
                quote!(are_all_wide: #are_all_wide),
            ],
        );
        quote!(#constant)
    }
}
