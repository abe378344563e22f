//! Writes `generated/mod.rs`: the modules, and the arrays in which a built-in `Rules` finds its tables.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::generator::{
    emit::identifier,
    source::{File, number},
};

pub struct Index {
    pub files: Vec<File>,
    modules: File,
    arrays: Vec<(TokenStream, &'static str, Vec<TokenStream>)>,
}

/// The builds that have a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Builds {
    All,
    NotSmall,
    Alloc,
}

impl Builds {
    fn write(self, file: &mut File) {
        match self {
            Builds::All => {}
            Builds::NotSmall => file.line(quote!(#[cfg(not(feature = "small"))])),
            Builds::Alloc => file.line(quote!(#[cfg(feature = "alloc")])),
        }
    }
}

impl Index {
    pub fn new() -> Index {
        let mut modules = File::new("mod", "The list of the generated tables.");
        modules.section("One module for each file.");
        Index { files: Vec::new(), modules, arrays: Vec::new() }
    }

    pub fn add(&mut self, file: File, builds: Builds) {
        let (module, source) = (identifier(&file.name), format!("{}.rs", file.name));
        builds.write(&mut self.modules);
        self.modules.line(quote!(pub(crate) mod #module { use super::*; include!(#source); }));
        self.files.push(file);
    }

    /// Adds an entry to the array `name`, whose entries are of type `of`.
    pub fn push(&mut self, name: &'static str, of: TokenStream, entry: impl ToTokens) {
        match self.arrays.iter_mut().find(|array| array.1 == name) {
            Some(array) => array.2.push(entry.into_token_stream()),
            None => self.arrays.push((of, name, vec![entry.into_token_stream()])),
        }
    }

    pub fn finish(mut self, builds_of_array: impl Fn(&str) -> Builds) -> Vec<File> {
        self.modules
            .section("TABLES and the NAMED arrays list tables. The others have an entry for each rule set.");
        for (of, name, entries) in self.arrays {
            let (constant, count) = (identifier(name), number(entries.len()));
            builds_of_array(name).write(&mut self.modules);
            self.modules.rows(quote!(const #constant: [#of; #count]), entries);
        }
        self.files.push(self.modules);
        self.files
    }
}
