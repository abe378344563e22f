//! Writes what a rule set is made of, and the constant `RULES` that points at all of it.
//!
//! Each part is written as a `static`, and gives the *link* that `RULES` holds for it. A rule file's links point straight
//! at their tables. A built-in rule set's are places on a *shelf*, as [`Link`] explains.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{
    Builds, Emitter, identifier, kernel,
    values::{bits, costs, slice},
};
use crate::{
    compiler::source::{File, list, number, numbers},
    model::{Absence, Connections, HAND_SIZES, Link, Listing, RuleSet, Variants},
};

/// The tokens for a link, where `write` writes a table that is there and gives its link.
pub(super) fn link_to<T>(link: Link<T>, write: impl FnOnce(&'static T) -> TokenStream) -> TokenStream {
    link.get(&[]).map_or_else(absent, write)
}

fn absent(why: Absence) -> TokenStream {
    let why = format_ident!("{why:?}");
    quote!(Link::Absent(Absence::#why))
}

/// Writes the items of one rule set.
pub(super) struct Writer<'a> {
    pub emitter: &'a mut Emitter,
    pub file: File,
    /// What its modules are named for.
    pub name: &'static str,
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
    fn is_built_in(&self) -> bool {
        self.emitter.shelves.is_some()
    }

    /// A link to one of the rule set's own items. A shelf has a name, and the type of what is on it.
    pub(super) fn link(
        &mut self,
        shelf: (&'static str, &'static str),
        builds: Builds,
        item: &str,
    ) -> TokenStream {
        let (module, item) = (identifier(&self.file.name), identifier(item));
        let path = if self.is_built_in() { quote!(#module::#item) } else { quote!(#item) };
        self.emitter.link(shelf, builds, path)
    }

    fn rule_set(&mut self, set: &RuleSet) {
        let listing = link_to(set.listing, |listing| self.listing(listing));
        let variants = link_to(set.variants, |variants| self.variants(variants));
        let connections = link_to(set.connections, |connections| self.connections(connections));
        let (paths, with_fifth_copy) = self.both_paths(set);
        kernel::melds(&mut self.file, set.melds);

        let RuleSet { name, has_void, swap_calls, takes_usual_melds, .. } = set;
        let (kinds, void_rows, forms) = (bits(set.kinds), costs(&set.void_rows), list(set.forms));
        let (size, sure_size, search_work) =
            (number(set.size), number(set.sure_size), number(set.search_work));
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
                quote!(paths: #paths),
                quote!(with_fifth_copy: #with_fifth_copy),
                quote!(variants: #variants),
                quote!(connections: #connections),
                quote!(listing: #listing),
            ],
        );
        if self.is_built_in() {
            self.file.line(quote! {
                pub(crate) const WITH_FIFTH_COPY: RuleSet = RuleSet { paths: [PLAIN, FIFTH_COPY], with_fifth_copy: None, ..RULES };
            });
        }
    }

    /// Gives the fields `paths` and `with_fifth_copy`.
    fn both_paths(&mut self, set: &RuleSet) -> (TokenStream, TokenStream) {
        self.paths("PLAIN", &set.paths[0]);
        if let Some(Link::Absent(why)) = set.with_fifth_copy {
            let absent = absent(why);
            return (quote!([PLAIN, PLAIN]), quote!(Some(#absent)));
        }
        self.paths("FIFTH_COPY", &set.paths[1]);
        if self.is_built_in() {
            let apart = self.link(("FIFTH_COPIES", "RuleSet"), Builds::All, "WITH_FIFTH_COPY");
            (quote!([PLAIN, PLAIN]), quote!(Some(#apart)))
        } else {
            (quote!([PLAIN, FIFTH_COPY]), quote!(None))
        }
    }

    fn listing(&mut self, listing: &Listing) -> TokenStream {
        // A built-in listing is on a shelf, and is linked whole by whoever reads it.
        let readers = [Builds::All, Builds::Alloc, Builds::NotSmallOrAlloc];
        let readers = if self.is_built_in() { [Builds::All; 3] } else { readers };
        let mut lists = Vec::new();
        for (tables, builds) in listing.all.iter().zip(readers) {
            let (condition, tables) =
                (builds.condition(), list(tables.iter().map(|table| self.emitter.listed(table))));
            lists.push(quote!(only_if(#condition, &#tables)));
        }
        let (all, exact) = (list(lists), self.emitter.listed(listing.exact));
        self.file.section("Its entries in `hupai::tables`.");
        self.file
            .fields(quote!(static LISTING: Listing = Listing), [quote!(exact: #exact), quote!(all: #all)]);
        self.link(("LISTINGS", "Listing"), Builds::All, "LISTING")
    }

    fn variants(&mut self, Variants { all, by_target }: &Variants) -> TokenStream {
        let places = |&(variant, left): &(u16, &[u8])| {
            let (variant, left) = (number(variant), slice(left));
            quote!((#variant, #left))
        };
        self.file
            .section("Its variants, and the places that each target of the kernel leaves in one of them.");
        self.file.table("ALL_VARIANTS", quote!(Variant), all.iter());
        self.file.table("PLACES", quote!((u16, &[u8])), by_target.iter().map(places));
        self.file.line(quote!(
            pub(crate) static VARIANTS: Variants = Variants { all: &ALL_VARIANTS, by_target: &PLACES };
        ));
        self.link(("VARIANTS", "Variants"), Builds::All, "VARIANTS")
    }

    fn connections(&mut self, Connections { all, by_row }: &Connections) -> TokenStream {
        let indexes = |row: &[u32; HAND_SIZES]| numbers(&row.map(|index| index as usize));
        self.file.section(
            "The groups that a hand has places for, and which of those lists each row and size has.",
        );
        self.file.table("OPEN_GROUPS", quote!(OpenGroups), all.iter());
        self.file.table("OPEN_BY_ROW", quote!([u32; 6]), by_row.iter().map(indexes));
        self.file.line(quote!(
            pub(crate) static CONNECTIONS: Connections =
                Connections { all: &OPEN_GROUPS, by_row: &OPEN_BY_ROW };
        ));
        self.link(("CONNECTIONS", "Connections"), Builds::All, "CONNECTIONS")
    }
}
