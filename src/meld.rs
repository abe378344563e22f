//! Runs, triplets and quads.

use core::fmt;

use crate::{Counts, Tile, tile::write_mpsz};

/// The most melds that a hand can have.
pub(crate) const MOST_MELDS: usize = 5;

/// A run, a triplet or a quad. A quad uses four copies, but fills three tiles of a hand's size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Meld {
    first: Tile,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Shape {
    Triplet,
    Quad,
    Run,
}

impl Meld {
    /// The run that starts at `first`, or `None` for an honour, an 8 or a 9.
    pub fn run(first: Tile) -> Option<Meld> {
        (first.suit().is_some() && first.rank() <= 7).then_some(Meld { first, shape: Shape::Run })
    }

    /// Three copies of `tile`.
    pub const fn triplet(tile: Tile) -> Meld {
        Meld { first: tile, shape: Shape::Triplet }
    }

    /// Four copies of `tile`.
    pub const fn quad(tile: Tile) -> Meld {
        Meld { first: tile, shape: Shape::Quad }
    }

    /// Its lowest tile.
    pub const fn first(self) -> Tile {
        self.first
    }

    /// Whether it is a run.
    pub fn is_run(self) -> bool {
        self.shape == Shape::Run
    }

    /// Whether it is a quad.
    pub fn is_quad(self) -> bool {
        self.shape == Shape::Quad
    }

    /// Its three or four tiles, in order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (0..3 + u8::from(self.is_quad())).map(move |i| Tile(self.first.0 + i * u8::from(self.is_run())))
    }

    /// The meld that has exactly these tiles.
    pub(crate) fn with_tiles(counts: &Counts) -> Option<Meld> {
        let tiles = Tile::each_copy(*counts);
        let first = tiles.clone().next()?;
        let mut melds = [Meld::triplet(first), Meld::quad(first)].into_iter().chain(Meld::run(first));
        melds.find(|meld| meld.tiles().eq(tiles.clone()))
    }
}

/// Writes mpsz text without brackets, such as `123m`.
impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_mpsz(f, self.tiles())
    }
}

impl fmt::Debug for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// A list of melds that needs no allocator.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Melds {
    melds: [Meld; MOST_MELDS],
    len: u8,
}

impl Melds {
    pub const NONE: Melds = Melds { melds: [Meld::triplet(Tile(0)); MOST_MELDS], len: 0 };

    /// Adds `meld`, or gives `None` if the list is full.
    pub fn push(&mut self, meld: Meld) -> Option<()> {
        *self.melds.get_mut(usize::from(self.len))? = meld;
        self.len += 1;
        Some(())
    }

    #[inline]
    pub fn as_slice(&self) -> &[Meld] {
        self.melds.get(..usize::from(self.len)).unwrap_or_default()
    }

    #[cfg(not(feature = "small"))]
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many copies of `tile` they use up.
    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        self.tiles().filter(|&called| called == tile).count() as u8
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.as_slice().iter().flat_map(|meld| meld.tiles())
    }
}

impl fmt::Debug for Melds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
