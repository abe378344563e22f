//! The tuned outer loop over an exact table: only its live cells, and the four groups side by side.
//!
//! The kernel's loop gives the same counts, and serves where there is no schedule. It is many times slower, since it
//! must find each cell by its hash and visits those that lead to no win.

use super::{Number, lanes::in_widest_lanes};
use crate::model::{CELLS, GROUPS, INPUTS, JOINED_CELLS, SUITS, Schedule};

/// For each cell, a number for each group.
pub(crate) type ByCell<N> = [[N; GROUPS]; CELLS];

impl Schedule {
    /// Writes to `last` the ways for each group to end in each cell, where `weight(group, rank, copies)` is the
    /// factor for having that many copies. Returning the layer would leave a third copy on the stack.
    #[inline(never)] // Its second layer leaves the stack before `join` needs the room.
    pub(crate) fn sweep<N: Number>(&self, last: &mut ByCell<N>, weight: impl Fn(usize, usize, u8) -> N) {
        in_widest_lanes(
            #[inline(always)]
            || self.read_ranks(last, weight),
        );
    }

    #[inline(always)]
    fn read_ranks<N: Number>(&self, last: &mut ByCell<N>, weight: impl Fn(usize, usize, u8) -> N) {
        let mut first = [[N::ZERO; GROUPS]; CELLS];
        for group in 0..GROUPS {
            first[usize::from(self.starts[group / SUITS])][group] = N::ONE;
        }
        // The layers trade places nine times, so the last one is written to `last`.
        let (mut ways, mut next) = (&mut first, last);
        for (rank, moves) in self.ranks.chunks(INPUTS).enumerate() {
            next[..usize::from(self.widths[rank])].fill([N::ZERO; GROUPS]);
            for (copies, moves) in (0..).zip(moves) {
                let factor: [N; GROUPS] = core::array::from_fn(|group| weight(group, rank, copies));
                for &[from, to] in *moves {
                    next[usize::from(to)].add_product(&ways[usize::from(from)], factor);
                }
            }
            (ways, next) = (next, ways);
        }
    }

    /// The ways to reach each of `ends`, where `ways_of(group, cell)` comes from `sweep`.
    #[inline(never)]
    pub(crate) fn join<N: Number>(&self, ways_of: impl Fn(usize, usize) -> N) -> [N; JOINED_CELLS] {
        let mut ways = [N::ZERO; JOINED_CELLS];
        ways[0] = N::ONE;
        for (group, moves) in self.joins.iter().enumerate() {
            let mut next = [N::ZERO; JOINED_CELLS];
            for &[from, by, to] in *moves {
                next[usize::from(to)].add_product(&ways[usize::from(from)], ways_of(group, by.into()));
            }
            ways = next;
        }
        ways
    }
}
