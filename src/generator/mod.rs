//! From the description of a rule set to minimal automata, and from those to source.
//!
//! ```text
//! description -> compile -> tables -> emit -> a constant
//!                                  -> or used at once, for a file read at run time
//! ```
//!
//! | Step | Modules |
//! | --- | --- |
//! | The language of rules, and the six built-in forms in it | `description`, `forms` |
//! | A form in real tiles, and what called melds leave of it | `variants`, `feasible`, `seating` |
//! | Its nondeterministic machine, and that as the kernel runs it | `drafts`, `shares`, `machines` |
//! | From such a machine to a minimal table | `subset`, `explore`, `minimise` |
//! | The tables | `whole_hand`, `family`, `one_group` and `goals`, `aims`, `waiting`, `schedule`, `connections` |
//! | Their entries in `hupai::tables`, and what their states remember | `listing`, `words`, `group_words` |
//!
//! `build.rs` compiles this module and `built_in`. The `generator` feature compiles it for rule files. The finished
//! tables are made as the runtime holds them, in memory that is never freed. Nothing is kept before it is sure to be.

pub mod aims;
pub mod compile;
pub mod connections;
pub mod description;
pub mod drafts;
pub mod emit;
pub mod explore;
pub mod family;
pub mod feasible;
pub mod forms;
pub mod goals;
pub mod group_words;
pub mod listing;
pub mod machines;
pub mod minimise;
pub mod numbering;
pub mod one_group;
pub mod order;
pub mod schedule;
pub mod seating;
pub mod shares;
pub mod source;
pub mod subset;
pub mod variants;
pub mod waiting;
pub mod whole_hand;
pub mod words;

pub fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub fn keep_all<T>(values: impl IntoIterator<Item = T>) -> &'static [T] {
    Box::leak(values.into_iter().collect())
}

pub fn keep_text(text: &str) -> &'static str {
    Box::leak(text.into())
}
