//! Runs, triplets, quads, and the other groups of three that a rule file lets be called.

use core::fmt;

use super::{Counts, Tile, TileSet, padded, write_mpsz};

/// The most melds that a hand can have.
pub(crate) const MOST_MELDS: usize = 5;

/// A run, a triplet or a quad, or another group of three that a rule file lets be called, such as `124z`. A quad uses
/// four copies, but fills three tiles of a hand's size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Meld(
    /// `| 6 bits: the first kind | 10 bits: the shape |`
    u16,
);

const SHAPE_BITS: u32 = 10;
const TRIPLET: u16 = 0;
const QUAD: u16 = 1;
const CONCEALED_QUAD: u16 = 2;
const RUN: u16 = 3;
/// The other groups follow, by how far their second and third tiles lie from the first: 0 0, 0 1, 1 1, 0 2, 1 2, ...
const OTHERS: u16 = 4;

impl Meld {
    const fn new(first: Tile, shape: u16) -> Meld {
        Meld((first.0 as u16) << SHAPE_BITS | shape)
    }

    /// The run that starts at `first`, or `None` for an honour, an 8 or a 9.
    pub fn run(first: Tile) -> Option<Meld> {
        (first.suit().is_some() && first.rank() <= 7).then_some(Meld::new(first, RUN))
    }

    /// Three copies of `tile`.
    pub const fn triplet(tile: Tile) -> Meld {
        Meld::new(tile, TRIPLET)
    }

    /// Four copies of `tile`.
    pub const fn quad(tile: Tile) -> Meld {
        Meld::new(tile, QUAD)
    }

    /// Four copies of `tile`, declared from the concealed tiles. Text has it in braces: `{1111m}`.
    pub const fn concealed_quad(tile: Tile) -> Meld {
        Meld::new(tile, CONCEALED_QUAD)
    }

    /// Any three tiles, in any order. Unless they are a run or a triplet, only a rule file's `calls` lets a hand have them.
    pub fn of_three(mut tiles: [Tile; 3]) -> Meld {
        tiles.sort_unstable();
        let [first, second, third] = tiles.map(|tile| u16::from(tile.0));
        match ([second - first, third - first], Meld::run(tiles[0])) {
            ([0, 0], _) => Meld::triplet(tiles[0]),
            ([1, 2], Some(run)) => run,
            ([second, third], _) => Meld::new(tiles[0], OTHERS + third * (third + 1) / 2 + second),
        }
    }

    /// Its lowest tile.
    #[inline]
    pub const fn first(self) -> Tile {
        Tile((self.0 >> SHAPE_BITS) as u8)
    }

    /// Whether it is a run.
    #[inline]
    pub fn is_run(self) -> bool {
        self.shape() == RUN
    }

    /// Whether it is a quad.
    #[inline]
    pub fn is_quad(self) -> bool {
        matches!(self.shape(), QUAD | CONCEALED_QUAD)
    }

    /// Whether it is a concealed quad. That is no call, so a form that must be concealed takes it.
    pub fn is_concealed(self) -> bool {
        self.shape() == CONCEALED_QUAD
    }

