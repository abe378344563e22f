//! Read-only access to the generated automata, for outer loops of your own.
//!
//! State numbers are not stable between releases. Get them from a [`Table`], and never store them.
//!
//! ```
//! use hupai::{Hand, Rules, tables::{self, Table}};
//!
//! let table = Table::exact(Rules::RIICHI);
//! let counts = Hand::parse(Rules::RIICHI, "123m456p789s11122z")?.counts();
//! let mut state = table.start();
//! for copies in tables::tape(&counts) {
//!     state = table.transitions()[usize::from(state)][usize::from(copies)];
//! }
//! assert!(table.accepts(state));
//! # Ok::<(), hupai::Error>(())
//! ```

use core::fmt;

use super::{Rules, generated};
pub use crate::model::Table;
use crate::{
    kernel::{GroupTable, NEVER, SINK},
    model::{Detail, Form, Forms, START, gap_follows},
    tiles::{Counts, Tile},
};

impl Table {
    /// Every built-in automaton.
    pub fn all() -> impl Iterator<Item = &'static Table> + Clone {
        Table::of(Rules::BASIC)
    }

    /// The automaton with this [`name`](Table::name).
    pub fn named(name: &str) -> Option<&'static Table> {
        Table::all().find(|table| table.name == name)
    }

    /// The automaton that accepts the wins of `rules`.
    pub fn exact(rules: Rules) -> &'static Table {
        rules.listing().exact
    }

    /// The automata of a rule file, the exact one first. For a built-in rule set these are [`Table::all`].
    pub fn of(rules: Rules) -> impl Iterator<Item = &'static Table> + Clone {
        rules.listing().all.into_iter().flatten().copied()
    }

    /// Its reading and its subject, such as `exact-riichi` or `distance-standard`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The question that it answers.
    pub const fn purpose(&self) -> &'static str {
        self.purpose
    }

    /// How many states it had before it was minimised.
    pub const fn reachable_states(&self) -> usize {
        self.reachable
    }

    /// The next state, by state and by copies read.
    pub const fn transitions(&self) -> &'static [[u16; 5]] {
        self.automaton().transitions
    }

    /// State `s` accepts if bit `s % 8` of byte `s / 8` is set.
    pub const fn accepting(&self) -> &'static [u8] {
        self.automaton().accepting
    }

    /// Whether `state` accepts.
    pub fn accepts(&self, state: u16) -> bool {
        self.automaton().accepts(state)
    }

    /// For an exact table, the forms that accept at `state`.
    pub fn forms(&self, state: u16) -> impl Iterator<Item = Form> + Clone + use<> {
        match self.detail {
            Detail::Exact(exact, forms) => Forms(exact.forms_at(state)).among(forms),
            _ => Forms::NONE.among(&[]),
        }
    }

    /// For an exact table, the state from which no hand wins.
    pub fn dead_state(&self) -> Option<u16> {
        matches!(self.detail, Detail::Exact(..)).then_some(SINK)
    }

    /// Whether it reads one suit or the honours, not a whole hand's tape.
    pub fn reads_one_group(&self) -> bool {
        self.group().is_some()
    }

    /// The first of its [`starts`](Table::starts): for a whole hand, or for a suit.
    pub fn start(&self) -> u16 {
        self.starts().next().map_or(SINK, |(_, state)| state)
    }

    /// Its start states, each with what is read from there.
    ///
    /// A whole-hand table has one, `hand`. The others have `suit` (or `suit-147`, `suit-258` and `suit-369` in a
    /// knitted form), `honours`, `terminals` (a suit without 2 to 8) and `absent` (a group that no win may use).
    /// A rule file's have `suit` and `honours`, numbered where a form asks different things of them.
    pub fn starts(&self) -> impl Iterator<Item = (&'static str, u16)> + Clone + use<> {
        let (hand, groups): (_, &[_]) = match self.detail {
            Detail::Group(_, legend) => (None, legend.starts),
            Detail::Exact(tables, _) => (Some(("hand", tables.rows[0].start)), &[]),
            Detail::Contains(_) => (Some(("hand", START)), &[]),
        };
        hand.into_iter().chain(groups.iter().copied())
    }

    /// Whether a group can end in `state`. Those states have the lowest numbers, and ignore further input.
    pub fn is_end(&self, state: u16) -> bool {
        self.group().is_some_and(|table| usize::from(state) < table.costs.len())
    }

    /// For a state in which a group ends: each share of the form that the group could supply, by its number, and how
    /// many tiles it lacks for that share. A contains table gives 1 for "some".
    pub fn costs(&self, state: u16) -> impl Iterator<Item = (u8, u8)> + Clone + use<> {
        let costs = self.group().and_then(|table| table.costs.get(usize::from(state)));
        (0..).zip(costs.into_iter().flatten().copied()).filter(|&(_, cost)| cost != NEVER)
    }

    /// By share, the tiles that it has in the parts that the table counts. A whole-hand table has no shares.
    pub fn share_tiles(&self) -> &'static [u8] {
        if let Detail::Group(_, legend) = self.detail { legend.share_tiles } else { &[] }
    }

    /// The share that two groups supply together, unless that would overfill a part of the form.
    pub fn share_sum(&self, first: u8, second: u8) -> Option<u8> {
        let bar = self.group()?.bars.get(usize::from(first))?.get(usize::from(second))?;
        (*bar == 0).then(|| first + second)
    }

    /// The bytes of its transitions, bitmaps and costs.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    fn group(&self) -> Option<&'static GroupTable> {
        if let Detail::Group(table, _) = self.detail { Some(table) } else { None }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.name)
    }
}

/// The places of a tape: each kind in order, and `None` for the gaps that end runs.
pub fn places() -> impl Iterator<Item = Option<Tile>> + Clone {
    Tile::all().flat_map(|tile| [Some(tile)].into_iter().chain(gap_follows(tile.kind()).then_some(None)))
}

/// What a whole-hand table reads for these counts: the count at each of the [`places`], and 0 at each gap.
pub fn tape(counts: &Counts) -> impl Iterator<Item = u8> + Clone {
    places().map(|place| place.map_or(0, |tile| counts[tile.kind()]))
}

/// The name and the bytes of each other built-in table: those for the fifth copy and for hidden waits, and those that are derived from
/// the automata for speed. Their layout is private.
pub fn derived() -> impl Iterator<Item = (&'static str, usize)> {
    generated::UNLISTED.into_iter().filter_map(|(name, bytes, is_built)| is_built.then_some((name, bytes)))
}
