//! Writes `generated/mod.rs`: the modules, the rule sets, and the shelves on which those find their tables.

use proc_macro2::TokenStream;
use quote::quote;

use crate::compiler::{
    description::Description,
    emit::{Builds, Emitter, Shelf, identifier},
    source::{File, number},
};

fn attribute(file: &mut File, builds: Builds) {
    match builds {
        Builds::All | Builds::NotSmallOrAlloc => {}
        Builds::NotSmall => file.line(quote!(#[cfg(not(feature = "small"))])),
        Builds::Alloc => file.line(quote!(#[cfg(feature = "alloc")])),
    }
}

fn array(file: &mut File, name: &str, of: TokenStream, entries: Vec<TokenStream>) {
    let (constant, count) = (identifier(name), number(entries.len()));
    file.rows(quote!(const #constant: [#of; #count]), entries);
}

/// The emitter's modules, and last the one that lists them.
pub fn with_index(emitter: Emitter, descriptions: &[Description]) -> Vec<File> {
    let mut index = File::new("mod", "The list of the generated tables.");
    index.section("One module for each file.");
    for (file, builds) in &emitter.modules {
        let (module, source) = (identifier(&file.name), format!("{}.rs", file.name));
        attribute(&mut index, *builds);
        index.line(quote!(pub(crate) mod #module { use super::*; include!(#source); }));
    }

    index.section("The rule sets.");
    let modules = descriptions.iter().map(|rules| identifier(&format!("rules-{}", rules.name)));
    array(&mut index, "RULE_SETS", quote!(&RuleSet), modules.map(|module| quote!(&#module::RULES)).collect());
    let names = descriptions.iter().map(|rules| &rules.name);
    let names = names.cloned().collect::<Vec<_>>().join(" ");
    index.line(quote!(pub(crate) const NAMES: &str = #names;));

    index.section("The shelves.");
    for Shelf { name, of, builds, entries } in emitter.shelves.unwrap_or_default() {
        let (of, entries) =
            (identifier(of), entries.iter().map(|entry| entry.parse().expect("it was tokens")));
        attribute(&mut index, builds);
        array(&mut index, name, quote!(&#of), entries.collect());
    }

    index.section("The name and the bytes of each table that is not listed, and whether this build has it.");
    let unlisted = emitter.unlisted.iter().map(|(name, bytes, builds)| {
        let (bytes, is_built) = (number(*bytes), builds.condition());
        quote!((#name, #bytes, #is_built))
    });
    array(&mut index, "UNLISTED", quote!((&str, usize, bool)), unlisted.collect());
    emitter.modules.into_iter().map(|(file, _)| file).chain([index]).collect()
}
