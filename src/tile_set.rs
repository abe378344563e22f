//! A set of kinds.

use core::{fmt, iter::FusedIterator};

use crate::{Counts, Tile, tile::write_mpsz};

/// A set of kinds of tile. It iterates in order and prints as mpsz text.
///
/// ```
/// let waits = hupai::Hand::parse(hupai::Rules::RIICHI, "23m55z")?.useful();
/// assert_eq!((waits.to_string().as_str(), waits.len(), waits.bits()), ("14m", 2, 0b1001));
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(pub(crate) u64);

impl TileSet {
    /// Bit `i` is set if kind `i` is in the set.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `tile` is in the set.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 & tile.bit() != 0
    }

    /// How many kinds it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no kinds.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its tiles, in order.
    #[inline]
    pub const fn iter(self) -> Tiles {
        Tiles(self)
    }

    /// The kinds that have a copy or more.
    pub(crate) fn present(counts: &Counts) -> TileSet {
        TileSet::matching(counts, |copies| copies > 0)
    }

    /// The kinds whose count passes `test`.
    pub(crate) fn matching(counts: &Counts, test: impl Fn(u8) -> bool) -> TileSet {
        TileSet(counts.iter().rfold(0, |bits, &copies| bits << 1 | u64::from(test(copies))))
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> TileSet {
        TileSet(tiles.into_iter().fold(0, |bits, tile| bits | tile.bit()))
    }
}

impl IntoIterator for TileSet {
    type Item = Tile;
    type IntoIter = Tiles;

    #[inline]
    fn into_iter(self) -> Tiles {
        self.iter()
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_mpsz(f, *self)
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TileSet({self})")
    }
}

/// The tiles of a [`TileSet`], in order.
#[derive(Clone, Debug)]
pub struct Tiles(TileSet);

impl Iterator for Tiles {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let tile = Tile::new(self.0.0.trailing_zeros() as usize)?;
        self.0.0 &= self.0.0 - 1;
        Some(tile)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Tiles {}
impl FusedIterator for Tiles {}
