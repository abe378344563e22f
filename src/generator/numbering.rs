//! Numbers values in the order in which they are first seen, which keeps the output deterministic.

use std::collections::BTreeMap;

pub struct Numbering<T> {
    pub values: Vec<T>,
    numbers: BTreeMap<T, usize>,
}

impl<T: Ord + Clone> Numbering<T> {
    pub fn new() -> Self {
        Numbering { values: Vec::new(), numbers: BTreeMap::new() }
    }

    pub fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }

    pub fn get(&self, value: &T) -> Option<usize> {
        self.numbers.get(value).copied()
    }
}
