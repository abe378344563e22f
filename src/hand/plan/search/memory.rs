//! The rows and the cores that a search has worked out, and the limits on how many there may be.

use alloc::{vec, vec::Vec};

use hashbrown::HashTable;

use super::{Halt, Question, Search};
use crate::hand::plan::{
    node::{Key, Node},
    rows::{Core, Row},
};

/// The limits are checked after so many hands, and the caller is asked after so many.
const HANDS_BETWEEN_CHECKS: usize = 64;
const HANDS_BETWEEN_ASKS: usize = 4096;
/// Valuing a win, and asking whether a fifth copy is useful, each count as working out so many hands.
pub const HANDS_IN_A_VALUE: usize = 8;
pub const HANDS_IN_A_FIFTH_COPY: usize = 5;

pub struct Memory {
    rows: HashTable<(Key, Row)>,
    /// The place of each core in `cores`. The first there stands for all that turn out to be none.
    core_places: HashTable<(Key, u32)>,
    cores: Vec<Core>,
    /// Other work than these tables show, in hands.
    pub other_work: usize,
}

impl Memory {
    /// It begins with room for a small search of so many keeps, which takes only a little of the limit.
    pub fn new(&Question { keeps, memory_limit, .. }: &Question) -> Memory {
        let hands = (100 * 4usize.pow(keeps.clamp(2, 4) as u32 - 1)).min(memory_limit / 1024);
        let (rows, core_places) = (HashTable::with_capacity(hands), HashTable::with_capacity(hands / 4));
        Memory { rows, core_places, cores: vec![Core::NONE], other_work: 0 }
    }

    #[inline(always)]
    pub fn place_of_core(&self, node: &Node) -> Option<u32> {
        find(&self.core_places, node.key(0))
    }

    #[inline(always)]
    pub fn core(&self, place: u32) -> &Core {
        &self.cores[place as usize]
    }

    /// Gives its place.
    #[inline]
    pub fn add_core(&mut self, node: &Node, core: Option<Core>) -> u32 {
        let place = if core.is_some() { self.cores.len() as u32 } else { 0 };
        self.cores.extend(core);
        insert(&mut self.core_places, node.key(0), place);
        place
    }
}

impl Search<'_> {
    /// How many hands it has worked out.
    pub fn hands(&self) -> usize {
        self.memory.rows.len() + self.memory.core_places.len() + self.memory.other_work
    }

    /// The row that `work` gives, or gave before.
    #[inline(always)]
    pub(super) fn remembered(
        &mut self,
        node: &Node,
        keeps: u8,
        work: impl FnOnce(&mut Self) -> Result<Row, Halt>,
    ) -> Result<Row, Halt> {
        let key = node.key(keeps);
        match find(&self.memory.rows, key) {
            Some(row) => Ok(row),
            None => work(self).and_then(|row| self.remember(key, row)),
        }
    }

    #[inline(always)]
    fn remember(&mut self, key: Key, row: Row) -> Result<Row, Halt> {
        let known = &self.memory.rows;
        if known.len() % HANDS_BETWEEN_CHECKS == 0 || is_full(known) {
            self.check_limits()?;
        }
        insert(&mut self.memory.rows, key, row);
        Ok(row)
    }

    /// It counts the memory as it would be at the peak of the next growth.
    #[cold]
    fn check_limits(&mut self) -> Result<(), Halt> {
        let Memory { rows: known, core_places, cores, .. } = &self.memory;
        let of_known = (1 + if is_full(known) { growth(known) } else { 0 }) * known.allocation_size();
        let of_cores =
            (1 + growth(core_places)) * core_places.allocation_size() + 3 * size_of_val(&cores[..]);
        if of_known + of_cores + self.rows.bytes() > self.question.memory_limit {
            return Err(Halt::Memory);
        } else if self.hands() > self.question.effort.most_hands {
            return Err(Halt::Work);
        }
        if known.len() % HANDS_BETWEEN_ASKS == 0 { self.ask_to_go_on() } else { Ok(()) }
    }
}

#[inline(always)]
fn find<T: Copy>(table: &HashTable<(Key, T)>, key: Key) -> Option<T> {
    table.find(key.hash(), |entry| entry.0 == key).map(|entry| entry.1)
}

#[inline(always)]
fn insert<T>(table: &mut HashTable<(Key, T)>, key: Key, value: T) {
    if is_full(table) {
        table.reserve((growth(table) - 1) * table.len(), |entry| entry.0.hash());
    }
    table.insert_unique(key.hash(), (key, value), |entry| entry.0.hash());
}

fn is_full<T>(table: &HashTable<T>) -> bool {
    table.len() == table.capacity()
}

/// A full table moves into one that is so many times as large. A small one grows in bold steps.
fn growth<T>(table: &HashTable<T>) -> usize {
    if table.len() < 40_000 { 4 } else { 2 }
}