    /// Its three or four tiles, in order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let [first, second, third] = self.three();
        [first, second, third, third].into_iter().take(3 + usize::from(self.is_quad())).map(Tile)
    }

    #[inline]
    fn shape(self) -> u16 {
        self.0 & ((1 << SHAPE_BITS) - 1)
    }

    /// Whether it is a run, a triplet or a quad.
    #[inline]
    pub(crate) fn is_usual(self) -> bool {
        self.shape() < OTHERS
    }

    /// For a usual meld, its place in a list of a triplet, a quad, a concealed quad and a run. A look-up by this has no
    /// branch to mispredict.
    #[inline]
    pub(crate) fn sort(self) -> usize {
        usize::from(self.0 % OTHERS)
    }

    /// The kinds of a usual meld.
    #[inline]
    pub(crate) fn usual_kinds(self) -> u64 {
        (const { &[1, 1, 1, 0b111] })[self.sort()] << self.first().0
    }

    /// How many copies a usual meld has of each of its kinds.
    #[inline]
    pub(crate) fn usual_copies(self) -> u8 {
        (const { &[3, 4, 4, 1] })[self.sort()]
    }

    #[inline]
    pub(crate) fn kinds(self) -> u64 {
        self.three().iter().fold(0, |kinds, kind| kinds | 1 << kind)
    }

    /// The kinds of three of its tiles, in order.
    #[inline]
    pub(crate) fn three(self) -> [u8; 3] {
        let (first, step) = (self.first().0, u8::from(self.is_run()));
        let Some(mut second) = self.shape().checked_sub(OTHERS) else {
            return [first, first + step, first + 2 * step];
        };
        let mut third = 0;
        while second > third {
            third += 1;
            second -= third;
        }
        [first, first + second as u8, first + third as u8]
    }

    /// The quad or the group of three that has exactly these tiles.
    pub(crate) fn with_tiles(counts: &Counts) -> Option<Meld> {
        let mut tiles = Tile::each_copy(*counts);
        match [(); 5].map(|()| tiles.next()) {
            [Some(first), Some(second), Some(third), None, _] => Some(Meld::of_three([first, second, third])),
            [Some(first), _, _, Some(last), None] if first == last => Some(Meld::quad(first)),
            _ => None,
        }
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

/// A list of melds in two words. The last place holds its length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))]
pub(crate) struct Melds([Meld; 8]);

impl Melds {
    pub const NONE: Melds = Melds([Meld(0); 8]);

    /// There must be no more than a hand can have. `visit` sees each, so that a caller needs no second loop.
    #[inline(always)]
    pub fn of(melds: &[Meld], mut visit: impl FnMut(Meld)) -> Melds {
        debug_assert!(melds.len() <= MOST_MELDS);
        // A processor is slow to read back a word that was stored in pieces.
        let word =
            melds.iter().inspect(|&&meld| visit(meld)).rfold(0, |word, meld| word << 16 | u64::from(meld.0));
        let [a, b, c, d] = [0, 16, 32, 48].map(|shift| Meld((word >> shift) as u16));
        let fifth = melds.get(4).copied().unwrap_or(Meld(0));
        Melds([a, b, c, d, fifth, Meld(0), Meld(0), Meld(melds.len() as u16)])
    }

    /// Adds `meld`, or gives `None` if the list is full.
    pub fn push(&mut self, meld: Meld) -> Option<()> {
        let len = self.len();
        *self.0[..MOST_MELDS].get_mut(len)? = meld;
        self.0[7].0 += 1;
        Some(())
    }

    /// For up to four melds. Unlike a slice, this leaves the list in a register.
    #[cfg(not(feature = "small"))]
    #[inline(always)]
    pub fn up_to_four(self) -> impl Iterator<Item = Meld> {
        debug_assert!(self.len() <= 4);
        let word = self.0[..4].iter().rfold(0, |word, meld| word << 16 | u64::from(meld.0));
        (0..self.len()).map(move |index| Meld((word >> (16 * index)) as u16))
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
        TileSet(self.as_slice().iter().fold(0, |kinds, meld| kinds | meld.kinds()))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many copies of `tile` they use up.
    #[inline]
    pub fn copies(&self, tile: Tile) -> u8 {
        // Meld by meld: a flat loop would hide constant rules from the compiler, which then links other rules' tables.
        self.as_slice().iter().map(|meld| meld.tiles().filter(|&own| own == tile).count() as u8).sum()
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

#[test]
fn any_three_tiles_come_back_in_order() {
    for [a, b, c] in
        Tile::all().flat_map(|a| Tile::all().flat_map(move |b| Tile::all().map(move |c| [a, b, c])))
    {
        let (meld, mut sorted) = (Meld::of_three([a, b, c]), [a, b, c]);
        sorted.sort_unstable();
        assert!(meld.tiles().eq(sorted) && meld.kinds() == a.bit() | b.bit() | c.bit());
    }
}
