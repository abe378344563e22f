//! Runs, triplets and quads.

use core::fmt;

use super::{
    pad::padded,
    tile::{Counts, Tile, write_mpsz},
    tile_set::TileSet,
};
use crate::model::layout::meld_number;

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
    ConcealedQuad,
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

    /// Four copies of `tile`, declared from the concealed tiles. Text has it in braces: `{1111m}`.
    pub const fn concealed_quad(tile: Tile) -> Meld {
        Meld { first: tile, shape: Shape::ConcealedQuad }
    }

    /// Its lowest tile.
    pub const fn first(self) -> Tile {
        self.first
    }

    /// Whether it is a run.
    #[inline]
    pub fn is_run(self) -> bool {
        self.shape == Shape::Run
    }

    /// Whether it is a quad.
    #[inline]
    pub fn is_quad(self) -> bool {
        matches!(self.shape, Shape::Quad | Shape::ConcealedQuad)
    }

    /// Whether it is a concealed quad. That matters to a scorer, and to no answer of this crate.
    pub fn is_concealed(self) -> bool {
        self.shape == Shape::ConcealedQuad
    }

    /// Its three or four tiles, in order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (0..3 + u8::from(self.is_quad())).map(move |i| Tile(self.first.0 + i * u8::from(self.is_run())))
    }

    #[inline]
    pub(crate) fn kinds(self) -> u64 {
        (if self.is_run() { 0b111 } else { 1 }) << self.first.0
    }

    /// Its tiles as three counts, with a quad's last two together. Every meld then takes the same steps.
    #[inline]
    pub(crate) fn thirds(self) -> [(Tile, u8); 3] {
        let (first, step) = (self.first.0, u8::from(self.is_run()));
        [(Tile(first), 1), (Tile(first + step), 1), (Tile(first + 2 * step), 1 + u8::from(self.is_quad()))]
    }

    pub(crate) fn number(self) -> usize {
        meld_number(self.first.kind(), self.is_run())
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
        padded(f, |f| write_mpsz(f, self.tiles()))
    }
}

/// Writes it as it stands in a hand: `[123m]` or `{1111m}`.
impl fmt::Debug for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_concealed() { write!(f, "{{{self}}}") } else { write!(f, "[{self}]") }
    }
}

/// A list of melds that needs no allocator.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Melds {
    melds: [Meld; MOST_MELDS],
    len: u8,
}

impl Melds {
    pub const NONE: Melds = Melds { melds: [Meld::triplet(Tile(0)); MOST_MELDS], len: 0 };

    /// Adds `meld`, or gives `None` if the list is full.
    #[inline]
    pub fn push(&mut self, meld: Meld) -> Option<()> {
        *self.melds.get_mut(usize::from(self.len))? = meld;
        self.len += 1;
        Some(())
    }

    #[inline]
    pub fn as_slice(&self) -> &[Meld] {
        self.melds.get(..usize::from(self.len)).unwrap_or_default()
    }

    pub fn as_mut_slice(&mut self) -> &mut [Meld] {
        self.melds.get_mut(..usize::from(self.len)).unwrap_or_default()
    }

    #[inline]
    pub fn kinds(&self) -> TileSet {
        TileSet(self.as_slice().iter().fold(0, |kinds, meld| kinds | meld.kinds()))
    }

    /// Their numbers, as bits.
    #[cfg(any(feature = "alloc", not(feature = "small")))]
    pub fn numbers(&self) -> u64 {
        self.as_slice().iter().fold(0, |numbers, meld| numbers | 1 << meld.number())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many copies of `tile` they use up.
    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        let of_meld = |meld: &Meld| {
            let copies = if meld.is_run() { 1 } else { 3 + u8::from(meld.is_quad()) };
            copies * u8::from(meld.kinds() & tile.bit() != 0)
        };
        self.as_slice().iter().map(of_meld).sum()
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
