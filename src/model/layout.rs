//! The order in which the tables read a hand.

/// Kinds of tile, in the order 1-9m, 1-9p, 1-9s, 1-7z.
pub(crate) const KINDS: usize = 34;
/// Copies of each kind.
pub(crate) const COPIES: u8 = 4;
/// What a table can read for one kind: 0 to 4 copies.
pub(crate) const INPUTS: usize = COPIES as usize + 1;
/// Ranks in a suit. The honours are padded with zeros to as many.
pub(crate) const RANKS: usize = 9;
/// The numbered suits.
pub(crate) const SUITS: usize = 3;
/// The suits, then the honours.
pub(crate) const GROUPS: usize = SUITS + 1;
pub(crate) const FIRST_HONOUR: usize = SUITS * RANKS;
pub(crate) const HONOURS: usize = KINDS - FIRST_HONOUR;
/// The largest winning hand.
pub(crate) const MOST_TILES: u8 = 17;

pub(crate) const ALL_KINDS: u64 = (1 << KINDS) - 1;
pub(crate) const SUITED_KINDS: u64 = (1 << FIRST_HONOUR) - 1;
/// The terminals and the honours.
#[cfg_attr(feature = "small", allow(dead_code, reason = "only the generator uses it"))]
pub(crate) const ORPHAN_KINDS: u64 =
    (0x101 | 0x101 << RANKS | 0x101 << (2 * RANKS)) | ALL_KINDS ^ SUITED_KINDS;

/// The six ways to give each suit its own knitted line: 0 is 147, 1 is 258 and 2 is 369.
pub(crate) const KNITS: [[u8; SUITS]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub(crate) const fn is_on_knit(kind: usize, knit: [u8; SUITS]) -> bool {
    kind < FIRST_HONOUR && kind % 3 == knit[kind / RANKS] as usize
}

/// A whole hand is read as a tape: its 34 counts, with a gap of one zero wherever a run must end.
pub(crate) const fn gap_follows(kind: usize) -> bool {
    kind + 1 < KINDS && (kind >= FIRST_HONOUR || kind % RANKS == RANKS - 1)
}

/// What a one-group table is about to read. It has a start state for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Start {
    /// A suit, whose knitted line is 147. Only the knitted forms tell the lines apart.
    Suit,
    Suit258,
    Suit369,
    Honours,
    /// A suit with no ranks but 1 and 9.
    Terminals,
    /// A group that the win may not use.
    Absent,
}

impl Start {
    pub const LINES: [Start; 3] = [Start::Suit, Start::Suit258, Start::Suit369];
    pub const ALL: [Start; 6] =
        [Start::Suit, Start::Suit258, Start::Suit369, Start::Honours, Start::Terminals, Start::Absent];

    /// The start for `group`, given the kinds that a win may use.
    #[inline]
    pub const fn of(group: usize, kinds: u64) -> Start {
        match kinds >> (RANKS * group) & 0x1ff {
            0 => Start::Absent,
            0x101 => Start::Terminals,
            _ if group == SUITS => Start::Honours,
            _ => Start::Suit,
        }
    }

    pub const fn name(self, form_is_knitted: bool) -> &'static str {
        match self {
            Start::Suit if !form_is_knitted => "suit",
            Start::Suit => "suit-147",
            Start::Suit258 => "suit-258",
            Start::Suit369 => "suit-369",
            Start::Honours => "honours",
            Start::Terminals => "terminals",
            Start::Absent => "absent",
        }
    }
}

/// The most cells that a schedule may have after any number of whole groups.
pub(crate) const JOINED_CELLS: usize = 48;
