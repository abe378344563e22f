//! A hand in the search, with the tiles that can no longer matter forgotten.

use crate::{
    hand::Hand,
    inner::Position,
    model::layout::{COPIES, KINDS},
    tiles::{tile::Tile, tile_set::TileSet},
};

#[derive(Clone, Copy)]
pub struct Node {
    /// Its size counts the blanks.
    pub position: Position,
    /// The kinds with more than 0, 1, 2 and 3 copies, wild ones included.
    pub above: [u64; COPIES as usize],
    pub blanks: u8,
}

impl Node {
    pub fn of(hand: &Hand) -> Node {
        let above = [0, 1, 2, 3].map(|floor| TileSet::matching(&hand.counts(), |copies| copies > floor).0);
        Node { position: hand.position(), above, blanks: 0 }
    }

    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        self.above.iter().map(|kinds| (kinds >> tile.0) as u8 & 1).sum()
    }

    /// The kinds that it has as many copies of as of `tile`.
    #[inline]
    pub fn level_with(&self, tile: Tile) -> u64 {
        self.above
            .iter()
            .fold(u64::MAX, |level, &kinds| level & if kinds & tile.bit() == 0 { !kinds } else { kinds })
    }

    /// With one copy more, or one fewer.
    #[inline]
    pub fn changed(mut self, tile: Tile, by: i8) -> Node {
        self.above[usize::from(self.copies(tile) - u8::from(by < 0))] ^= tile.bit();
        self.position.size = self.position.size.wrapping_add_signed(by);
        match self.position.rules.wild().contains(tile) {
            true => self.position.wildcards = self.position.wildcards.wrapping_add_signed(by),
            false => self.position.packed.add(tile, by),
        }
        self
    }

    /// With a blank in place of each tile of these kinds.
    #[inline]
    pub fn forgetting(mut self, kinds: u64) -> Node {
        for tile in TileSet(kinds) {
            let copies = self.copies(tile);
            self.position.packed.add(tile, -(copies as i8));
            self.blanks += copies;
        }
        Node { above: self.above.map(|above| above & !kinds), ..self }
    }

    #[inline]
    pub fn without_a_blank(mut self) -> Node {
        self.position.size -= 1;
        Node { blanks: self.blanks - 1, ..self }
    }

    /// Three bits for each kind, then the size and the keeps.
    #[inline]
    pub fn key(&self, keeps: u8) -> [u64; 2] {
        let [one, two, three, four] = self.above;
        let rest = four | u64::from(self.position.size) << KINDS | u64::from(keeps) << (KINDS + 8);
        [(one ^ two ^ three) | rest << KINDS, two | rest >> (u64::BITS as usize - KINDS) << KINDS]
    }
}
