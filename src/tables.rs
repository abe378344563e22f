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

use crate::{
    Counts, Form, Rules, Tile,
    automaton::{Automaton, GroupTable, SINK, START, WinTable},
    generated,
    model::{
        costs::NEVER,
        layout::{Start, gap_follows},
    },
};

/// A minimal automaton that reads the copies of one kind after another.
///
/// The `exact-*` tables and `contains-zjoi` read a whole hand's [`tape`]. They know no hand size, missing kind or
/// void suit. The others read the nine ranks of one suit, or the seven honours, and end in a state with
/// [`costs`](Table::costs).
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static str,
    pub(crate) reachable: usize,
    pub(crate) automaton: &'static Automaton,
    pub(crate) detail: Detail,
}

pub(crate) enum Detail {
    Exact(&'static WinTable),
    Contains,
    Group(&'static GroupTable),
}

impl Table {
    /// Every automaton.
    pub fn all() -> impl Iterator<Item = &'static Table> + Clone {
        generated::TABLES.into_iter()
    }

    /// The automaton with this [`name`](Table::name).
    pub fn named(name: &str) -> Option<&'static Table> {
        Table::all().find(|table| table.name == name)
    }

    /// The automaton that accepts the wins of `rules`.
    pub fn exact(rules: Rules) -> &'static Table {
        let is_its = |table: &&Table| core::ptr::eq(table.automaton, rules.wins.automaton);
        Table::all().find(is_its).expect("every exact table is listed")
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
        self.automaton.transitions
    }

    /// State `s` accepts if bit `s % 8` of byte `s / 8` is set.
    pub const fn accepting(&self) -> &'static [u8] {
        self.automaton.accepting
    }

    /// Whether `state` accepts.
    pub fn accepts(&self, state: u16) -> bool {
        self.automaton.accepts(state)
    }

    /// For an exact table, the forms that accept at `state`.
    pub fn forms(&self, state: u16) -> impl Iterator<Item = Form> + Clone + use<> {
        let forms =
            if let Detail::Exact(table) = self.detail { table.forms_at(state) } else { Default::default() };
        forms.iter()
    }

    /// For an exact table, the state from which no hand wins.
    pub fn dead_state(&self) -> Option<u16> {
        matches!(self.detail, Detail::Exact(_)).then_some(SINK)
    }

    /// Whether it reads one suit or the honours, not a whole hand's tape.
    pub fn reads_one_group(&self) -> bool {
        self.group().is_some()
    }

    /// The first of its [`starts`](Table::starts): for a whole hand, or for a suit.
    pub fn start(&self) -> u16 {
        self.group().map_or(START, |table| table.start(Start::Suit))
    }

    /// Its start states, each with what is read from there.
    ///
    /// A whole-hand table has one, `hand`. The others have `suit` (or `suit-147`, `suit-258` and `suit-369` in a
    /// knitted form), `honours`, `terminals` (a suit without 2 to 8) and `absent` (a group that no win may use).
    pub fn starts(&self) -> impl Iterator<Item = (&'static str, u16)> + Clone + use<> {
        let of_groups = self.group().into_iter().flat_map(|table| {
            let knitted = table.form.is_knitted();
            let starts =
                Start::ALL.into_iter().filter(move |start| knitted || !Start::LINES[1..].contains(start));
            starts.map(move |start| (start.name(knitted), table.start(start)))
        });
        of_groups.chain(self.group().is_none().then_some(("hand", START)))
    }

    /// Whether a group can end in `state`. Those states have the lowest numbers, and ignore further input.
    pub fn is_end(&self, state: u16) -> bool {
        self.group().is_some_and(|table| usize::from(state) < table.costs.len())
    }

    /// For a state in which a group ends: each share of the form that the group could supply, in tiles, and
    /// how many it lacks for that share. A contains table gives 1 for "some".
    pub fn costs(&self, state: u16) -> impl Iterator<Item = (u8, u8)> + Clone + use<> {
        let costs = self.group().and_then(|table| table.costs.get(usize::from(state)));
        (0..).zip(costs.into_iter().flatten().copied()).filter(|&(_, cost)| cost != NEVER)
    }

    /// The bytes of its transitions, bitmaps and costs.
    pub fn bytes(&self) -> usize {
        let detail = match self.detail {
            Detail::Exact(table) => table.forms.iter().map(|(_, accepting)| accepting.len()).sum(),
            Detail::Contains => 0,
            Detail::Group(table) => size_of_val(table.costs),
        };
        size_of_val(self.transitions()) + self.accepting().len() + detail
    }

    fn group(&self) -> Option<&'static GroupTable> {
        if let Detail::Group(table) = self.detail { Some(table) } else { None }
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

/// The name and the bytes of each table that is derived from the automata for speed. Their layout is private.
pub fn derived() -> impl Iterator<Item = (&'static str, usize)> {
    let schedules = generated::NAMED_SCHEDULES.into_iter().map(|(name, schedule)| (name, schedule.bytes()));
    #[cfg(not(feature = "small"))]
    let schedules = schedules.chain([("wide", crate::distance::wide::BYTES)]);
    schedules
}
