//! A rule set with its switches, and the generated tables that it points at.

pub(crate) mod generated;
pub mod source_names;
pub mod tables;

use core::{fmt, hash, str::FromStr};

use crate::{
    model::{
        automaton::Exact,
        form::{Form, Forms},
        rule_set::{Own, Root, RuleSet},
        variant::Variant,
    },
    tiles::{
        error::{Cause, Error, ErrorKind},
        in_play::InPlay,
        notation,
        pad::padded,
        tile::{Counts, Suit},
        tile_set::TileSet,
    },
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
    /// A byte for the index into `RULE_SETS`, one for the void suit and the fifth copy, and one for each wild kind.
    /// Suits and kinds count from 1. With only two fields, a constant `Rules` is passed as two numbers, and the
    /// compiler can tell which tables it needs.
    code: u32,
    root: &'static Root,
}

/// The index of every rule file.
const OWN: usize = RULE_SETS.len();
const VOID_SHIFT: u32 = 8;
const FIFTH_COPY: u32 = 1 << 15;
const WILD_SHIFT: u32 = 16;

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
        Rules { code: index as u32, root: generated::ROOTS[index] }
    }

    /// Every built-in rule set.
    pub fn all() -> impl Iterator<Item = Rules> + Clone {
        (0..RULE_SETS.len()).map(Rules::at)
    }

    /// Declares the suit that a win must lack. Its tiles stay in play. Fails outside `SICHUAN`.
    pub fn with_void(self, suit: Suit) -> Result<Rules, Error> {
        if !self.set().has_void {
            return Err(Cause::NoVoid { rules: self.name() }.into());
        }
        Ok(Rules { code: self.code & !(3 << VOID_SHIFT) | (suit as u32 + 1) << VOID_SHIFT, ..self })
    }

    /// Makes each concealed tile of these kinds a wildcard, which stands for any kind in play, its own included.
    ///
    /// Fails on more than two kinds, or one that is not in play. No kinds turn the switch off.
    pub fn with_wild(self, kinds: TileSet) -> Result<Rules, Error> {
        kinds.iter().try_for_each(|tile| self.in_play().check(tile, 1))?;
        if kinds.len() > 2 {
            return Err(ErrorKind::OutOfRange.because("at most two kinds can be wild"));
        }
        let wild = kinds.iter().fold(0, |wild, tile| wild << 8 | (u32::from(tile.0) + 1));
        Ok(Rules { code: self.code & !(u32::MAX << WILD_SHIFT) | wild << WILD_SHIFT, ..self })
    }

    /// Lets the wins that a hand aims for have more than four copies of a kind, unless a form limits its own.
    ///
    /// Fails only for a rule file that has no table for it.
    pub fn with_fifth_copy(self) -> Result<Rules, Error> {
        let root = match self.own() {
            Some(own) => own.fifth_copy.map(|_| self.root).map_err(|why| ErrorKind::Rules.because(why))?,
            None => generated::FIFTH_COPY_ROOTS[self.index()],
        };
        Ok(Rules { code: self.code | FIFTH_COPY, root })
    }

    /// Turns the fifth copy off.
    #[must_use]
    pub const fn without_fifth_copy(self) -> Rules {
        let root = if self.own().is_some() { self.root } else { generated::ROOTS[self.index()] };
        Rules { code: self.code & !FIFTH_COPY, root }
    }

    /// The name that the command line uses, such as `riichi`.
    pub const fn name(self) -> &'static str {
        self.set().name
    }

    /// The declared void suit.
    #[inline]
    pub const fn void(self) -> Option<Suit> {
        match (self.code >> VOID_SHIFT & 3).checked_sub(1) {
            Some(suit) => Some(Suit::ALL[suit as usize]),
            None => None,
        }
    }

    /// The wild kinds.
    #[inline]
    pub const fn wild(self) -> TileSet {
        let [_, _, first, second] = self.code.to_le_bytes();
        TileSet((1 << first | 1 << second) >> 1)
    }

    /// Whether a win may have a fifth copy.
    #[inline]
    pub const fn has_fifth_copy(self) -> bool {
        self.code & FIFTH_COPY != 0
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
        self.set().forms.iter().map(|&(form, _)| form)
    }

    /// What these rules call `form`. Unlike [`Form::name`], this knows a rule file's own names.
    pub fn form_name(self, form: Form) -> &'static str {
        self.set().forms.iter().find(|named| named.0 == form).map_or(form.name(), |named| named.1)
    }

    pub(crate) fn forms_among(self, forms: Forms) -> impl Iterator<Item = Form> + Clone + use<> {
        self.forms().filter(move |&form| forms.contains(form))
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.code as u8 as usize
    }

    /// The index of a built-in rule set with no switch on. Any other gives a number past the last.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) const fn plain_index(self) -> usize {
        self.code as usize
    }

    #[inline(always)]
    pub(crate) const fn own(self) -> Option<&'static Own> {
        if self.index() < OWN { None } else { self.root.own }
    }

    #[inline(always)]
    pub(crate) const fn set(self) -> &'static RuleSet {
        match self.own() {
            Some(own) => &own.set,
            None => &RULE_SETS[self.index()],
        }
    }

    /// The exact table, with a fifth copy if that is switched on.
    #[inline]
    pub(crate) fn exact(self) -> &'static Exact {
        let own = self.own().filter(|_| self.has_fifth_copy());
        own.and_then(|own| own.fifth_copy.ok()).unwrap_or(self.root.exact)
    }

    pub(crate) fn variants(self) -> &'static [Variant] {
        self.own().map_or_else(|| generated::VARIANTS[self.index()], |own| own.variants)
    }

    #[inline(always)]
    pub(crate) const fn in_play(self) -> InPlay {
        InPlay { kinds: self.set().kinds, rules: self.set().name }
    }

    /// For each suit that a win may lack, the kinds that it may use, if they include `needed`.
    pub(crate) fn usable_kinds(self, needed: TileSet) -> impl Iterator<Item = u64> + Clone {
        let voids: &[u64] = match self.void() {
            _ if !self.set().has_void => &[0],
            Some(suit) => &VOIDS[suit as usize..][..1],
            None => &VOIDS,
        };
        let kinds = self.set().kinds;
        voids.iter().map(move |void| kinds & !void).filter(move |kinds| needed.0 & !kinds == 0)
    }

    /// Whether a win may use all of these kinds.
    #[inline(always)]
    pub(crate) fn can_use(self, kinds: TileSet) -> bool {
        if self.set().has_void {
            self.usable_kinds(kinds).next().is_some()
        } else {
            kinds.0 & !self.set().kinds == 0
        }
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

#[cfg(any(feature = "alloc", not(feature = "small")))]
mod goals;

const VOIDS: [u64; 3] = [Suit::Man.kinds(), Suit::Pin.kinds(), Suit::Sou.kinds()];

/// Reads any number of loose tiles, spelled as for [`Hand::parse`](crate::Hand::parse). Refuses melds and wildcards.
pub fn parse_tiles(rules: Rules, text: &str) -> Result<Counts, Error> {
    notation::parse_counts(rules.in_play(), text, false)
}

/// Reads tiles that are out of play: as [`parse_tiles`], but other players' melds may stay in their brackets.
pub fn parse_seen(rules: Rules, text: &str) -> Result<Counts, Error> {
    notation::parse_counts(rules.in_play(), text, true)
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::BASIC
    }
}

/// Each compiling of a rule file makes a rule set of its own.
impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.code == other.code && (self.own().is_none() || core::ptr::eq(self.root, other.root))
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.code.hash(state);
    }
}

/// Reads a built-in rule set's name, in either case.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Rules, Error> {
        let rules = Rules::all().find(|rules| rules.name().eq_ignore_ascii_case(name.trim()));
        rules.ok_or(Cause::UnknownRules(&generated::NAMES).into())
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
