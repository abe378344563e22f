//! Runs, triplets and quads.

use core::fmt;

use super::{
    pad::padded,
    tile::{Counts, Tile, write_mpsz},
    tile_set::TileSet,
};

/// The most melds that a hand can have.
pub(crate) const MOST_MELDS: usize = 5;

/// A run, a triplet or a quad. A quad uses four copies, but fills three tiles of a hand's size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Meld(
    /// The first tile, above two bits for the shape.
    u8,
);

const TRIPLET: u8 = 0;
const QUAD: u8 = 1;
const CONCEALED_QUAD: u8 = 2;
const RUN: u8 = 3;

impl Meld {
    /// The run that starts at `first`, or `None` for an honour, an 8 or a 9.
    pub fn run(first: Tile) -> Option<Meld> {
        (first.suit().is_some() && first.rank() <= 7).then_some(Meld(first.0 << 2 | RUN))
    }

    /// Three copies of `tile`.
    pub const fn triplet(tile: Tile) -> Meld {
        Meld(tile.0 << 2 | TRIPLET)
    }

    /// Four copies of `tile`.
    pub const fn quad(tile: Tile) -> Meld {
        Meld(tile.0 << 2 | QUAD)
    }

    /// Four copies of `tile`, declared from the concealed tiles. Text has it in braces: `{1111m}`.
    pub const fn concealed_quad(tile: Tile) -> Meld {
        Meld(tile.0 << 2 | CONCEALED_QUAD)
    }

    /// Its lowest tile.
    #[inline]
    pub const fn first(self) -> Tile {
        Tile(self.0 >> 2)
    }

    /// Whether it is a run.
    #[inline]
    pub fn is_run(self) -> bool {
        self.0 & 3 == RUN
    }

    /// Whether it is a quad.
    #[inline]
    pub fn is_quad(self) -> bool {
        matches!(self.0 & 3, QUAD | CONCEALED_QUAD)
    }

    /// Whether it is a concealed quad. That matters to a scorer, and to no answer of this crate.
    pub fn is_concealed(self) -> bool {
        self.0 & 3 == CONCEALED_QUAD
    }

    /// Its three or four tiles, in order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (0..3 + u8::from(self.is_quad())).map(move |i| Tile(self.first().0 + i * u8::from(self.is_run())))
    }

    /// Its place in a list of a triplet, a quad, a concealed quad and a run. A look-up has no branch to mispredict.
    #[inline(always)]
    pub(crate) fn shape(self) -> usize {
        usize::from(self.0 & 3)
    }

    #[inline]
    pub(crate) fn kinds(self) -> u64 {
        (const { &[1, 1, 1, 0b111] })[self.shape()] << self.first().0
    }

    /// How many copies it has of each of its kinds.
    #[inline]
    pub(crate) fn copies(self) -> u8 {
        (const { &[3, 4, 4, 1] })[self.shape()]
    }

    /// The kinds of three of its tiles, in order.
    #[inline]
    pub(crate) fn three(self) -> [u8; 3] {
        let (first, step) = (self.first().0, u8::from(self.is_run()));
        [first, first + step, first + 2 * step]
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

/// A list of melds in one word. The last byte is its length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))]
pub(crate) struct Melds([Meld; 8]);

impl Melds {
    pub const NONE: Melds = Melds([Meld(0); 8]);

    /// There must be no more than a hand can have. `visit` sees each, so that a caller needs no second loop.
    #[inline(always)]
    pub fn of(melds: &[Meld], mut visit: impl FnMut(Meld)) -> Melds {
        // A processor is slow to read back a word that was stored in pieces.
        let word =
            melds.iter().inspect(|&&meld| visit(meld)).rfold(0, |word, meld| word << 8 | u64::from(meld.0));
        let [a, b, c, d, e, ..] = word.to_le_bytes();
        Melds([Meld(a), Meld(b), Meld(c), Meld(d), Meld(e), Meld(0), Meld(0), Meld(melds.len() as u8)])
    }

    /// Adds `meld`, or gives `None` if the list is full.
    pub fn push(&mut self, meld: Meld) -> Option<()> {
        let len = self.len();
        *self.0[..MOST_MELDS].get_mut(len)? = meld;
        self.0[7].0 += 1;
        Some(())
    }

    /// Unlike a slice, this leaves the list in a register.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Meld> {
        let [a, b, c, d, e, ..] = self.0;
        let word = u64::from_le_bytes([a.0, b.0, c.0, d.0, e.0, 0, 0, 0]);
        (0..self.len()).map(move |index| Meld((word >> (8 * index)) as u8))
    }

    #[inline(always)]
    fn len(&self) -> usize {
        usize::from(self.0[7].0) % 8
    }

    #[inline]
    pub fn as_slice(&self) -> &[Meld] {
        &self.0[..self.len()]
    }

    pub fn as_mut_slice(&mut self) -> &mut [Meld] {
        let len = self.len();
        &mut self.0[..len]
    }

    #[inline]
    pub fn kinds(&self) -> TileSet {
        TileSet(self.iter().fold(0, |kinds, meld| kinds | meld.kinds()))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many copies of `tile` they use up.
    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        let of_meld = |meld: Meld| meld.copies() * u8::from(meld.kinds() & tile.bit() != 0);
        self.iter().map(of_meld).sum()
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
