//! A rule set with its switches, and the generated tables that it points at.

pub(crate) mod generated;
mod links;
pub mod source_names;
mod switches;
pub mod tables;
mod voids;

use core::{fmt, hash, str::FromStr};

use crate::{
    kernel::Tables,
    model::{Form, Forms, Paths, RuleSet},
    tiles::{Cause, Counts, Error, InPlay, Meld, TileSet, notation, padded},
};
use generated::RULE_SETS;

/// Which tiles are in play, and which shapes win. There is no scoring.
///
/// ```
/// use hupai::{Hand, Rules, Suit};
///
/// let rules = "sichuan".parse::<Rules>()?.with_void(Suit::Man)?;
/// assert!(!Hand::parse(rules, "123m456789p11122p")?.is_win());
///
/// let rules = Rules::BASIC.with_wild("7z".parse()?)?;
/// assert!(Hand::parse(rules, "23m456p789s11155s7z")?.is_win());
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    /// `switches.rs` draws its layout.
    switches: u32,
    set: &'static RuleSet,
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
        Rules { switches: 0, set: RULE_SETS[index] }
    }

    /// Every built-in rule set.
    pub fn all() -> impl Iterator<Item = Rules> + Clone {
        (0..RULE_SETS.len()).map(Rules::at)
    }

    /// The name that the command line uses, such as `riichi`.
    pub const fn name(self) -> &'static str {
        self.set.name
    }

    /// Whether a win must lack a suit, which a player may declare.
    pub const fn takes_void(self) -> bool {
        self.set.has_void
    }

    /// Whether a call may be followed by the discard of its own kind, or of the other end of its run.
    pub const fn allows_swap_calls(self) -> bool {
        self.set.swap_calls
    }

    /// The kinds in play.
    #[inline]
    pub const fn kinds(self) -> TileSet {
        TileSet(self.set.kinds)
    }

    /// The tiles in a win: 14, or 17 in `TAIWAN`.
    #[inline]
    pub const fn win_size(self) -> usize {
        self.set.size as usize
    }

    /// The forms that win.
    pub fn forms(self) -> impl Iterator<Item = Form> + Clone {
        self.set.forms.iter().copied()
    }

    pub(crate) fn forms_among(self, forms: Forms) -> impl Iterator<Item = Form> + Clone + use<> {
        forms.among(self.set.forms)
    }

    /// A number below the count of [`Rules::all`] for each of those, and `None` with any switch on or for a file.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn shelf_place(self) -> Option<usize> {
        let crate::model::Link::Shelved(place) = self.set.listing else { return None };
        self.has_no_switch().then_some(place.into())
    }

    #[inline]
    pub(crate) const fn set(self) -> &'static RuleSet {
        self.set
    }

    /// Its tables, with a fifth copy if that is switched on.
    #[inline]
    pub(crate) const fn paths(self) -> &'static Paths {
        &self.set.paths[self.has_fifth_copy() as usize]
    }

    #[inline]
    pub(crate) const fn kernel(self) -> &'static Tables {
        self.paths().kernel
    }

    #[inline]
    pub(crate) const fn in_play(self) -> InPlay {
        InPlay { kinds: self.set.kinds, rules: self.set.name, melds: self.set.melds }
    }

    /// Checks a hand's size: `tiles` concealed, beside `melds` that are named.
    #[inline]
    pub(crate) fn check_size(self, tiles: usize, melds: usize) -> Result<u8, Error> {
        const MULTIPLES_OF_THREE: u32 = 0o1_111_111;
        let is_too_many = tiles.saturating_add(3 * melds) > self.win_size();
        if is_too_many || MULTIPLES_OF_THREE >> tiles & 1 == 1 {
            return Err(wrong_size(is_too_many, tiles, melds, self.win_size()));
        }
        Ok(tiles as u8)
    }
}

#[cfg_attr(not(feature = "small"), cold, inline(never))]
#[cfg_attr(feature = "small", inline)]
fn wrong_size(is_too_many: bool, tiles: usize, melds: usize, win_size: usize) -> Error {
    let cause = match (is_too_many, melds) {
        (false, 0) => Cause::HandSize,
        (false, _) => Cause::HandSizeWithMelds,
        (true, 0) => Cause::TooManyTiles,
        (true, _) => Cause::TooManyTilesWithMelds,
    };
    cause.with([tiles, melds, win_size - 1, win_size])
}

/// Reads any number of loose tiles, spelled as for [`Hand::parse`](crate::Hand::parse). Refuses melds and wildcards.
pub fn parse_tiles(rules: Rules, text: &str) -> Result<Counts, Error> {
    notation::parse_counts(rules.in_play(), text, false)
}

/// Reads tiles that are out of play: as [`parse_tiles`], but other players' melds may stay in their brackets.
pub fn parse_seen(rules: Rules, text: &str) -> Result<Counts, Error> {
    notation::parse_counts(rules.in_play(), text, true)
}

/// Reads called melds, each in its brackets or one alone with none: `[123m]{5555z}` or `124z`. Whether a hand may have
/// them is checked where the hand is made.
pub fn parse_melds(rules: Rules, text: &str) -> Result<impl Iterator<Item = Meld> + Clone + use<>, Error> {
    let melds = notation::parse_melds(rules.in_play(), text)?;
    Ok((0..melds.as_slice().len()).map(move |index| melds.as_slice()[index]))
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::BASIC
    }
}

/// Rule files that say the same give equal rules.
impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        // A constant has no one address, but its tables do. Rule sets that share those differ in name.
        let [own, others] = [self, other].map(|rules| rules.set.paths[0].kernel);
        self.switches == other.switches && core::ptr::eq(own, others) && self.name() == other.name()
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        (self.switches, self.set.kinds).hash(state);
    }
}

/// Reads a built-in rule set's name, in either case.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Rules, Error> {
        let rules = Rules::all().find(|rules| rules.name().eq_ignore_ascii_case(name.trim()));
        rules.ok_or(Cause::UnknownRules.error().named(generated::NAMES))
    }
}

/// Writes the name, and any switches in brackets: `sichuan (void m, wild 1s, fifth copy)`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            f.write_str(self.name())?;
            let mut gap = " (";
            let mut switch =
                |text: fmt::Arguments<'_>| write!(f, "{}{text}", core::mem::replace(&mut gap, ", "));
            self.void().map_or(Ok(()), |suit| switch(format_args!("void {suit}")))?;
            if !self.wild().is_empty() {
                switch(format_args!("wild {}", self.wild()))?;
            }
            if self.has_fifth_copy() {
                switch(format_args!("fifth copy"))?;
            }
            f.write_str(if gap == ", " { ")" } else { "" })
        })
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
