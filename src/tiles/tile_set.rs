//! A set of kinds.

use core::{fmt, iter::FusedIterator, ops};

use super::{Counts, Tile, padded, write_mpsz};
use crate::model::ALL_KINDS;

/// A set of kinds of tile. It iterates in order and prints as mpsz text.
///
/// ```
/// let waits = hupai::Hand::parse(hupai::Rules::RIICHI, "23m55z")?.useful();
/// assert_eq!((waits.to_string().as_str(), waits.len(), waits.bits()), ("14m", 2, 0b1001));
///
/// let is_furiten = !(waits & "9p4m".parse()?).is_empty();
/// assert!(is_furiten);
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(pub(crate) u64);

impl TileSet {
    /// The set that has kind `i` if bit `i` is set. Bits from 34 up are ignored.
    #[inline]
    pub const fn from_bits(bits: u64) -> TileSet {
        TileSet(bits & ALL_KINDS)
    }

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

macro_rules! operators {
    ($($operator:ident $method:ident $assign:ident $assign_method:ident |$left:ident, $right:ident| $bits:expr;)*) => {$(
        impl ops::$operator for TileSet {
            type Output = TileSet;

            #[inline]
            fn $method(self, TileSet($right): TileSet) -> TileSet {
                let $left = self.0;
                TileSet($bits)
            }
        }

        impl ops::$assign for TileSet {
            #[inline]
            fn $assign_method(&mut self, other: TileSet) {
                *self = ops::$operator::$method(*self, other);
            }
        }
    )*};
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign |left, right| left & right;
    BitOr bitor BitOrAssign bitor_assign |left, right| left | right;
    Sub sub SubAssign sub_assign |left, right| left & !right;
}

/// The rest of the 34 kinds.
impl ops::Not for TileSet {
    type Output = TileSet;

    #[inline]
    fn not(self) -> TileSet {
        TileSet::from_bits(!self.0)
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
        padded(f, |f| write_mpsz(f, *self))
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
