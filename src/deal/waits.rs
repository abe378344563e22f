//! What a hidden hand is waiting on.

use super::Deal;
use crate::{
    hand::Hand,
    inner::general,
    model::{KINDS, RANKS},
    outer::{
        Number, Weight,
        marked::{Factors, Marked},
    },
    rules::Rules,
    tiles::{Cause, Counts, Error, Meld, Melds, Tile, TileSet},
};

/// How many times a deal counts by default if it waits on two kinds or more. `docs/command-line.md` says why.
const USUAL_WEIGHT: f64 = 5.0;

/// The ready deals of a hidden hand, and how many of them wait on each kind. [`HiddenHand::waits`] makes one.
///
/// The counts are exact. The chances rest on a model: players favour good waits, so a deal that waits on two kinds or
/// more counts several times.
///
/// ```
/// use hupai::{Deal, Rules, parse_seen};
///
/// let seen = parse_seen(Rules::RIICHI, "123345m2278p3456s1177z")?;
/// let waits = Deal::new(Rules::RIICHI).tiles(13)?.seen(&seen)?.waits("14m2p4s1z".parse()?)?;
/// assert_eq!(waits.ready_deals(), 4_607_932_004_981);
/// // A 1 with no suji is more dangerous than a 7 with suji.
/// assert!(waits.probability("1p".parse()?) > waits.probability("7m".parse()?));
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Waits {
    all: Tally,
    /// Those that wait on one kind and no other.
    lone: Tally,
    weight: f64,
}

/// Some ready deals, and by kind those that wait on it.
#[derive(Clone, Debug, PartialEq)]
struct Tally {
    ready: u128,
    by_kind: [u128; KINDS],
}

impl Tally {
    const NONE: Tally = Tally { ready: 0, by_kind: [0; KINDS] };

    /// The sums wrap, so that a term can be taken away before all are added.
    fn add(&mut self, term: &Tally, is_added: bool) {
        let add = if is_added { u128::wrapping_add } else { u128::wrapping_sub };
        self.ready = add(self.ready, term.ready);
        self.by_kind.iter_mut().zip(term.by_kind).for_each(|(sum, deals)| *sum = add(*sum, deals));
    }
}

impl Waits {
    /// The deals that are ready, and wait on no safe kind.
    pub const fn ready_deals(&self) -> u128 {
        self.all.ready
    }

    /// Those of them that one more copy of `tile` would make a win, whether or not a copy is live.
    pub const fn deals(&self, tile: Tile) -> u128 {
        self.all.by_kind[tile.kind()]
    }

    /// The ready deals that wait on one kind and no other.
    pub const fn lone_ready_deals(&self) -> u128 {
        self.lone.ready
    }

    /// Those of them that wait on `tile`.
    pub const fn lone_deals(&self, tile: Tile) -> u128 {
        self.lone.by_kind[tile.kind()]
    }

    /// How many times each other ready deal counts in a chance.
    pub const fn weight(&self) -> f64 {
        self.weight
    }

    /// The weighted share of the ready deals that wait on `tile`, or 0 if none is ready.
    pub fn probability(&self, tile: Tile) -> f64 {
        let weighted = |all: u128, lone: u128| self.weight * (all - lone) as f64 + lone as f64;
        let ready = weighted(self.ready_deals(), self.lone_ready_deals());
        if ready > 0.0 { weighted(self.deals(tile), self.lone_deals(tile)) / ready } else { 0.0 }
    }
}

/// What is known of another player's hand, from which its [`Waits`] are counted.
///
/// ```
/// use hupai::{HiddenHand, Rules};
///
/// let hidden = HiddenHand::new(Rules::RIICHI).called(&["555z".parse()?])?.safe("4m".parse()?);
/// assert_eq!((hidden.size(), hidden.waits()?.deals("4m".parse()?)), (10, 0));
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "it does nothing until its waits are counted"]
pub struct HiddenHand {
    rules: Rules,
    size: Option<usize>,
    held: Counts,
    seen: Counts,
    melds: Melds,
    safe: TileSet,
}

impl HiddenHand {
    /// A hand of which nothing is known.
    pub const fn new(rules: Rules) -> HiddenHand {
        let none = [0; KINDS];
        HiddenHand { rules, size: None, held: none, seen: none, melds: Melds::NONE, safe: TileSet(0) }
    }

    /// Sets how many concealed tiles it has. The default is one less than a win, and three less for each called meld.
    pub const fn tiles(self, tiles: usize) -> HiddenHand {
        HiddenHand { size: Some(tiles), ..self }
    }

    /// Sets the concealed tiles that it is known to have.
    pub const fn held(self, held: &Counts) -> HiddenHand {
        HiddenHand { held: *held, ..self }
    }

    /// Sets all the tiles that can be seen, but for its own called melds.
    pub const fn seen(self, seen: &Counts) -> HiddenHand {
        HiddenHand { seen: *seen, ..self }
    }

