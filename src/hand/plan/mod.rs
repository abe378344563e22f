//! Which discard wins most often. `docs/plan.md` states the model.
//!
//! `search` is its recurrence, over the hands of `node`. `rows` holds the chances of each at every draw. `reduce` finds
//! the hands that need no search of their own.

mod node;
mod reduce;
mod rows;
mod search;

use alloc::vec::Vec;

use super::{Hand, Wall};
use crate::tiles::{
    error::{Error, ErrorKind, in_range},
    tile::{Suit, Tile},
};
use search::{Question, Search, TooLarge, Value};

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
pub struct Plan {
    hand: Hand,
    wall: Wall,
    draws: usize,
    detours: Option<usize>,
    memory_limit: usize,
}

/// The answer to a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    draws: usize,
    detours: usize,
    has_won: bool,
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
        Plan { hand: *hand, wall: *wall, draws: wall.size().min(12), detours: None, memory_limit: 1 << 30 }
    }

    /// Sets how many tiles are drawn, up to 30. The default is 12, or the wall if that is less.
    pub const fn draws(self, draws: usize) -> Plan {
        Plan { draws, ..self }
    }

    /// Sets how many kept tiles need not lower the shanten, up to 3. Each takes many times as long. The default is 2
    /// for a ready hand, 1 up to three shanten, and otherwise 0. With wild kinds or the fifth copy it is 1 up to two.
    pub const fn detours(self, detours: usize) -> Plan {
        Plan { detours: Some(detours), ..self }
    }

    /// Sets the most bytes that the search may hold. The default is 1 GiB.
    pub const fn memory_limit(self, bytes: usize) -> Plan {
        Plan { memory_limit: bytes, ..self }
    }

    /// Works out the chances.
    ///
    /// Fails on draws or detours past their limits, a wall that has a fifth copy of some held tile, or a search that
    /// would pass the memory limit.
    pub fn solve(&self) -> Result<Advice, Error> {
        self.solve_with_progress(|_| ())
    }

    /// As [`Plan::solve`], and tells `progress` the share of the work that is done, from 0 to 1.
    pub fn solve_with_progress(&self, mut progress: impl FnMut(f64)) -> Result<Advice, Error> {
        self.advise(None, &mut progress)
    }

    /// As [`Plan::solve`], but each win is worth `value(winning hand, last tile)`, and the answers are expected values.
    ///
    /// The player may play on from a win, so a value of 0 refuses it. A hand that has won is planned as a ready one.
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
    pub fn solve_valued(&self, mut value: impl FnMut(&Hand, Tile) -> f64) -> Result<Advice, Error> {
        self.advise(Some(&mut value), &mut |_| ())
    }

    fn default_detours(&self, shanten: i8) -> usize {
        let is_plain = self.hand.rules.wild().is_empty()
            && !self.hand.rules.has_fifth_copy()
            && self.hand.wildcards == 0;
        match shanten {
            ..=0 if is_plain => 2,
            3 if is_plain => 1,
            ..=2 => 1,
            _ => 0,
        }
    }

    fn advise<'a>(
        &self,
        value: Option<Value<'a>>,
        progress: &'a mut dyn FnMut(f64),
    ) -> Result<Advice, Error> {
        let (Plan { hand, wall, draws, memory_limit, .. }, shanten) = (*self, self.hand.shanten());
        let detours = self.detours.unwrap_or(self.default_detours(shanten));
        let checked =
            |what, number: usize, most: usize| in_range(what, number.min(most + 1) as u32, 0, most as u32);
        checked("the draws", draws, 30)?;
        checked("the draws, which the wall must have,", draws, wall.size())?;
        checked("the detours", detours, 3)?;
        hand.wall(&wall.0).map_err(|error| {
            error.kind().because("the wall does not fit the hand: it has a tile that is held or not in play")
        })?;

        let mut advice =
            Advice { draws, detours, has_won: shanten < 0, chances: [1.0; 2], discards: Vec::new() };
        if advice.has_won && value.is_none() {
            return Ok(advice);
        }
        let need = shanten.max(0) as u8 + 1;
        let question = Question { hand, wall, draws, need, keeps: need + detours as u8, memory_limit };
        let mut search = Search::new(question, value, progress);
        let too_large = |TooLarge| {
            ErrorKind::OutOfRange.because("this plan would pass its memory limit: lower the detours")
        };
        if hand.size % 3 == 1 {
            advice.chances = search.first(None, 0.0..1.0).map_err(too_large)?;
            return Ok(advice);
        }
        let discards: Vec<_> = hand.discards(&wall).filter(|it| it.shanten < question.keeps as i8).collect();
        let share = |done: usize| done as f64 / discards.len() as f64;
        for (done, discard) in discards.iter().enumerate() {
            let [win, ready] =
                search.first(Some(discard.tile), share(done)..share(done + 1)).map_err(too_large)?;
            advice.discards.push(Choice { tile: discard.tile, shanten: discard.shanten, win, ready });
        }
        rank(&mut advice.discards, hand.rules.void());
        advice.chances = advice.discards.first().map_or([0.0; 2], |best| [best.win, best.ready]);
        Ok(advice)
    }
}

/// Sorts the choices best first.
fn rank(choices: &mut [Choice], void: Option<Suit>) {
    level(choices, |it| &mut it.win);
    level(choices, |it| &mut it.ready);
    let is_kept = |it: &Choice| void.is_none() || it.tile.suit() != void;
    choices.sort_by(|a, b| {
        (b.win.total_cmp(&a.win).then(is_kept(a).cmp(&is_kept(b))))
            .then(b.ready.total_cmp(&a.ready))
            .then((a.shanten, a.tile).cmp(&(b.shanten, b.tile)))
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
    /// suit, then by `ready`, by shanten and in tile order. No wildcard or wild tile is offered.
    pub fn discards(&self) -> &[Choice] {
        &self.discards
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
