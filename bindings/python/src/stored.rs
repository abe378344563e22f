//! Opens the hands in pickles of format 1 that have a called run under `sanma` or `sichuan`, which then allowed one.
//!
//! Such a pickle calls `Hand(text, rules)` as any user might. But it makes its `Rules` without `__init__`, and format 2
//! never does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hupai::{
    Rules,
    records::{self, Switches},
};

/// Whether some rules came from a pickle of format 1.
#[derive(Default)]
pub struct IsFormat1(AtomicBool);

impl IsFormat1 {
    pub const fn new(is_format_1: bool) -> IsFormat1 {
        IsFormat1(AtomicBool::new(is_format_1))
    }

    pub fn get(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub fn clear(&self) {
        self.0.store(false, Relaxed);
    }
}

impl Clone for IsFormat1 {
    fn clone(&self) -> IsFormat1 {
        IsFormat1::new(self.get())
    }
}

const SANMA: &str = "name = 'sanma'
tiles = '19m 1-9p 1-9s 1-7z'
swap_calls = false
form = [
    { name = 'standard', parts = [{ count = 4, of = 'meld' }, { of = 'pair' }] },
    { name = 'seven-distinct-pairs', copies = 2, concealed = true, parts = [{ count = 7, of = 'pair' }] },
    { name = 'thirteen-orphans', parts = [{ of = '19m 19p 19s 1-7z' }, { of = 'single', from = '19m 19p 19s 1-7z' }] },
]";

const SICHUAN: &str = "name = 'sichuan'
tiles = '1-9m 1-9p 1-9s'
void = true
form = [
    { name = 'standard', parts = [{ count = 4, of = 'meld' }, { of = 'pair' }] },
    { name = 'seven-pairs', parts = [{ count = 7, of = 'pair' }] },
]";

/// The same rules and switches with called runs, if they are one of those two.
pub fn with_called_runs(rules: Rules) -> Option<Rules> {
    let (_, file) =
        [("sanma", SANMA), ("sichuan", SICHUAN)].into_iter().find(|&(name, _)| name == rules.name())?;
    Switches::between(Rules::default(), rules).on(records::compile_text(file).ok()?).ok()
}
