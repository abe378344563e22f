//! Kinds of tile, and counts of them.

use core::fmt;

use super::padded;
use crate::model::{COPIES, GROUPS, KINDS, RANKS};

/// Copies of each kind, in the order 1-9m, 1-9p, 1-9s, east, south, west, north, white, green, red.
pub type Counts = [u8; 34];

/// Counts as four rows of nine, the honours padded with zeros.
pub(crate) fn by_group(counts: &Counts) -> [[u8; RANKS]; GROUPS] {
    let mut groups = [[0; RANKS]; GROUPS];
    groups.as_flattened_mut()[..KINDS].copy_from_slice(counts);
    groups
}

pub(crate) const GROUP_LETTERS: [char; GROUPS] = ['m', 'p', 's', 'z'];

/// A numbered suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Characters, `m`.
    Man,
    /// Dots, `p`.
    Pin,
    /// Bamboo, `s`.
    Sou,
}

impl Suit {
    pub(crate) const ALL: [Suit; 3] = [Suit::Man, Suit::Pin, Suit::Sou];
}

/// Writes `m`, `p` or `s`.
impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        GROUP_LETTERS[*self as usize].fmt(f)
    }
}

/// One of the 34 kinds of tile.
///
/// ```
/// let tile: hupai::Tile = "5p".parse()?;
/// assert_eq!((tile.kind(), tile.rank(), tile.chinese()), (13, 5, "五筒"));
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub(crate) u8);

impl Tile {
    /// The tile at this index of [`Counts`], or `None` from 34 up.
    #[inline]
    pub const fn new(kind: usize) -> Option<Tile> {
        if kind < KINDS { Some(Tile(kind as u8)) } else { None }
    }

    /// The tile with this id among the 136, where each kind has four in a row, or `None` from 136 up.
    #[inline]
    pub const fn from_id(id: usize) -> Option<Tile> {
        Tile::new(id / COPIES as usize)
    }

    /// Its index in [`Counts`].
    #[inline]
    pub const fn kind(self) -> usize {
        self.0 as usize
    }

    /// Its suit, or `None` for an honour.
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.group()).copied()
    }

    /// Its digit in mpsz text: 1 to 9 in a suit, 1 to 7 among the honours.
    pub const fn rank(self) -> u8 {
        self.0 % RANKS as u8 + 1
    }

    /// Whether it is a wind or a dragon.
    pub const fn is_honour(self) -> bool {
        self.group() == Suit::ALL.len()
    }

    /// Whether it is the 1 or the 9 of a suit.
    pub const fn is_terminal(self) -> bool {
        !self.is_honour() && matches!(self.rank(), 1 | 9)
    }

    /// Its picture in Unicode's Mahjong Tiles block.
    pub fn unicode(self) -> char {
        const PICTURES: &str = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄";
        PICTURES.chars().nth(self.kind()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Its name in simplified Chinese.
    pub const fn chinese(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; KINDS] = [
            "一万", "二万", "三万", "四万", "五万", "六万", "七万", "八万", "九万",
            "一筒", "二筒", "三筒", "四筒", "五筒", "六筒", "七筒", "八筒", "九筒",
            "一条", "二条", "三条", "四条", "五条", "六条", "七条", "八条", "九条",
            "东", "南", "西", "北", "白", "发", "中",
        ];
        NAMES[self.kind()]
    }

    /// All 34, in order.
    pub fn all() -> impl Iterator<Item = Tile> + Clone {
        (0..KINDS as u8).map(Tile)
    }

    /// Each tile as many times as it is counted.
    pub(crate) fn each_copy(counts: Counts) -> impl Iterator<Item = Tile> + Clone {
        Tile::all().zip(counts).flat_map(|(tile, copies)| core::iter::repeat_n(tile, copies.into()))
    }

    pub(crate) const fn group(self) -> usize {
        self.kind() / RANKS
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

/// Writes `1m` to `7z`.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_mpsz(f, [*self]))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Writes the digits of each stretch of one group, then its letter.
pub(crate) fn write_mpsz(f: &mut dyn fmt::Write, tiles: impl IntoIterator<Item = Tile>) -> fmt::Result {
    let mut tiles = tiles.into_iter().peekable();
    while let Some(tile) = tiles.next() {
        f.write_char(char::from(b'0' + tile.rank()))?;
        if tiles.peek().is_none_or(|next| next.group() != tile.group()) {
            f.write_char(GROUP_LETTERS[tile.group()])?;
        }
    }
    Ok(())
}
