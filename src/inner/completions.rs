//! Lists the wins that adding tiles to a hand can make, depth first over the exact table.

use super::Position;
use crate::{
    kernel::SINK,
    model::{KINDS, voids},
    rules::Rules,
    tiles::Counts,
};

/// It remembers up to `MEMORY` dead ends, a power of two, so that its time follows the wins that it gives.
#[derive(Clone)]
pub(crate) struct Completions<const MEMORY: usize> {
    rules: Rules,
    held: Counts,
    caps: Counts,
    /// How many tiles can still be added from each kind on.
    room: [u16; KINDS + 1],
    /// The counts chosen before `kind`, and the next one to try there.
    counts: [u8; KINDS + 1],
    /// Where the search stood before each kind.
    spots: [Spot; KINDS + 1],
    /// `None` once the search is over.
    kind: Option<usize>,
    /// How many of the first spots have led to a win.
    fruitful: usize,
    dead_ends: [u32; MEMORY],
}

#[derive(Clone, Copy)]
struct Spot {
    state: u16,
    to_add: u8,
    /// A bit for each of `voids` that the win may still lack.
    voids: u8,
}

impl Spot {
    /// Never 0, since the state is not the sink.
    fn key(self, kind: usize) -> u32 {
        u32::from(self.state) << 16 | u32::from(self.to_add) << 9 | u32::from(self.voids) << 6 | kind as u32
    }
}

impl<const MEMORY: usize> Completions<MEMORY> {
    /// The wins that `hand` becomes with a tile in place of each wildcard, and that pass `caps` nowhere.
    pub fn new(hand: &Position, caps: Counts) -> Self {
        let (held, rules) = (hand.packed.counts(), hand.rules);
        let mut room = [0; KINDS + 1];
        for kind in (0..KINDS).rev() {
            room[kind] = room[kind + 1] + u16::from(caps[kind].saturating_sub(held[kind]));
        }
        let first = Spot {
            state: hand.row().start,
            to_add: hand.wildcards,
            voids: open_voids(rules, hand.melds.kinds().0),
        };
        let (spots, counts) = ([first; KINDS + 1], [held[0]; KINDS + 1]);
        let kind = (hand.size == hand.win_size()).then_some(0);
        Completions { rules, held, caps, room, counts, spots, kind, fruitful: 0, dead_ends: [0; MEMORY] }
    }

    fn dead_end(&mut self, key: u32) -> &mut u32 {
        &mut self.dead_ends[(key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - MEMORY.ilog2())) as usize]
    }

    /// Undoes the choice before `kind`, and moves on to its next count.
    fn back_from(&mut self, kind: usize) {
        if kind >= self.fruitful {
            let key = self.spots[kind].key(kind);
            *self.dead_end(key) = key;
        }
        self.fruitful = self.fruitful.min(kind);
        self.kind = kind.checked_sub(1);
        self.kind.into_iter().for_each(|kind| self.counts[kind] += 1);
    }

    fn try_count(&mut self, kind: usize) {
        let (copies, spot) = (self.counts[kind], self.spots[kind]);
        let Some(to_add) =
            spot.to_add.checked_sub(copies - self.held[kind]).filter(|_| copies <= self.caps[kind])
        else {
            return self.back_from(kind);
        };
        let voids = if copies > 0 { spot.voids & open_voids(self.rules, 1 << kind) } else { spot.voids };
        let next = Spot { state: self.rules.kernel().read(spot.state, kind, copies), to_add, voids };
        let key = next.key(kind + 1);
        if next.state == SINK
            || voids == 0
            || u16::from(to_add) > self.room[kind + 1]
            || *self.dead_end(key) == key
        {
            self.counts[kind] += 1;
        } else {
            self.spots[kind + 1] = next;
            self.counts[kind + 1] = self.held.get(kind + 1).copied().unwrap_or(0);
            self.kind = Some(kind + 1);
        }
    }
}

/// A bit for each of `voids` that a win with the kinds `used` may lack.
fn open_voids(rules: Rules, used: u64) -> u8 {
    voids(rules.set().has_void)
        .iter()
        .rfold(0, |bits, &void| bits << 1 | u8::from(rules.may_lack(void, used)))
}

impl<const MEMORY: usize> Iterator for Completions<MEMORY> {
    type Item = Counts;

    fn next(&mut self) -> Option<Counts> {
        loop {
            let kind = self.kind?;
            if kind < KINDS {
                self.try_count(kind);
                continue;
            }
            let [counts @ .., _] = self.counts;
            let wins = self.rules.kernel().automaton.accepts(self.spots[KINDS].state);
            self.fruitful = if wins { KINDS + 1 } else { self.fruitful };
            self.back_from(KINDS);
            if wins {
                return Some(counts);
            }
        }
    }
}
