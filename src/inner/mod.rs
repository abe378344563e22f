//! The inner DP: questions about one hand.
//!
//! `general` answers them for any rules, from the exact table alone. `tuned` gives the same answers faster where a
//! rule set has the tables for it, and `path` chooses between the two.

pub(crate) mod completions;
pub(crate) mod general;
mod path;
#[cfg(not(feature = "small"))]
pub(crate) mod tuned;

use crate::{
    model::{
        costs::NEVER,
        layout::{COPIES, MOST_TILES, win_size},
    },
    outer::Sweep,
    rules::Rules,
    tiles::{
        meld::Melds,
        packed::Packed,
        tile::{Counts, Tile},
    },
};

/// A hand as the tables see it, with its wild tiles taken out.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub rules: Rules,
    pub packed: Packed,
    pub melds: Melds,
    /// Concealed tiles, wildcards among them.
    pub size: u8,
    pub wildcards: u8,
}

impl Position {
    /// The concealed tiles of the wins that it aims for.
    #[inline]
    pub const fn win_size(&self) -> u8 {
        win_size(self.size)
    }

    #[inline]
    pub fn with_wild_tiles_out(mut self) -> Position {
        for tile in self.rules.wild() {
            let copies = self.packed.copies(tile);
            self.packed.add(tile, -(copies as i8));
            self.wildcards += copies;
        }
        self
    }

    /// Its wins, as the outer loop is to read them.
    pub fn sweep(&self) -> Sweep {
        let (table, size) = (self.rules.exact(), self.win_size());
        let start = table.start(self.melds.as_slice().iter().map(|meld| meld.number()));
        Sweep { table, start, size, most: if table.has_fifth_copy { size } else { COPIES } }
    }

    /// The caps for each suit that a win may lack.
    #[cfg(feature = "alloc")]
    pub fn all_caps(&self) -> alloc::vec::Vec<Counts> {
        self.rules.usable_kinds(self.melds.kinds()).map(|kinds| self.caps(kinds)).collect()
    }

    /// The most copies of each kind that a win out of `kinds` can have concealed, beside the called melds.
    pub fn caps(&self, kinds: u64) -> Counts {
        let cap = |tile| {
            if self.rules.has_fifth_copy() { self.win_size() } else { COPIES - self.melds.copies(tile) }
        };
        core::array::from_fn(|kind| if kinds >> kind & 1 == 1 { cap(Tile(kind as u8)) } else { 0 })
    }
}

/// Which kinds to find beside the distance.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ask {
    Nothing,
    /// Those of which some nearest win has more copies than the hand.
    Useful,
    /// Those of which some nearest win has fewer.
    Spare,
}

/// The nearest wins: how many tiles the hand lacks for them, and the kinds that were asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nearest {
    pub missing: u8,
    pub kinds: u64,
}

impl Nearest {
    pub const NONE: Nearest = Nearest { missing: NEVER, kinds: 0 };

    /// The nearer of two, or both if they tie.
    #[inline]
    fn or(self, other: Nearest) -> Nearest {
        let missing = self.missing.min(other.missing);
        let unless_farther = |side: Nearest, than: Nearest| {
            side.kinds & !((i64::from(than.missing) - i64::from(side.missing)) >> 8) as u64
        };
        Nearest { missing, kinds: unless_farther(self, other) | unless_farther(other, self) }
    }
}

/// A discard, with the tiles missing and the useful kinds once it is gone.
#[derive(Clone, Copy)]
pub(crate) struct Without {
    pub tile: Tile,
    pub missing: u8,
    pub kinds: u64,
}

/// Each kind that is held, in order.
#[derive(Clone)]
pub(crate) struct Discards {
    pub count: usize,
    pub each: [Without; MOST_TILES as usize],
}

impl Discards {
    pub const NONE: Discards =
        Discards { count: 0, each: [Without { tile: Tile(0), missing: 0, kinds: 0 }; MOST_TILES as usize] };
}