    /// Sets its melds. They use up copies, and they limit its forms and its void suit. It may still wait on a kind
    /// whose last copies are in them, as on any kind that is not live. Fails on more melds than a hand can have.
    pub fn called(self, melds: &[Meld]) -> Result<HiddenHand, Error> {
        self.rules.check_size(1, melds.len())?;
        Ok(HiddenHand { melds: Melds::of(melds, |_| ()), ..self })
    }

    /// Sets the kinds that it is known not to wait on. A hand with any wait among them is left out.
    pub const fn safe(self, safe: TileSet) -> HiddenHand {
        HiddenHand { safe, ..self }
    }

    /// How many concealed tiles it has.
    pub fn size(&self) -> usize {
        self.size.unwrap_or(self.rules.win_size() - 1 - 3 * self.melds.as_slice().len())
    }

    /// Counts the ready deals by what they wait on.
    ///
    /// Fails unless it has 3n + 1 tiles, where no hand could have its melds, and on tiles that are not in play or make a
    /// fifth copy. Also fails with wild kinds or the fifth copy, and for a rule file whose table for waits does not fit.
    pub fn waits(&self) -> Result<Waits, Error> {
        self.good_waits(USUAL_WEIGHT)
    }

    /// The same, where a deal that waits on two kinds or more counts `weight` times and not 5. A weight of 1 gives the
    /// plain share of the deals. Also fails unless it is above 0 and at most a million.
    pub fn good_waits(&self, weight: f64) -> Result<Waits, Error> {
        let HiddenHand { rules, held, melds, safe, .. } = *self;
        if !(weight > 0.0 && weight <= 1e6) {
            return Err(Cause::BadWeight.error());
        } else if rules.has_wild() {
            return Err(Cause::NotWithWildKinds.error());
        }
        safe.iter().try_for_each(|tile| rules.in_play().check(tile, 1))?;
        let (table, mut called) = (rules.waiting()?, [0; KINDS]);
        melds.tiles().for_each(|tile| called[tile.kind()] += 1);
        let out_of_play = core::array::from_fn(|kind| self.seen[kind].saturating_add(called[kind]));
        let deal = Deal::new(rules).sized(self.size())?.held(&held)?.seen(&out_of_play)?;
        if deal.size % 3 != 1 {
            return Err(Cause::WaitsSize.error());
        }
        let hand = Hand::assembled(rules, &held, melds.as_slice(), deal.draws.into())?;
        let row = general::with_a_win(hand.position())?.row_number();
        let too_large = Cause::WaitsTooLarge.error();
        let start = table.starts.get(row).ok_or(too_large)?[usize::from(deal.size / 3)];

        // The hands that lack just the suits `lacked` are counted by inclusion and exclusion, over the wider `void`. A
        // hand that lacks only one suit waits on none of it.
        let (mut sums, terms) = ([Tally::NONE; 2], || rules.void_terms(melds.kinds().0));
        for (void, is_odd) in terms() {
            for (lacked, is_lacked_odd) in terms().filter(|&(lacked, _)| lacked & !void == 0) {
                let barred = if lacked.count_ones() as usize == RANKS { lacked } else { 0 };
                let marked = Marked { table, start, kinds: rules.kinds().0 & !barred };
                // C(136, 13) fits 64 bits, and C(136, 16) does not.
                let count =
                    if deal.size <= 13 { Deal::waits_within::<u64> } else { Deal::waits_within::<u128> };
                let term = count(&deal, &marked, void, safe);
                sums.iter_mut().zip(term).for_each(|(sum, term)| sum.add(&term, is_odd == is_lacked_odd));
            }
        }
        let [all, lone] = sums;
        Ok(Waits { all, lone, weight })
    }
}

impl Deal {
    /// [`HiddenHand::waits`] for a hand with no named meld. The deal must have 3n + 1 [`tiles`](Deal::tiles).
    pub fn waits(&self, safe: TileSet) -> Result<Waits, Error> {
        HiddenHand::new(self.rules)
            .tiles(self.size.into())
            .held(&self.held)
            .seen(&self.seen)
            .safe(safe)
            .waits()
    }

    /// The hands that wait on a kind and on no safe one are those that wait on either, less those that wait on a safe
    /// one. Those that wait on it alone are those that wait on any kind, less those that wait on some other.
    fn waits_within<N: Number + From<u8> + Into<u128>>(
        &self,
        marked: &Marked,
        void: u64,
        safe: TileSet,
    ) -> [Tally; 2] {
        let factor = |kind: usize, copies: u8| {
            let is_allowed = copies == 0 || void >> kind & 1 == 0;
            self.ways_to_have(kind, copies, Weight::Deals).filter(|_| is_allowed).unwrap_or(0)
        };
        let factors: Factors =
            core::array::from_fn(|kind| core::array::from_fn(|copies| factor(kind, copies as u8)));
        let (on_safe, on_either) = marked.count::<N>(&factors, safe.0, !safe.0);
        let (on_any, on_another) = marked.count::<N>(&factors, marked.kinds, !safe.0);
        let lone = on_another.map(|ways| on_any - ways);
        let by_kind = on_either.map(|ways| ways - on_safe);
        [Tally { ready: on_any - on_safe, by_kind }, Tally { ready: lone.iter().sum(), by_kind: lone }]
    }
}
