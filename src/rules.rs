//! A rule set, with the void suit if one is declared.

use core::{fmt, hash, str::FromStr};

use crate::{
    Counts, Error, Form, Suit, Tile, TileSet,
    automaton::WinTable,
    error::Cause,
    generated,
    model::{
        layout::COPIES,
        rule_set::{RULE_SETS, RuleSet},
    },
    outer::schedule::Schedule,
};

/// Which tiles are in play, and which shapes win. There is no scoring.
///
/// ```
/// use hupai::{Hand, Rules, Suit};
///
/// let rules = "sichuan".parse::<Rules>()?.with_void(Suit::Man)?;
/// assert!(!Hand::parse(rules, "123m456789p11122p")?.is_win());
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    /// The index into `RULE_SETS`, then a byte for the void suit, from 1. With only two fields, a constant `Rules`
    /// is passed as two numbers, and the compiler can tell which tables it needs.
    code: u16,
    /// The only table that a `Rules` points at, so that firmware links no other until it asks for it.
    pub(crate) wins: &'static WinTable,
}

impl Rules {
    /// The standard form, and seven pairs with four of a kind as two.
    pub const BASIC: Rules = Rules::at(0);
    /// The standard form, seven distinct pairs and thirteen orphans.
    pub const RIICHI: Rules = Rules::at(1);
    /// Riichi for three players, without 2m to 8m.
    pub const SANMA: Rules = Rules::at(2);
    /// The standard form and thirteen orphans.
    pub const HONGKONG: Rules = Rules::at(3);
    /// Mahjong Competition Rules: `BASIC`, thirteen orphans and the two knitted forms.
    pub const MCR: Rules = Rules::at(4);
    /// `BASIC` without honours. A win lacks the void suit, or any one suit if none is declared.
    pub const SICHUAN: Rules = Rules::at(5);
    /// The standard form with five melds.
    pub const TAIWAN: Rules = Rules::at(6);

    const fn at(index: usize) -> Rules {
        Rules { code: index as u16, wins: generated::WINS[index] }
    }

    /// Every rule set.
    pub fn all() -> impl Iterator<Item = Rules> + Clone {
        (0..RULE_SETS.len()).map(Rules::at)
    }

    /// Declares the suit that a win must lack. Its tiles stay in play. Fails outside `SICHUAN`.
    pub fn with_void(self, suit: Suit) -> Result<Rules, Error> {
        if !self.set().has_void {
            return Err(Cause::NoVoid { rules: self.name() }.into());
        }
        Ok(Rules { code: u16::from_le_bytes([self.index() as u8, suit as u8 + 1]), ..self })
    }

    /// The name that the command line uses, such as `riichi`.
    pub const fn name(self) -> &'static str {
        self.set().name
    }

    /// The declared void suit.
    pub const fn void(self) -> Option<Suit> {
        match (self.code >> 8).checked_sub(1) {
            Some(suit) => Some(Suit::ALL[suit as usize]),
            None => None,
        }
    }

    /// The kinds in play.
    #[inline]
    pub const fn kinds(self) -> TileSet {
        TileSet(self.set().kinds)
    }

    /// The tiles in a win: 14, or 17 in `TAIWAN`.
    #[inline]
    pub const fn win_size(self) -> usize {
        self.set().size as usize
    }

    /// The forms that win.
    pub fn forms(self) -> impl Iterator<Item = Form> + Clone {
        self.set().forms.iter()
    }

    #[inline(always)]
    pub(crate) const fn set(self) -> &'static RuleSet {
        &RULE_SETS[self.index()]
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.code as u8 as usize
    }

    /// Inlined so that a constant `Rules` names one schedule, and the linker drops the others.
    #[inline(always)]
    pub(crate) const fn schedule(self) -> &'static Schedule {
        generated::SCHEDULES[self.index()]
    }

    /// For each suit that a win may lack, the kinds that it may use, if they include `needed`.
    pub(crate) fn usable_kinds(self, needed: TileSet) -> impl Iterator<Item = u64> + Clone {
        let voids: &[u64] = match self.void() {
            _ if !self.set().has_void => &[0],
            Some(suit) => &VOIDS[suit as usize..][..1],
            None => &VOIDS,
        };
        voids.iter().map(move |void| self.set().kinds & !void).filter(move |kinds| needed.0 & !kinds == 0)
    }

    /// Whether a win may use all of these kinds.
    pub(crate) fn can_use(self, kinds: TileSet) -> bool {
        self.usable_kinds(kinds).next().is_some()
    }

    /// Checks that a set of tiles has so many copies of `tile`.
    #[inline]
    pub(crate) fn check_copies(self, tile: Tile, copies: usize) -> Result<(), Error> {
        match copies {
            1.. if !self.kinds().contains(tile) => Err(Cause::NotInPlay { tile, rules: self.name() }.into()),
            _ if copies > COPIES.into() => Err(Cause::TooManyCopies { tile, copies }.into()),
            _ => Ok(()),
        }
    }

    pub(crate) fn full_wall(self) -> Counts {
        core::array::from_fn(|kind| COPIES * (self.set().kinds >> kind & 1) as u8)
    }

    /// The copies of each kind that are in neither `taken` nor `seen`.
    pub(crate) fn unseen(self, taken: &Counts, seen: &Counts) -> Result<Counts, Error> {
        let mut unseen = self.full_wall();
        for (tile, unseen) in Tile::all().zip(&mut unseen) {
            let copies = usize::from(taken[tile.kind()]) + usize::from(seen[tile.kind()]);
            self.check_copies(tile, copies)?;
            *unseen -= copies as u8;
        }
        Ok(unseen)
    }

    /// Checks a hand's size: `tiles` concealed, beside `melds` that are named.
    #[inline]
    pub(crate) fn check_size(self, tiles: usize, melds: usize) -> Result<u8, Error> {
        const MULTIPLES_OF_THREE: u32 = 0o1_111_111;
        if tiles.saturating_add(3 * melds) > self.win_size() || MULTIPLES_OF_THREE >> tiles & 1 == 1 {
            return Err(Cause::HandSize { tiles, melds, most: self.set().size }.into());
        }
        Ok(tiles as u8)
    }
}

const VOIDS: [u64; 3] = [Suit::Man.kinds(), Suit::Pin.kinds(), Suit::Sou.kinds()];

impl Default for Rules {
    fn default() -> Rules {
        Rules::BASIC
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.code == other.code
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.code.hash(state);
    }
}

/// Reads a rule set's name, in either case.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Rules, Error> {
        Rules::all()
            .find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
            .ok_or(Cause::UnknownRules.into())
    }
}

/// Writes the name, and the void suit if one is declared.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.void().map_or(Ok(()), |suit| write!(f, " (void {suit})"))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
