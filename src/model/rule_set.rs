//! What the runtime knows of a rule set. The generator derives all of it from the description.

use super::{
    automaton::{Exact, Waiting},
    form::{Form, Forms},
    goal::Goal,
    table::Table,
    variant::Variant,
};

/// A table, or why there is none.
pub type Fitted<T> = Result<&'static T, &'static str>;

/// The facts that need no table.
#[derive(Clone, Copy)]
pub struct RuleSet {
    pub name: &'static str,
    /// Bit `i` is set if kind `i` is in play.
    pub kinds: u64,
    /// Tiles in a win.
    pub size: u8,
    /// Whether a win must lack one of the suits.
    pub has_void: bool,
    /// Whether a player may call a run on a discard.
    pub calls_runs: bool,
    pub forms: &'static [(Form, &'static str)],
    pub wide: WideForms,
}

/// The forms that match what the wide tables were made from.
#[derive(Clone, Copy, Default)]
pub struct WideForms {
    /// Melds and a pair. Without this one the wide tables are not used.
    pub standard: Forms,
    /// Seven distinct pairs, thirteen orphans and seven pairs.
    pub tallied: [Forms; 3],
    /// Whether the rule set has no win besides.
    pub are_all: bool,
}

/// What a `Rules` points at. A built-in one finds its other tables by number, so that a program links only those
/// that it asks for.
pub struct Root {
    pub exact: &'static Exact,
    pub own: Option<&'static Own>,
}

/// The tables of a rule file.
pub struct Own {
    pub set: RuleSet,
    pub variants: &'static [Variant],
    pub fifth_copy: Fitted<Exact>,
    pub distance: Fitted<[Goal]>,
    pub contains: Fitted<[Goal]>,
    pub waiting: Fitted<Waiting>,
    /// The exact table's entry in `hupai::tables`, and those of the distance and contains tables.
    pub listed: [&'static [&'static Table]; 3],
}
