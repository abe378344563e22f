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

/// The kinds of one suit, or the honours.
pub(crate) const fn kinds_of(group: usize) -> u64 {
    ((1 << RANKS) - 1) << (RANKS * group) & ALL_KINDS
}

/// The kinds at which a run can begin.
pub(crate) const RUN_FIRSTS: u64 = 0x7f | 0x7f << RANKS | 0x7f << (2 * RANKS);

/// Melds are numbered for sets and tables: each triplet by its kind, then each run by its first.
pub(crate) const fn meld_number(first: usize, is_run: bool) -> usize {
    if is_run { KINDS + first } else { first }
}

/// A whole hand is read as a tape: its 34 counts, with a gap of one zero wherever a run must end.
pub(crate) const fn gap_follows(kind: usize) -> bool {
    kind + 1 < KINDS && (kind >= FIRST_HONOUR || kind % RANKS == RANKS - 1)
}

/// Rounds 3n + 1 up to 3n + 2.
#[inline]
pub(crate) const fn win_size(size: u8) -> u8 {
    size / 3 * 3 + 2
}
