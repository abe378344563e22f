//! A checked hand, and the ways to make and change one. Each file here is a question about it.

mod call;
mod connection;
mod discard;
mod distance;
#[cfg(feature = "alloc")]
mod odds;
#[cfg(feature = "alloc")]
mod plan;
mod split;
mod wall;

use core::fmt;

pub use call::{Call, Calls, Quad};
pub use discard::{Discard, Improvement};
pub use split::Split;
pub use wall::Wall;
#[cfg(feature = "alloc")]
pub use {
    odds::{Draw, Odds},
    plan::{Advice, Choice, Plan, USUAL_DRAWS},
};

use crate::{
    inner::{Ask, Nearest, Position},
    model::{ALL_KINDS, COPIES, KINDS},
    rules::Rules,
    tiles::{
        Cause, Counts, Error, Meld, Melds, Packed, Tile, TileSet,
        notation::{self, Item},
        padded, write_mpsz,
    },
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
    rules: Rules,
    packed: Packed,
    melds: Melds,
    /// Concealed tiles, wildcards among them.
    size: u8,
    wildcards: u8,
}

impl Hand {
    /// A hand from the counts of its concealed tiles.
    ///
    /// Fails on a fifth copy, a tile that is not in play, or a size that no hand has.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn new(rules: Rules, counts: &Counts) -> Result<Hand, Error> {
        let (packed, tiles) = pack(rules, counts)?;
        let size = rules.check_size(tiles.into(), 0)?;
        Hand { rules, packed, melds: Melds::NONE, size, wildcards: 0 }.with_a_win()
    }

    /// A hand from its concealed tiles, in any order. Fails as [`Hand::new`] does.
    pub fn from_tiles(rules: Rules, tiles: impl IntoIterator<Item = Tile>) -> Result<Hand, Error> {
        let mut counts = [0; KINDS];
        for tile in tiles {
            counts[tile.kind()] += 1;
            rules.in_play().check(tile, counts[tile.kind()].into())?;
        }
        Hand::new(rules, &counts)
    }

    /// A hand with named called melds and wildcards. Each wildcard is one more concealed tile.
    ///
    /// Fails as [`Hand::new`] does, on a meld that the rules do not let be called, and if the melds leave the hand no win.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn from_parts(
        rules: Rules,
        counts: &Counts,
        melds: &[Meld],
        wildcards: usize,
    ) -> Result<Hand, Error> {
        Hand::assembled(rules, counts, melds, wildcards)?.with_a_win()
    }

    /// Checks all but that some win is left.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn assembled(
        rules: Rules,
        counts: &Counts,
        melds: &[Meld],
        wildcards: usize,
    ) -> Result<Hand, Error> {
        let (packed, tiles) = pack(rules, counts)?;
        let size = rules.check_size(wildcards.saturating_add(tiles.into()), melds.len())?;
        // A fifth copy needs melds that share a kind, a concealed four beside a run, or a full first kind.
        let (mut called, mut doubts) = (0, u64::from(packed.has_four_of_a_kind()));
        let list = Melds::of(melds, |meld| {
            let is_full = counts[meld.first().kind()] + meld.usual_copies() > COPIES;
            doubts |= called & meld.usual_kinds() | u64::from(is_full | !meld.is_usual());
            called |= meld.usual_kinds();
        });
        let is_plain = doubts == 0 && rules.can_use(called) && (rules.set().takes_usual_melds || called == 0);
        if cfg!(feature = "small") || !is_plain {
            check_melds(rules, counts, melds)?;
        }
        Ok(Hand { rules, packed, melds: list, size, wildcards: wildcards as u8 })
    }

    /// Reads a hand: mpsz text such as `340m55z*[789s]`, with `0` for a red five, `*` for a wildcard and brackets
    /// round a called meld. Honour letters, Chinese and Japanese names and Unicode tiles work too.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let hand = Hand::parse(Rules::BASIC, "三二一萬 🀄🀄 (EEE)")?;
    /// assert_eq!(hand.to_string(), "123m77z[111z]");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Hand, Error> {
        let (mut counts, mut melds, mut wildcards) = ([0; KINDS], Melds::NONE, 0);
        notation::parse(rules.in_play(), text, &mut |item| {
            match item {
                Item::Tile(tile) => counts[tile.kind()] += 1,
                Item::Meld(meld) => melds.push(meld).ok_or(Cause::TooManyMelds)?,
                Item::Wildcard => wildcards += 1,
                Item::Five(..) => {}
            }
            Ok(())
        })?;
        Hand::from_parts(rules, &counts, melds.as_slice(), wildcards)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn with_a_win(self) -> Result<Hand, Error> {
        if self.size < self.rules.set().sure_size && Hand::has_no_win(&{ self }) {
            return Err(Cause::NoWin.error());
        }
        Ok(self)
    }

    #[inline(never)]
    fn has_no_win(&self) -> bool {
        self.position().nearest(Ask::Nothing) == Nearest::NONE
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

    /// How many wildcards it has. Tiles of a wild kind are not among them, but in [`Hand::counts`].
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
            return Err(Cause::DrawOutOfTurn.error());
        }
        self.rules.in_play().check(tile, (self.packed.copies(tile) + self.melds.copies(tile) + 1).into())?;
        self.packed.add(tile, 1);
        self.size += 1;
        Ok(())
    }

    /// Takes a tile from a hand of 3n + 2. On an error the hand is unchanged.
    #[inline]
    pub fn discard(&mut self, tile: Tile) -> Result<(), Error> {
        if self.size % 3 != 2 {
            return Err(Cause::DiscardOutOfTurn.error());
        }
        if self.packed.copies(tile) == 0 {
            return Err(Cause::NotHeld.with([tile.kind()]));
        }
        self.packed.add(tile, -1);
        self.size -= 1;
        Ok(())
    }

    /// A hand from counts that the crate has made to fit `rules`.
    pub(crate) fn dealt(rules: Rules, counts: &Counts) -> Hand {
        let (packed, size) = Packed::new(counts).expect("a dealt hand has no fifth copy");
        Hand { rules, packed, melds: Melds::NONE, size, wildcards: 0 }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn position(&self) -> Position {
        let Hand { rules, packed, melds, size, wildcards } = *self;
        let position = Position { rules, packed, melds, size, wildcards };
        if rules.has_wild() { position.with_wild_tiles_out() } else { position }
    }

    /// The same for a hand with no switch and no wildcard. Where the rules are no constant, one test then spares many.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn plain_position(&self) -> Option<Position> {
        let Hand { rules, packed, melds, size, wildcards } = *self;
        let is_plain = cfg!(not(feature = "small")) && wildcards == 0 && rules.has_no_switch();
        is_plain.then_some(Position { rules, packed, melds, size, wildcards })
    }

    /// The counts of the concealed and the called tiles together.
    fn all_counts(&self) -> Counts {
        let mut counts = self.counts();
        self.melds.tiles().for_each(|tile| counts[tile.kind()] += 1);
        counts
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
    let check = |(tile, &copies): (Tile, &u8)| rules.in_play().check(tile, copies.into()).err();
    Tile::all().zip(counts).find_map(check).unwrap_or(Cause::TooManyCopies.error())
}

#[cold]
fn check_melds(rules: Rules, counts: &Counts, melds: &[Meld]) -> Result<(), Error> {
    let (mut all, mut called) = (*counts, TileSet(0));
    for tile in melds.iter().flat_map(|meld| meld.tiles()) {
        all[tile.kind()] += 1;
        called.0 |= tile.bit();
    }
    called.iter().try_for_each(|tile| rules.in_play().check(tile, all[tile.kind()].into()))?;
    if !melds.iter().all(|&meld| rules.in_play().has_meld(meld)) {
        return Err(Cause::NotCallable.error());
    }
    let cause = if rules.void().is_some() { Cause::MeldInVoidSuit } else { Cause::MeldsInAllSuits };
    if rules.can_use(called.0) { Ok(()) } else { Err(cause.error()) }
}

/// Writes sorted mpsz text, then the wildcards, then the melds: `123m55z**[789s]`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write_mpsz(f, self.tiles())?;
            (0..self.wildcards).try_for_each(|_| f.write_str("*"))?;
            self.melds().iter().try_for_each(|meld| write!(f, "{meld:?}"))
        })
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self} under {})", self.rules)
    }
}
