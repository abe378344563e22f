//! Which discard wins most often. `docs/plan.md` states the model.
//!
//! `search` is its recurrence, over the hands of `node`. `rows` holds the chances of each at every draw. `reduce` finds
//! the hands that need no search of their own. `effort` picks the searches where the caller names no detours.

mod effort;
mod node;
mod reduce;
mod rows;
mod search;

use alloc::vec::Vec;

use super::{Discard, Hand, Wall};
use crate::{
    model::KINDS,
    tiles::{Cause, Error, Tile},
};
use effort::{Effort, Outcome};
use search::{GoesOn, Halt, Question, Search, Value};

/// The draws of a plan whose caller names none.
pub const USUAL_DRAWS: usize = 12;

/// Asks how often a hand wins within some draws, and what it should discard.
///
/// The answer rests on a model. One player draws alone, and discards as well as can be without knowing what comes. The
/// player keeps at most shanten + 1 + `detours` of the tiles drawn, and throws the others straight back.
///
/// ```
/// use hupai::{Hand, Plan, Rules};
///
/// let hand = Hand::parse(Rules::RIICHI, "34568m2357p45688s")?;
/// let advice = Plan::new(&hand, &hand.wall(&[0; 34])?).draws(17).detours(1).solve()?;
/// assert_eq!(format!("{} {:.4}", advice.discards()[0].tile, advice.chance()), "5p 0.4436");
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a plan does nothing until it is solved"]
pub struct Plan<G = fn(f64) -> bool> {
    hand: Hand,
    wall: Wall,
    draws: usize,
    detours: Option<usize>,
    memory_limit: usize,
    goes_on: G,
}

/// The answer to a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    draws: usize,
    detours: usize,
    has_won: bool,
    is_narrowed: bool,
    chances: [f64; 2],
    discards: Vec<Choice>,
}

/// A first discard, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The tile to discard.
    pub tile: Tile,
    /// The shanten after it.
    pub shanten: i8,
    /// The chance to win, or the expected value if wins were valued.
    pub win: f64,
    /// The chance to be ready, for a player who aims only at that.
    pub ready: f64,
}

impl Plan {
    /// A plan for `hand`, which draws from `wall`.
    pub fn new(hand: &Hand, wall: &Wall) -> Plan {
        let draws = wall.size().min(USUAL_DRAWS);
        Plan { hand: *hand, wall: *wall, draws, detours: None, memory_limit: 1 << 30, goes_on: |_| true }
    }
}

impl<G: FnMut(f64) -> bool> Plan<G> {
    /// Sets how many tiles are drawn, up to 30. The default is 12, or the wall if that is less.
    pub fn draws(self, draws: usize) -> Self {
        Plan { draws, ..self }
    }

    /// Sets how many kept tiles need not lower the shanten, up to 3. Each takes many times as long.
    ///
    /// The default is 2 for a ready hand with no wild kinds, wildcards or fifth copy, and otherwise 1. It is less where
    /// that would pass a fixed amount of work, which takes about two seconds. If even none would, the search is
    /// [narrowed](Advice::is_narrowed).
    pub fn detours(self, detours: usize) -> Self {
        Plan { detours: Some(detours), ..self }
    }

    /// Sets the most bytes that the search may hold. The default is 1 GiB.
    pub fn memory_limit(self, bytes: usize) -> Self {
        Plan { memory_limit: bytes, ..self }
    }

    /// Sets the function that is told how far the work has come, and [may stop it](crate).
    pub fn goes_on<F: FnMut(f64) -> bool>(self, goes_on: F) -> Plan<F> {
        let Plan { hand, wall, draws, detours, memory_limit, .. } = self;
        Plan { hand, wall, draws, detours, memory_limit, goes_on }
    }

    /// Works out the chances.
    ///
    /// Fails on draws or detours past their limits, a wall that has a fifth copy of some held tile, or a search that
    /// would pass the memory limit or is stopped.
    pub fn solve(self) -> Result<Advice, Error> {
        self.advise(None)
    }

    /// As [`Plan::solve`], but each win is worth `value(winning hand, last tile)`, and the answers are expected values.
    ///
    /// The player may play on from a win, so a value of 0 refuses it. A hand that has won is planned as a ready one.
    /// A negative value counts as 0. It also fails on a value that is NaN, or too large for an `f32`.
    ///
    /// ```
    /// use hupai::{Hand, Plan, Rules};
    ///
    /// let hand = Hand::parse(Rules::RIICHI, "23m456p678s22255s")?;
    /// let plan = Plan::new(&hand, &hand.wall(&[0; 34])?).draws(1);
    /// let all_simples = |win: &Hand, _| if win.tiles().any(|tile| tile.is_terminal()) { 0.0 } else { 1230.0 };
    /// assert_eq!(plan.solve_valued(all_simples)?.chance().round(), 40.0);
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn solve_valued(self, mut value: impl FnMut(&Hand, Tile) -> f64) -> Result<Advice, Error> {
        self.advise(Some(&mut value))
    }

    fn advise(self, value: Option<Value<'_>>) -> Result<Advice, Error> {
        let Plan { hand, wall, draws, detours, memory_limit, mut goes_on } = self;
        Plan { hand, wall, draws, detours, memory_limit, goes_on: () }.advise_while(value, &mut goes_on)
    }
}

