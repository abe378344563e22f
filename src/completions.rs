//! Lists the wins that adding tiles to a hand can make, depth first over the exact table.

use crate::{
    Counts, Rules, TileSet,
    automaton::{SINK, START},
    model::layout::KINDS,
};

#[derive(Clone)]
pub(crate) struct Completions {
    rules: Rules,
    called: TileSet,
    held: Counts,
    caps: Counts,
    /// How many tiles can still be added from each kind on.
    room: [u8; KINDS + 1],
    /// The counts chosen before `kind`, and the next one to try there.
    counts: [u8; KINDS + 1],
    /// The state before each kind.
    states: [u16; KINDS + 1],
    /// `None` once the search is over.
    kind: Option<usize>,
    to_add: u8,
}

impl Completions {
    /// The wins that have `to_add` tiles more than `held`, and pass `caps` nowhere.
    pub fn new(rules: Rules, held: Counts, caps: Counts, to_add: u8, called: TileSet) -> Completions {
        let mut room = [0; KINDS + 1];
        for kind in (0..KINDS).rev() {
            room[kind] = room[kind + 1] + caps[kind].saturating_sub(held[kind]);
        }
        let (counts, states) = ([held[0]; KINDS + 1], [START; KINDS + 1]);
        Completions { rules, called, held, caps, room, counts, states, kind: Some(0), to_add }
    }

    /// Undoes the choice before `kind`, and moves on to its next count.
    fn back_from(&mut self, kind: usize) {
        self.kind = kind.checked_sub(1);
        if let Some(kind) = self.kind {
            self.to_add += self.counts[kind] - self.held[kind];
            self.counts[kind] += 1;
        }
    }

    fn try_count(&mut self, kind: usize) {
        let copies = self.counts[kind];
        let Some(to_add) =
            self.to_add.checked_sub(copies - self.held[kind]).filter(|_| copies <= self.caps[kind])
        else {
            return self.back_from(kind);
        };
        let state = self.rules.wins.automaton.read_kind(self.states[kind], kind, copies);
        if state == SINK || to_add > self.room[kind + 1] {
            self.counts[kind] += 1;
        } else {
            self.to_add = to_add;
            self.states[kind + 1] = state;
            self.counts[kind + 1] = self.held.get(kind + 1).copied().unwrap_or(0);
            self.kind = Some(kind + 1);
        }
    }
}

impl Iterator for Completions {
    type Item = Counts;

    fn next(&mut self) -> Option<Counts> {
        loop {
            let kind = self.kind?;
            if kind < KINDS {
                self.try_count(kind);
                continue;
            }
            let [counts @ .., _] = self.counts;
            self.back_from(KINDS);
            let used = || TileSet(TileSet::present(&counts).0 | self.called.0);
            if self.rules.wins.automaton.accepts(self.states[KINDS]) && self.rules.can_use(used()) {
                return Some(counts);
            }
        }
    }
}
