//! A checked hand, and the ways to make and change one.

use core::fmt;

use crate::{
    Counts, Error, Meld, Rules, Tile, TileSet,
    error::Cause,
    meld::Melds,
    model::{
        form::win_size,
        layout::{ALL_KINDS, KINDS},
    },
    packed::Packed,
    tile::write_mpsz,
};

/// A hand of 3n + 1 or 3n + 2 concealed tiles under some rules, with any called melds and wildcards.
///
/// Melds that its size leaves out are taken as called, tiles unknown. Melds that are named also use up copies.
///
/// ```
/// use hupai::{Hand, Rules};
///
/// assert_eq!(Hand::parse(Rules::RIICHI, "24p123m789s55z")?.shanten(), 0);
/// assert_eq!(Hand::parse(Rules::RIICHI, "24p123m789s55z[3333p]")?.shanten(), 1);
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    pub(crate) rules: Rules,
    pub(crate) packed: Packed,
    pub(crate) melds: Melds,
    /// Concealed tiles, wildcards among them.
    pub(crate) size: u8,
    pub(crate) wildcards: u8,
}

impl Hand {
    /// A hand from the counts of its concealed tiles.
    ///
    /// Fails on a fifth copy, a tile that is not in play, or a size that no hand has.
    #[inline(always)]
    pub fn new(rules: Rules, counts: &Counts) -> Result<Hand, Error> {
        let (packed, tiles) = pack(rules, counts)?;
        Ok(Hand { rules, packed, melds: Melds::NONE, size: rules.check_size(tiles.into(), 0)?, wildcards: 0 })
    }

    /// A hand with named called melds and wildcards. Each wildcard is one more concealed tile.
    ///
    /// Fails as [`Hand::new`] does, and if the melds leave no suit that the hand could lack.
    pub fn from_parts(
        rules: Rules,
        counts: &Counts,
        melds: &[Meld],
        wildcards: usize,
    ) -> Result<Hand, Error> {
        let (packed, tiles) = pack(rules, counts)?;
        let size = rules.check_size(wildcards.saturating_add(tiles.into()), melds.len())?;
        let mut hand = Hand { rules, packed, melds: Melds::NONE, size, wildcards: wildcards as u8 };
        for &meld in melds {
            hand.melds.push(meld);
        }
        rules.unseen(&hand.all_counts(), &[0; KINDS])?;
        if !rules.can_use(hand.called_kinds()) {
            let message = match rules.void() {
                Some(_) => "a meld cannot be called in the void suit",
                None => "melds cannot be called in all three suits: one suit must be void",
            };
            return Err(Cause::Plain(message).into());
        }
        Ok(hand)
    }

    /// The rules that it was checked against.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The counts of its concealed tiles, without the wildcards.
    pub fn counts(&self) -> Counts {
        self.packed.counts()
    }

    /// Its concealed tiles in order, without the wildcards.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        Tile::each_copy(self.counts())
    }

    /// Its named called melds, in the order given.
    pub fn melds(&self) -> &[Meld] {
        self.melds.as_slice()
    }

    /// How many wildcards it has.
    pub const fn wildcards(&self) -> usize {
        self.wildcards as usize
    }

    /// How many concealed tiles it has, wildcards among them.
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Adds a tile to a hand of 3n + 1. On an error the hand is unchanged.
    #[inline]
    pub fn draw(&mut self, tile: Tile) -> Result<(), Error> {
        if self.size % 3 != 1 {
            return Err(Cause::Plain("a hand of 3n + 2 tiles must discard before it draws").into());
        }
        self.rules.check_copies(tile, (self.packed.copies(tile) + self.melds.copies(tile) + 1).into())?;
        self.packed.add(tile, 1);
        self.size += 1;
        Ok(())
    }

    /// Takes a tile from a hand of 3n + 2. On an error the hand is unchanged.
    #[inline]
    pub fn discard(&mut self, tile: Tile) -> Result<(), Error> {
        if self.size % 3 != 2 {
            return Err(Cause::Plain("a hand of 3n + 1 tiles must draw before it discards").into());
        }
        if self.packed.copies(tile) == 0 {
            return Err(Cause::NotHeld(tile).into());
        }
        self.packed.add(tile, -1);
        self.size -= 1;
        Ok(())
    }

    /// A hand from counts that the crate has made to fit `rules`.
    pub(crate) fn dealt(rules: Rules, counts: &Counts) -> Hand {
        Hand::new(rules, counts).expect("a dealt hand fits its rules")
    }

    /// The concealed tiles of the win that it is aiming for.
    #[inline]
    pub(crate) const fn win_size(&self) -> u8 {
        win_size(self.size)
    }

    pub(crate) fn called_kinds(&self) -> TileSet {
        self.melds.tiles().collect()
    }

    /// The counts of the concealed and the called tiles together.
    pub(crate) fn all_counts(&self) -> Counts {
        let mut counts = self.counts();
        self.melds.tiles().for_each(|tile| counts[tile.kind()] += 1);
        counts
    }

    /// The most copies of each kind that its concealed tiles can reach, beside the called melds.
    pub(crate) fn caps(&self) -> Counts {
        let mut caps = self.rules.full_wall();
        self.melds.tiles().for_each(|tile| caps[tile.kind()] -= 1);
        caps
    }
}

#[cfg_attr(not(feature = "small"), inline(always))]
fn pack(rules: Rules, counts: &Counts) -> Result<(Packed, u8), Error> {
    let missing = ALL_KINDS & !rules.kinds().0;
    match Packed::new(counts) {
        Some((packed, tiles)) if missing == 0 || !packed.has_any(missing) => Ok((packed, tiles)),
        _ => Err(first_fault(rules, counts)),
    }
}

#[cold]
fn first_fault(rules: Rules, counts: &Counts) -> Error {
    let mut faults =
        Tile::all().zip(counts).filter_map(|(tile, &copies)| rules.check_copies(tile, copies.into()).err());
    faults.next().unwrap_or(Cause::Plain("impossible counts").into())
}

/// Writes sorted mpsz text, then the wildcards, then the melds: `123m55z**[789s]`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_mpsz(f, self.tiles())?;
        (0..self.wildcards).try_for_each(|_| f.write_str("*"))?;
        self.melds().iter().try_for_each(|meld| write!(f, "[{meld}]"))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self} under {})", self.rules)
    }
}