/// The work itself is compiled once, whatever the caller's function is.
impl Plan<()> {
    fn advise_while(&self, mut value: Option<Value<'_>>, goes_on: GoesOn<'_>) -> Result<Advice, Error> {
        let Plan { hand, wall, draws, detours, .. } = *self;
        let checked = |cause: Cause, number: usize, most: usize| {
            (number <= most).then_some(()).ok_or(cause.with([most]))
        };
        checked(Cause::TooManyDraws, draws, 30)?;
        if draws > 0 && wall.size() == 0 {
            return Err(Cause::EmptyWall.error());
        }
        checked(Cause::PastTheWall, draws, wall.size())?;
        checked(Cause::TooManyDetours, detours.unwrap_or(0), 3)?;
        hand.rules.in_play().unseen(&wall.0, &[0; KINDS])?;
        hand.wall(&wall.0).map_err(|_| Cause::HeldTileInWall.error())?;

        let mut most_done = 0.0;
        let mut search = |effort: Effort| {
            // Each search takes far longer than those before it, which count for little.
            let weight = if detours.is_some() || effort.detours > 0 { 1.0 } else { 0.05 };
            let goes_on = &mut |done: f64| {
                most_done = (weight * done).max(most_done);
                goes_on(most_done)
            };
            self.search(effort, value.as_mut().map(|value| &mut **value as Value<'_>), goes_on)
        };
        let advice = match detours {
            Some(detours) => search(Effort::whole(detours)).map(|(advice, _)| advice),
            None => effort::best_within_bounds(&hand, draws, search),
        };
        advice.inspect(|_| _ = goes_on(1.0)).map_err(|halt| match halt {
            Halt::Stopped => Cause::Stopped.error(),
            Halt::Value => Cause::BadValue.error(),
            Halt::Memory | Halt::Work => Cause::PastTheMemory.error(),
        })
    }

    fn search<'a>(&self, effort: Effort, value: Option<Value<'a>>, goes_on: GoesOn<'a>) -> Outcome {
        let (Plan { hand, wall, draws, memory_limit, .. }, shanten) = (*self, self.hand.shanten());
        let Effort { detours, width, tries_each_first, .. } = effort;
        let (has_won, is_narrowed) = (shanten < 0, width.is_some());
        let mut advice =
            Advice { draws, detours, has_won, is_narrowed, chances: [1.0; 2], discards: Vec::new() };
        if has_won && value.is_none() {
            return Ok((advice, 0));
        }
        let need = shanten.max(0) as u8 + 1;
        let keeps = need + detours as u8;
        let mut search =
            Search::new(Question { hand, wall, draws, need, keeps, memory_limit, effort }, value, goes_on);
        if hand.size % 3 == 1 {
            advice.chances = search.first(None, 0.0..1.0)?;
            return Ok((advice, search.hands()));
        }
        let connections = hand.connections(&hand.counts(), &wall);
        let connection = |tile: Tile| connections[tile.kind()];
        let mut discards: Vec<Discard> = hand.discards(&wall).filter(|it| it.shanten < keeps as i8).collect();
        if !tries_each_first {
            discards = discards.into_iter().min_by_key(|it| connection(it.tile)).into_iter().collect();
        }
        let share = |done: usize| done as f64 / discards.len() as f64;
        for (done, discard) in discards.iter().enumerate() {
            let [win, ready] = search.first(Some(discard.tile), share(done)..share(done + 1))?;
            advice.discards.push(Choice { tile: discard.tile, shanten: discard.shanten, win, ready });
        }
        rank(&mut advice.discards, hand.rules.void_kinds(), connection);
        advice.chances = advice.discards.first().map_or([0.0; 2], |best| [best.win, best.ready]);
        Ok((advice, search.hands()))
    }
}

/// Sorts the choices best first.
fn rank(choices: &mut [Choice], void: u64, connection: impl Fn(Tile) -> u32) {
    level(choices, |it| &mut it.win);
    level(choices, |it| &mut it.ready);
    let is_kept = |it: &Choice| void & it.tile.bit() == 0;
    let rest = |it: &Choice| (it.shanten, connection(it.tile), it.tile);
    choices.sort_by(|a, b| {
        (b.win.total_cmp(&a.win).then(is_kept(a).cmp(&is_kept(b))))
            .then(b.ready.total_cmp(&a.ready))
            .then_with(|| rest(a).cmp(&rest(b)))
    });
}

/// Makes ties of the chances that differ only as rounding would make them.
fn level(choices: &mut [Choice], chance: fn(&mut Choice) -> &mut f64) {
    let mut chances: Vec<&mut f64> = choices.iter_mut().map(chance).collect();
    chances.sort_by(|a, b| b.total_cmp(a));
    let mut last = f64::INFINITY;
    for chance in chances {
        last = if *chance >= last * (1.0 - 3e-7) { last } else { *chance };
        *chance = last;
    }
}

impl Advice {
    /// The chance to win, after the best discard if the hand must discard. It is the expected value if wins were valued.
    pub const fn chance(&self) -> f64 {
        self.chances[0]
    }

    /// The chance to be ready, after that same discard.
    pub const fn ready(&self) -> f64 {
        self.chances[1]
    }

    /// Whether the hand is a win already.
    pub const fn has_won(&self) -> bool {
        self.has_won
    }

    /// For a hand of 3n + 2, each discard that leaves a win within reach, best first: by `win`, then those of the void
    /// suit, then by `ready`, by shanten, the least connected first and in tile order. No wildcard or wild tile is offered.
    pub fn discards(&self) -> &[Choice] {
        &self.discards
    }

    /// Whether the hand was too far for the whole model, so that the chances are rough. The player then always discards
    /// the least connected tile, and only some draws may have been followed. Often only that discard is listed.
    /// It never happens where the detours were set.
    pub const fn is_narrowed(&self) -> bool {
        self.is_narrowed
    }

    /// The draws that it was worked out for.
    pub const fn draws(&self) -> usize {
        self.draws
    }

    /// The detours that it allows.
    pub const fn detours(&self) -> usize {
        self.detours
    }
}
