//! Numbers values in the order in which they are first seen, so that no result depends on a hash.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

pub struct Numbered<T> {
    pub values: Vec<T>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    pub fn new() -> Self {
        Numbered::with_room_for(0)
    }

    pub fn with_room_for(values: usize) -> Self {
        Numbered {
            values: Vec::with_capacity(values),
            numbers: HashTable::with_capacity(values),
            hasher: DefaultHashBuilder::default(),
        }
    }

    #[inline(always)]
    pub fn number(&mut self, value: T) -> u32 {
        let hash = self.hasher.hash_one(value);
        match self.numbers.find(hash, |&number| self.values[number as usize] == value) {
            Some(&number) => number,
            None => self.insert(hash, value),
        }
    }

    /// The number in 16 bits. The caller must refuse its result if there come to be more values than that.
    pub fn id(&mut self, value: T) -> u16 {
        self.number(value) as u16
    }

    /// Promises that none of the values so far will come again, which keeps the table small.
    pub fn seal(&mut self) {
        self.numbers.clear();
    }

    fn insert(&mut self, hash: u64, value: T) -> u32 {
        let number = self.values.len() as u32;
        self.values.push(value);
        self.numbers
            .insert_unique(hash, number, |&number| self.hasher.hash_one(self.values[number as usize]));
        number
    }
}
