//! Questions from arguments that a user may leave out, and the answers that the library has no type for.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

#[cfg(feature = "alloc")]
use crate::{BigUint, CustomDeal, HiddenHand, Plan, Split, Waits, Weight, rand_core::Rng};
use crate::{
    deal::{Deal, Wins},
    hand::{Calls, Discard, Hand, Wall},
    inner::{Discards, Position},
    model::Form,
    outer::Count,
    rules::Rules,
    tiles::{Cause, Counts, Error, Tile, TileSet},
};

/// An error, and the arguments that it is about.
pub struct Fault {
    pub arguments: &'static [&'static str],
    pub error: Error,
}

impl Fault {
    pub fn about(arguments: &'static [&'static str]) -> impl Fn(Error) -> Fault {
        move |error| Fault { arguments, error }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { arguments: &[], error }
    }
}

/// Without `tiles`, the hands have the size of a win. It fails unless some hand fits.
pub fn deal(rules: Rules, tiles: Option<usize>, held: &Counts, seen: &Counts) -> Result<Deal, Fault> {
    let deal = Deal::new(rules).tiles(tiles.unwrap_or(rules.win_size())).map_err(Fault::about(&["tiles"]))?;
    let deal = deal.held(held).map_err(Fault::about(&["held"]))?;
    let deal = deal.seen(seen).map_err(Fault::about(&["held", "seen"]))?;
    if deal.total_deals() == 0 {
        return Err(Cause::TooFewUnseen.with([deal_size(&deal)]).into());
    }
    Ok(deal)
}

pub fn deal_size(deal: &Deal) -> usize {
    deal.rules_and_size().1.into()
}

/// The wins of a deal, among all its hands.
pub struct WinCounts {
    pub rules: Rules,
    pub wins: Wins,
    pub all: Count,
}

impl WinCounts {
    pub fn of(deal: &Deal) -> WinCounts {
        let all = Count { deals: deal.total_deals(), patterns: deal.total_patterns() };
        WinCounts { rules: deal.rules_and_size().0, wins: deal.wins(), all }
    }

    pub fn by_form(&self) -> impl Iterator<Item = (Form, Count)> + Clone {
        self.rules.forms().map(|form| (form, self.wins.of(form)))
    }

    pub fn probability(&self) -> f64 {
        self.wins.total().deals as f64 / self.all.deals as f64
    }
}

/// The wins out of another set of tiles.
#[cfg(feature = "alloc")]
pub struct CustomWins {
    pub deals: BigUint,
    pub patterns: BigUint,
    pub total_deals: BigUint,
}

#[cfg(feature = "alloc")]
impl CustomWins {
    pub fn of(suits: u32, ranks: u32, honours: Option<u32>, melds: u32) -> Result<CustomWins, Error> {
        let deal = CustomDeal::new(suits, ranks, honours.unwrap_or(0), melds)?;
        Ok(CustomWins {
            deals: deal.winning_deals(),
            patterns: deal.winning_patterns(),
            total_deals: deal.total_deals(),
        })
    }
}

/// The first splits of a hand.
#[cfg(feature = "alloc")]
pub struct Splits {
    pub first: Vec<Split>,
    pub has_more: bool,
}

#[cfg(feature = "alloc")]
impl Splits {
    pub fn of(hand: &Hand, limit: Option<usize>) -> Splits {
        const USUAL_LIMIT: usize = 1000;
        if limit == Some(0) {
            return Splits { first: Vec::new(), has_more: hand.is_win() };
        }
        let mut splits = hand.splits();
        Splits {
            first: splits.by_ref().take(limit.unwrap_or(USUAL_LIMIT)).collect(),
            has_more: splits.next().is_some(),
        }
    }
}

/// [`Hand::discards`] for a small download. It is slower, and does not link that question's own table.
pub fn discards_without_their_table(hand: &Hand, wall: &Wall) -> impl Iterator<Item = Discard> + use<> {
    hand.ranked(Position::each_discard_in_turn, wall)
}

/// [`Hand::discards`] for an answer that is laid out by kind, and need not pay for their order.
pub fn each_discard(hand: &Hand, wall: &Wall, visit: impl FnMut(Discard)) {
    let mut found = Discards::NONE;
    hand.find_discards(Position::each_discard, &mut found);
    found.each[..found.count]
        .iter()
        .map(|it| Discard::new(it, wall.live_among(TileSet(it.kinds))))
        .for_each(visit);
}

/// The shanten towards each form that is open to the hand.
pub fn shanten_by_form(hand: &Hand) -> impl Iterator<Item = (Form, i8)> + Clone {
    hand.rules().forms().filter_map(|form| Some((form, hand.shanten_of(form)?)))
}

#[cfg(feature = "alloc")]
pub fn hidden_hand(
    rules: Rules,
    tiles: Option<usize>,
    [held, seen]: [&Counts; 2],
    called: &[crate::Meld],
    safe: TileSet,
) -> Result<HiddenHand, Fault> {
    let hidden = HiddenHand::new(rules).held(held).seen(seen).safe(safe);
    let hidden = hidden.called(called).map_err(Fault::about(&["called"]))?;
    Ok(tiles.map_or(hidden, |tiles| hidden.tiles(tiles)))
}

#[cfg(feature = "alloc")]
pub fn waits_of(hidden: &HiddenHand, weight: Option<f64>) -> Result<Waits, Error> {
    weight.map_or_else(|| hidden.waits(), |weight| hidden.good_waits(weight))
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
}

#[cfg(feature = "alloc")]
impl PlanOptions {
    pub fn plan(self, hand: &Hand, wall: &Wall) -> Plan {
        let plan = Plan::new(hand, wall);
        let plan = self.draws.map_or(plan, |draws| plan.draws(draws));
        let plan = self.detours.map_or(plan, |detours| plan.detours(detours));
        self.memory_limit.map_or(plan, |bytes| plan.memory_limit(bytes))
    }
}

/// So many hands for a package, which holds them all in one list.
#[cfg(feature = "alloc")]
pub fn sample<R: Rng>(
    deal: &Deal,
    shanten: i8,
    count: Option<u64>,
    by_patterns: bool,
    mut rng: R,
    goes_on: &mut dyn FnMut(f64) -> bool,
) -> Result<impl Iterator<Item = Hand> + use<R>, Error> {
    let count = count.unwrap_or(1);
    if count > 10_000_000 {
        return Err(Cause::TooManySamples.error());
    }
    let sampler =
        deal.sampler(shanten, if by_patterns { Weight::Patterns } else { Weight::Deals }, goes_on)?;
    Ok((0..count).map(move |_| sampler.sample(&mut rng)))
}

/// The melds that a short hand leaves unnamed.
pub fn assumed_melds(hand: &Hand) -> usize {
    (hand.rules().win_size() - hand.size()) / 3 - hand.melds().len()
}

/// A meld as it stands in a hand's text: `[123m]`, or `{1111m}` for a concealed quad.
#[cfg(feature = "generator")]
pub fn bracketed(meld: crate::Meld) -> String {
    format!("{meld:?}")
}
