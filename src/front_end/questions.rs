//! Questions from arguments that a user may leave out.

use core::fmt;

use crate::{
    deal::Deal,
    hand::{Calls, Hand, Wall},
    rules::Rules,
    tiles::{
        error::{Error, ErrorKind},
        meld::Meld,
        tile::{Counts, Tile},
    },
};
#[cfg(feature = "alloc")]
use crate::{deal::HiddenHand, hand::Plan, tiles::tile_set::TileSet};

/// How many splits are given unless the user says.
pub const USUAL_SPLITS: usize = 1000;

/// An error, and the arguments that it is about.
pub struct Fault {
    pub arguments: &'static [&'static str],
    pub error: Error,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        fault.error
    }
}

/// Without `tiles`, the hands have the size of a win.
pub fn deal(rules: Rules, tiles: Option<usize>, held: &Counts, seen: &Counts) -> Result<Deal, Fault> {
    let about = |arguments| move |error| Fault { arguments, error };
    let deal = Deal::new(rules);
    let deal = tiles.map_or(Ok(deal), |tiles| deal.tiles(tiles)).map_err(about(&["tiles"]))?;
    deal.held(held).map_err(about(&["held"]))?.seen(seen).map_err(about(&["held", "seen"]))
}

pub fn deal_size(deal: &Deal) -> usize {
    deal.rules_and_size().1.into()
}

#[cfg(feature = "alloc")]
pub fn hidden_hand(
    rules: Rules,
    tiles: Option<usize>,
    [held, seen]: [&Counts; 2],
    called: &[Meld],
    safe: TileSet,
) -> Result<HiddenHand, Error> {
    let hidden = HiddenHand::new(rules).held(held).seen(seen).safe(safe).called(called)?;
    Ok(tiles.map_or(hidden, |tiles| hidden.tiles(tiles)))
}

/// The calls on a `discard` that is not yet among the `seen`, and the wall without it.
pub fn calls(hand: &Hand, discard: Tile, seen: &Counts) -> Result<(Calls, Wall), Error> {
    let mut seen = *seen;
    seen[discard.kind()] = seen[discard.kind()].saturating_add(1);
    let wall = hand.wall(&seen)?;
    Ok((hand.calls(discard, &wall)?, wall))
}

/// What is left out takes the default of [`Plan`].
#[cfg(feature = "alloc")]
#[derive(Clone, Copy, Default)]
pub struct PlanOptions {
    pub draws: Option<usize>,
    pub detours: Option<usize>,
    pub memory_limit: Option<usize>,
    /// What an error calls the draws and the detours.
    pub names: Option<[&'static str; 2]>,
}

#[cfg(feature = "alloc")]
impl PlanOptions {
    pub fn plan(self, hand: &Hand, wall: &Wall) -> Plan {
        let plan = Plan::new(hand, wall);
        let plan = self.draws.map_or(plan, |draws| plan.draws(draws));
        let plan = self.detours.map_or(plan, |detours| plan.detours(detours));
        let plan = self.memory_limit.map_or(plan, |bytes| plan.memory_limit(bytes));
        self.names.map_or(plan, |names| plan.naming(names))
    }
}

/// How many hands a package samples into one list.
pub fn sample_size(asked: Option<u64>) -> Result<u64, Error> {
    Some(asked.unwrap_or(1))
        .filter(|&n| n <= 10_000_000)
        .ok_or(ErrorKind::OutOfRange.because("n must be at most ten million"))
}

/// The melds that a short hand leaves unnamed.
pub fn assumed_melds(hand: &Hand) -> usize {
    (hand.rules().win_size() - hand.size()) / 3 - hand.melds().len()
}

/// A meld as it stands in a hand's text: `[123m]`, or `{1111m}` for a concealed quad.
pub fn bracketed(meld: Meld) -> impl fmt::Display {
    meld.bracketed()
}
