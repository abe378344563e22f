//! What `analyze` and `plan` say of furiten.

use hupai::{Hand, Tile, TileSet};

pub const MEANING: &str = "A furiten hand waits on one of its own discards, so it can win only by self-draw.";

pub struct Furiten {
    pub hand: Hand,
    pub discarded: TileSet,
    /// Many games have no furiten, so text speaks of it only when the discards are given.
    pub is_asked: bool,
}

impl Furiten {
    /// After the discard, or as the hand stands if there is none. `None` unless it is then ready.
    pub fn after(&self, discard: Option<Tile>, shanten: i8) -> Option<bool> {
        match discard {
            _ if shanten != 0 => None,
            Some(tile) => self.hand.is_furiten_after(tile, self.discarded).ok(),
            None => (self.hand.size() % 3 == 1).then(|| self.hand.is_furiten(self.discarded)),
        }
    }

    /// The word for a table, or nothing.
    pub fn mark(&self, discard: Option<Tile>, shanten: i8) -> String {
        if self.is_asked && self.after(discard, shanten) == Some(true) { "furiten" } else { "" }.into()
    }

    /// The same for a sentence.
    pub fn aside(&self, discard: Option<Tile>, shanten: i8) -> &'static str {
        if self.mark(discard, shanten).is_empty() { "" } else { " (furiten)" }
    }
}
