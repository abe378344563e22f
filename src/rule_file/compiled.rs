//! The rule sets that this process has compiled. Tables are never freed, so the same rules are compiled only once.

use once_cell::race::OnceBox;

use crate::{
    compiler::{compile::Wanted, description::Description, keep},
    model::RuleSet,
};

/// A list that only grows. It takes no lock, so no thread waits for another's compiling, and a forked child goes on.
struct Entry {
    rules: Description,
    wanted: Wanted,
    set: &'static RuleSet,
    next: OnceBox<Entry>,
}

static FIRST: OnceBox<Entry> = OnceBox::new();

/// Of two threads that compile the same rules at once, both get the first to finish.
pub fn once<E>(
    rules: &Description,
    wanted: Wanted,
    compile: impl FnOnce() -> Result<RuleSet, E>,
) -> Result<&'static RuleSet, E> {
    let is_same = |entry: &&Entry| entry.wanted == wanted && entry.rules == *rules;
    if let Some(entry) = std::iter::successors(FIRST.get(), |entry| entry.next.get()).find(is_same) {
        return Ok(entry.set);
    }
    let (set, mut place) = (keep(compile()?), &FIRST);
    loop {
        let entry =
            place.get_or_init(|| Box::new(Entry { rules: rules.clone(), wanted, set, next: OnceBox::new() }));
        if is_same(&entry) {
            return Ok(entry.set);
        }
        place = &entry.next;
    }
}
