//! What the runtime knows of a rule set. The generator derives all of it from the description.

use super::{
    form::Form, goal::Goals, layout::INPUTS, link::Link, schedule::Schedule, table::Listing,
    variant::Variants, wide::Aim,
};
use crate::kernel::{Automaton, Tables};

#[derive(Clone, Copy)]
pub struct RuleSet {
    pub name: &'static str,
    /// Bit `i` is set if kind `i` is in play.
    pub kinds: u64,
    /// Tiles in a win.
    pub size: u8,
    /// Whether a win must lack one of the suits.
    pub has_void: bool,
    /// If not, no run is offered or taken on a discard, though a hand may be made with one.
    pub calls_runs: bool,
    /// Whether a hand may have any run, triplet or quad.
    pub takes_usual_melds: bool,
    /// Whether any melds and a pair win, out of so many kinds that a new group can always have one to itself.
    pub is_roomy: bool,
    /// Whether sampled wins are numbered through a census. Seeds are released, so a rule set keeps its way.
    pub samples_by_census: bool,
    pub forms: &'static [Form],
    /// Without the fifth copy, and with it.
    pub paths: [Paths; 2],
    /// `None` if the second of `paths` is real. Otherwise the same rule set with it, which is apart so that it is
    /// linked only where it is asked for.
    pub with_fifth_copy: Option<Link<RuleSet>>,
    pub variants: Link<Variants>,
    pub listing: Link<Listing>,
}

/// The tables of each path to an answer. Only the kernel's are always there.
#[derive(Clone, Copy)]
pub struct Paths {
    pub kernel: &'static Tables,
    /// The one aim that covers all the wins, if there is one.
    pub aim: Option<&'static Aim>,
    pub distance: Link<Goals>,
    pub contains: Link<Goals>,
    pub waiting: Link<Waiting>,
    pub schedule: Link<Schedule>,
}

/// The waiting reading: would one more tile, of some marked kind, make this hand a win? It reads a tape.
pub struct Waiting {
    /// For a gap, or a kind that is not marked.
    pub unmarked: &'static Automaton,
    pub marked: &'static [[u16; INPUTS]],
    /// By the kernel's row, for hands of 1, 4, 7 tiles and so on. Only row 0 is sure to be there.
    pub starts: &'static [[u16; HAND_SIZES]],
}

pub(crate) const HAND_SIZES: usize = (crate::kernel::MOST_TILES as usize).div_ceil(3);
