//! What the runtime knows of a rule set. The generator derives all of it from the description.

use super::{Aim, Connections, Form, Forms, INPUTS, Link, Listing, SUITS, Schedule, Variants};
use crate::kernel::{Automaton, Goal, MeldShape, Tables};

#[derive(Clone, Copy)]
pub struct RuleSet {
    pub name: &'static str,
    /// Bit `i` is set if kind `i` is in play.
    pub kinds: u64,
    /// Tiles in a win.
    pub size: u8,
    /// Whether a win must lack one of the suits.
    pub has_void: bool,
    /// By declared void suit, the kernel's row for no melds, or `NEVER` if no win lacks that suit.
    pub void_rows: [u8; SUITS],
    /// The melds that a hand may have.
    pub melds: &'static [MeldShape],
    /// Whether a call may be followed by the discard of its own kind, or of the other end of its run.
    pub swap_calls: bool,
    /// Whether a hand may have any run, triplet or quad.
    pub takes_usual_melds: bool,
    /// A hand of so many concealed tiles or more is sure to have some win to aim for.
    pub sure_size: u8,
    /// About the nanoseconds that it takes to find a hand's nearest wins, if the tables fit. It comes from the
    /// description, so that it is the same whichever tables a build has.
    pub search_work: u16,
    pub forms: &'static [Form],
    /// Without the fifth copy, and with it.
    pub paths: [Paths; 2],
    /// `None` if the second of `paths` is real. Otherwise the same rule set with it, which is apart so that it is
    /// linked only where it is asked for.
    pub with_fifth_copy: Option<Link<RuleSet>>,
    pub variants: Link<Variants>,
    pub connections: Link<Connections>,
    pub listing: Link<Listing>,
}

/// The tables of each path to an answer. Only the kernel's are always there.
#[derive(Clone, Copy)]
pub struct Paths {
    pub kernel: &'static Tables,
    /// The one aim that covers all the wins, if there is one.
    pub aim: Option<&'static Aim>,
    /// Whether the distance tables and their merges are small enough to be made, be they in this build or not.
    pub fits_the_walk: bool,
    pub distance: Link<Goals>,
    pub contains: Link<Goals>,
    pub waiting: Link<Waiting>,
    pub schedule: Link<Schedule>,
}

/// All the goals of a rule set, over the tables of one reading.
pub struct Goals {
    pub all: &'static [Goal],
    /// For each row of the kernel, indexes into `all`, largest first.
    pub by_row: &'static [&'static [u16]],
    /// One for each suit that a win may lack, if the wide tables know some of the forms.
    pub aims: &'static [Aim],
    /// The forms that they do not cover.
    pub other_forms: Forms,
}

/// The waiting reading: would one more tile, of some marked kind, make this hand a win? It reads a tape.
pub struct Waiting {
    /// For a gap, or a kind that is not marked.
    pub unmarked: &'static Automaton,
    pub marked: &'static [[u16; INPUTS]],
    /// By the kernel's row, for hands of 1, 4, 7 tiles and so on. Only row 0 is sure to be there.
    pub starts: &'static [[u16; HAND_SIZES]],
    /// From the states below this, no mark changes the answer.
    pub settled: u16,
}

pub(crate) const HAND_SIZES: usize = (crate::kernel::MOST_TILES as usize).div_ceil(3);
