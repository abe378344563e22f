//! The rows that have been made, by what they were made from.
//!
//! Most hands have the same options as some other, once it is forgotten which kinds lead where. Such hands share a row,
//! so that those before them have the same options too.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::{Keep, Row, Stage};

/// What two hands with the same stage and options have in common, in whatever order those come.
#[derive(Clone, Copy, PartialEq)]
struct Summary {
    hash: u64,
    stage: Stage,
    live: u8,
}

struct Made {
    summary: Summary,
    /// Where its options are in `Known::options`.
    first: usize,
    count: u8,
    row: Row,
}

pub struct Known {
    made: HashTable<Made>,
    /// Those of each row that was made, end to end. Those of one row lead to different rows.
    options: Vec<Keep>,
    /// By row, the live tiles that lead there from the hand that is being looked up. Between hands it is all zeros.
    lives: Vec<u8>,
}

impl Known {
    pub fn new() -> Known {
        Known { made: HashTable::with_capacity(400), options: Vec::with_capacity(1024), lives: Vec::new() }
    }

    /// Makes room for options that lead to any of so many rows.
    pub fn allow(&mut self, rows: usize) {
        self.lives.resize(rows, 0);
    }

    /// As at the peak of its next growth.
    pub fn bytes(&self) -> usize {
        3 * (self.made.allocation_size() + size_of_val(&self.options[..]) + self.lives.len())
    }

    /// The row for these options. If there is none, `make` makes it from them, merged by row.
    #[inline(always)]
    pub fn row(
        &mut self,
        options: impl Iterator<Item = Keep> + Clone,
        stage: Stage,
        make: impl FnOnce(&[Keep]) -> Row,
    ) -> Row {
        let (mut summary, lives) = (Summary { hash: stage.kept.into(), stage, live: 0 }, &mut self.lives[..]);
        for (live, row) in options.clone() {
            lives[row.place()] += live;
            summary.live += live;
            summary.hash = summary.hash.wrapping_add(row.hash().wrapping_mul(live.into()));
        }
        // With as many live tiles in all, the hand can have no option beside these.
        let of = |made: &Made| &self.options[made.first..][..made.count.into()];
        let is_same = |made: &Made| {
            made.summary == summary && of(made).iter().all(|&(live, row)| lives[row.place()] == live)
        };
        if let Some(made) = self.made.find(summary.hash, is_same) {
            of(made).iter().for_each(|(_, row)| lives[row.place()] = 0);
            return made.row;
        }

        let first = self.options.len();
        let merged = options.map(|(_, row)| (core::mem::take(&mut lives[row.place()]), row));
        self.options.extend(merged.filter(|&(live, _)| live > 0));
        let (row, count) = (make(&self.options[first..]), (self.options.len() - first) as u8);
        self.made.insert_unique(summary.hash, Made { summary, first, count, row }, |made| made.summary.hash);
        row
    }
}

#[test]
fn options_are_the_same_in_any_order_and_however_split() {
    let (mut known, [won, few, many]) = (Known::new(), [Row::WON, Row::waiting(3), Row::waiting(8)]);
    known.allow(many.place() + 1);
    let mut is_new = |options: &[Keep], kept, is_ready| {
        let mut is_new = false;
        known.row(options.iter().copied(), Stage { kept, is_ready }, |merged| {
            is_new = true;
            assert!(merged.iter().all(|&(live, row)| live > 0 && row != won));
            few
        });
        is_new
    };
    assert!(is_new(&[(4, few), (3, many), (0, won)], 1, false));
    assert!(!is_new(&[(3, many), (1, few), (3, few)], 1, false));
    assert!(is_new(&[(3, few), (4, many)], 1, false));
    assert!(is_new(&[(4, few)], 1, false));
    assert!(is_new(&[(4, few), (3, many)], 2, false));
    assert!(is_new(&[(4, few), (3, many)], 1, true));
    assert!(!is_new(&[(2, few), (2, few)], 1, false));
}
