//! From the description of a rule set to minimal automata, and from those to source.
//!
//! `description` is the language of rules, and `forms` the six built-in forms in it. `variants` spells a form out
//! in real tiles, and `drafts` makes a nondeterministic machine of that. `subset`, `explore` and `minimise` turn it
//! into a table that reads a `whole_hand` or `one_group`, and `emit` writes it. `waiting` reads on from an exact table.
//!
//! `build.rs` compiles this module and `built_in`. The `generator` feature compiles it for rule files. Tables are
//! made as the runtime holds them, in memory that is never freed.

pub mod description;
pub mod drafts;
pub mod emit;
pub mod explore;
pub mod family;
pub mod forms;
pub mod minimise;
pub mod numbering;
pub mod one_group;
pub mod source;
pub mod subset;
pub mod summary;
pub mod variants;
pub mod waiting;
pub mod whole_hand;

pub fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub fn keep_all<T>(values: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(values).leak()
}
