//! Writes compiled rule sets as Rust: a module of `static` items for each table, and the constants that point at them.

mod automata;
pub mod kernel;
mod paths;
mod rule_set;
mod values;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

#[allow(unused_imports, reason = "only build.rs uses it")]
pub use values::bits;

use super::{
    source::{File, number},
    words,
};
use crate::{
    kernel::Tables,
    model::{Detail, RuleSet, Table},
};

/// The builds that read a table. Any other must not link it.
#[derive(Clone, Copy, PartialEq)]
pub enum Builds {
    All,
    NotSmall,
    Alloc,
    NotSmallOrAlloc,
}

impl Builds {
    /// A constant of the crate that says so, since a rule file's source cannot see the crate's features.
    pub fn condition(self) -> TokenStream {
        match self {
            Builds::All => quote!(true),
            Builds::NotSmall => quote!(IS_TUNED),
            Builds::Alloc => quote!(HAS_ALLOC),
            Builds::NotSmallOrAlloc => quote!(IS_TUNED || HAS_ALLOC),
        }
    }
}

/// The tables of one type that `Link::Shelved` counts along.
#[allow(dead_code, reason = "only build.rs has shelves")]
pub struct Shelf {
    pub of: &'static str,
    pub name: &'static str,
    pub builds: Builds,
    pub entries: Vec<String>,
}

pub struct Emitter {
    /// `None` for a rule file. Its tables are linked directly, and its names never become identifiers.
    pub shelves: Option<Vec<Shelf>>,
    pub modules: Vec<(File, Builds)>,
    /// The name, the bytes and the builds of each table that is not listed.
    pub unlisted: Vec<(String, usize, Builds)>,
    /// By its address, the module of each table that has been written.
    written: Vec<(*const (), Ident)>,
    /// The words for the states of each exact table.
    words: Vec<(&'static Tables, Vec<String>)>,
}

/// `name` must be an identifier but for its hyphens.
pub fn identifier(name: &str) -> Ident {
    format_ident!("{}", name.replace('-', "_"))
}

impl Emitter {
    /// `sets` are all the rule sets that it will write.
    pub fn new(has_shelves: bool, sets: &[RuleSet]) -> Emitter {
        let mut words: Vec<(&Tables, Vec<String>)> = Vec::new();
        for set in sets {
            let (tables, variants) =
                (set.paths[0].kernel, set.variants.get(&[]).expect("it was just compiled"));
            if words.iter().all(|known| !std::ptr::eq(known.0, tables)) {
                words.push((tables, words::describe(tables, variants, &kernel::label, 110)));
            }
        }
        let shelves = has_shelves.then(Vec::new);
        Emitter { shelves, modules: Vec::new(), unlisted: Vec::new(), written: Vec::new(), words }
    }

    /// The module of `table`. The first time, `write` is given a name for it.
    fn module<T>(
        &mut self,
        table: &T,
        name: &str,
        builds: Builds,
        write: impl FnOnce(&str) -> File,
    ) -> Ident {
        if let Some(module) = self.module_of(table) {
            return module;
        }
        let sort = name.split('-').next().unwrap_or_default();
        let name =
            if self.shelves.is_some() { name.into() } else { format!("{sort}-{}", self.modules.len()) };
        self.modules.push((write(&name), builds));
        self.written.push((std::ptr::from_ref(table).cast(), identifier(&name)));
        identifier(&name)
    }

    fn module_of<T>(&self, table: &T) -> Option<Ident> {
        let address = std::ptr::from_ref(table).cast();
        self.written.iter().find(|written| written.0 == address).map(|written| written.1.clone())
    }

    /// The same, for a table that `hupai::tables` knows only by its size.
    fn unlisted_module<T>(
        &mut self,
        table: &T,
        (name, bytes): (&str, usize),
        builds: Builds,
        write: impl FnOnce(&str) -> File,
    ) -> Ident {
        self.unlisted.extend(self.module_of(table).is_none().then(|| (name.into(), bytes, builds)));
        self.module(table, name, builds, write)
    }

    /// Writes a table of `hupai::tables`, and gives a reference to it.
    fn listed(&mut self, table: &Table) -> TokenStream {
        let own = self.words.iter().position(|(tables, _)| std::ptr::eq(tables.automaton, table.automaton()));
        // A table is written only once, so its words are needed no more.
        let words = own.map(|place| self.words.swap_remove(place).1).unwrap_or_default();
        let write = |name: &str| automata::listed(name, table, &words);
        let module = match table.detail {
            Detail::Exact(kernel, _) => self.module(kernel, table.name, Builds::All, write),
            Detail::Contains(automaton) => self.module(automaton, table.name, Builds::All, write),
            Detail::Group(group, _) => self.module(group, table.name, Builds::All, write),
        };
        quote!(&#module::TABLE)
    }

    /// Writes a table for one group with the fifth copy. It must come before the rule sets that use it.
    pub fn group_with_fifth_copy(&mut self, table: &Table) {
        if let Detail::Group(group, _) = table.detail {
            let (name, write) =
                (format!("{}-fifth-copy", table.name), |name: &str| automata::bare_group(name, table));
            self.unlisted_module(group, (&name, table.bytes), Builds::All, write);
        }
    }

    /// A link to the `static` at `path`, through the shelf `name` if there are shelves.
    fn link(
        &mut self,
        (name, of): (&'static str, &'static str),
        builds: Builds,
        path: TokenStream,
    ) -> TokenStream {
        let Some(shelves) = &mut self.shelves else { return direct_link(builds, path) };
        if shelves.iter().all(|shelf| shelf.name != name) {
            shelves.push(Shelf { name, of, builds, entries: Vec::new() });
        }
        let entries =
            &mut shelves.iter_mut().find(|shelf| shelf.name == name).expect("it was just made").entries;
        let entry = quote!(&#path).to_string();
        entries.extend((!entries.contains(&entry)).then(|| entry.clone()));
        let place = number(entries.iter().take_while(|&other| *other != entry).count());
        quote!(Link::Shelved(#place))
    }
}

fn direct_link(builds: Builds, path: TokenStream) -> TokenStream {
    let condition = builds.condition();
    quote!(linked_if(#condition, &#path))
}
