//! Calls: making them, and weighing those that a discard allows.

use super::{Discard, Hand, Wall};
use crate::{
    inner::Position,
    kernel::NEVER,
    model::{COPIES, MOST_CALLS},
    tiles::{Cause, Error, Meld, Tile, TileSet},
};

/// What a hand can do with another player's discard. [`Hand::calls`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Calls {
    /// Whether the tile completes a win. It counts as its own kind, even if that is wild.
    pub wins: bool,
    /// The shanten if the hand passes.
    pub shanten: i8,
    /// The useful tiles if it passes.
    pub useful: TileSet,
    /// Their live copies.
    pub live: usize,
    /// The first places are filled.
    calls: [Option<Call>; MOST_CALLS],
}

/// One call, and how the hand stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Call {
    /// The meld that it makes.
    pub meld: Meld,
    /// The shanten after its discard, or after a quad.
    pub shanten: i8,
    /// The best discard that the rules allow. A quad has none, since it draws first.
    pub discard: Option<Discard>,
    /// The useful tiles after that discard, or after a quad.
    pub useful: TileSet,
    /// Their live copies.
    pub live: usize,
    /// The held kinds that it may not discard. There are none where the rules
    /// [allow swap calls](crate::Rules::allows_swap_calls).
    pub forbidden: TileSet,
}

/// A quad that a hand can make on its own turn, and how it stands before the replacement draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Quad {
    /// A concealed quad for [`Hand::declare_quad`], and otherwise one for [`Hand::add_to_triplet`].
    pub meld: Meld,
    /// The shanten after it.
    pub shanten: i8,
    /// The useful tiles after it.
    pub useful: TileSet,
    /// Their live copies.
    pub live: usize,
}

impl Calls {
    /// Each call, best first: by shanten, then by live useful copies.
    pub fn iter(&self) -> impl Iterator<Item = Call> + Clone + use<> {
        self.calls.into_iter().map_while(|call| call)
    }
}

impl Hand {
    /// Makes `meld` out of another player's `discard` and concealed tiles. After a run or a triplet the hand must
    /// discard, and after a quad it must draw. A call that leaves only tiles which may not be discarded is refused.
    /// On an error the hand is unchanged.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let mut hand = Hand::parse(Rules::RIICHI, "34m19p555z")?;
    /// hand.call("345m".parse()?, "5m".parse()?)?;
    /// assert_eq!(hand.to_string(), "19p555z[345m]");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn call(&mut self, meld: Meld, discard: Tile) -> Result<(), Error> {
        if meld.is_concealed() {
            return Err(Cause::ConcealedCall.error());
        }
        if meld.kinds() & discard.bit() == 0 {
            return Err(Cause::DiscardNotInMeld.error());
        }
        let after = self.with_discard(discard)?.melding(meld, meld.tiles(), None)?;
        if after.wildcards == 0 && after.forbidden(meld, discard) == TileSet::present(&after.counts()) {
            return Err(Cause::OnlySwapsLeft.error());
        }
        *self = after;
        Ok(())
    }

    /// Sets four concealed copies of `tile` aside as a quad. The hand must have 3n + 2 tiles, and must then draw.
    /// On an error it is unchanged.
    pub fn declare_quad(&mut self, tile: Tile) -> Result<(), Error> {
        let quad = Meld::concealed_quad(tile);
        *self = self.in_its_turn()?.melding(quad, quad.tiles(), None)?;
        Ok(())
    }

    /// Adds the concealed `tile` to its called triplet. The hand must have 3n + 2 tiles, and must then draw.
    /// On an error it is unchanged.
    pub fn add_to_triplet(&mut self, tile: Tile) -> Result<(), Error> {
        let triplet = self.in_its_turn()?.melds().iter().position(|&meld| meld == Meld::triplet(tile));
        let triplet = triplet.ok_or(Cause::NoSuchTriplet.error())?;
        *self = self.melding(Meld::quad(tile), [tile].into_iter(), Some(triplet))?;
        Ok(())
    }

    /// Each quad that a hand of 3n + 2 can make on its own turn, in tile order. A hand of 3n + 1 has none.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let hand = Hand::parse(Rules::RIICHI, "123999m77778p456s")?;
    /// let quad = hand.quads(&hand.wall(&[0; 34])?).next().unwrap();
    /// assert_eq!(format!("{} {} {} {}", quad.meld, quad.shanten, quad.useful, quad.live), "7777p 0 8p 3");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn quads(&self, wall: &Wall) -> impl Iterator<Item = Quad> + Clone + use<> {
        let (hand, wall) = (*self, *wall);
        TileSet::matching(&self.all_counts(), |copies| copies == COPIES).iter().filter_map(move |tile| {
            let mut after = hand;
            let declared = after.declare_quad(tile).map(|()| Meld::concealed_quad(tile));
            let meld = declared.or_else(|_| after.add_to_triplet(tile).map(|()| Meld::quad(tile))).ok()?;
            let (shanten, useful) = after.shanten_and_useful();
            Some(Quad { meld, shanten, useful, live: wall.live_among(useful) })
        })
    }

    /// What a hand of 3n + 1 can do with another player's `discard`. `wall` is what is still unseen, so the discard
    /// is no longer in it. Any seat may be offered a run: the caller knows whose discard it was. A call that
    /// leaves nothing to discard is not offered.
    ///
    /// Fails on a hand of 3n + 2, or a tile that is not in play or is a fifth copy.
    ///
    /// ```
    /// use hupai::{Hand, Rules, parse_seen};
    ///
    /// let hand = Hand::parse(Rules::RIICHI, "234m78p155z99s")?;
    /// let wall = hand.wall(&parse_seen(Rules::RIICHI, "5z")?)?;
    /// let calls = hand.calls("5z".parse()?, &wall)?;
    /// let best = calls.iter().next().unwrap();
    /// assert_eq!((calls.shanten, best.shanten, best.useful.to_string()), (1, 0, "69p".into()));
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn calls(&self, discard: Tile, wall: &Wall) -> Result<Calls, Error> {
        self.with_discard(discard)?;
        // The wild tiles are taken out before the discard goes in, so that it stays its own kind.
        let mut with_discard = Position { size: self.size + 1, ..self.position() };
        with_discard.packed.add(discard, 1);
        let wins = with_discard.is_win();
        let (mut calls, mut count) = ([None; MOST_CALLS], 0);
        for meld in self.melds_around(discard).chain([Meld::quad(discard)]) {
            calls[count] = self.weigh(meld, discard, wall);
            count += usize::from(calls[count].is_some());
        }
        calls[..count]
            .sort_unstable_by_key(|call| call.map(|it| (it.shanten, usize::MAX - it.live, it.meld)));
        let (shanten, useful) = self.shanten_and_useful();
        Ok(Calls { wins, shanten, useful, live: wall.live_among(useful), calls })
    }

    /// Each group of three that may be called, and that reaches from `tile` or before it to `tile` or past it.
    fn melds_around(&self, tile: Tile) -> impl Iterator<Item = Meld> + use<> {
        self.rules.set().melds.iter().filter(|shape| !shape.is_concealed).flat_map(move |shape| {
            let [second, third] = shape.offsets;
            let firsts = tile.0.saturating_sub(third)..=tile.0;
            let allowed = firsts.filter(|&first| shape.classes[usize::from(first)] != NEVER);
            allowed.map(move |first| Meld::of_three([first, first + second, first + third].map(Tile)))
        })
    }

    fn weigh(&self, meld: Meld, taken: Tile, wall: &Wall) -> Option<Call> {
        let mut hand = *self;
        hand.call(meld, taken).ok()?;
        let forbidden = hand.forbidden(meld, taken);
        let (discard, (shanten, useful)) = if meld.is_quad() {
            (None, hand.shanten_and_useful())
        } else {
            let best = hand.discards(wall).find(|discard| !forbidden.contains(discard.tile))?;
            (Some(best), (best.shanten, best.useful))
        };
        Some(Call { meld, shanten, discard, useful, live: wall.live_among(useful), forbidden })
    }

    /// The held kinds that may not be discarded right after `meld` was called on `taken`.
    fn forbidden(&self, meld: Meld, taken: Tile) -> TileSet {
        if self.rules.allows_swap_calls() {
            return TileSet(0);
        }
        let own_two = meld.kinds() & !taken.bit();
        let is_other_end = |run: &Meld| meld.is_run() && run.kinds() & own_two == own_two;
        let other_runs = Tile::all().filter_map(Meld::run).filter(is_other_end);
        let swaps = other_runs.fold(taken.bit(), |swaps, run| swaps | run.kinds() & !own_two);
        TileSet(swaps) & TileSet::present(&self.counts())
    }

    fn with_discard(mut self, discard: Tile) -> Result<Hand, Error> {
        if self.size % 3 != 1 {
            return Err(Cause::CallOutOfTurn.error());
        }
        self.draw(discard).map(|()| self)
    }

    fn in_its_turn(&self) -> Result<&Hand, Error> {
        (self.size % 3 == 2).then_some(self).ok_or(Cause::QuadOutOfTurn.error())
    }

    /// The hand with `tiles` moved into `meld`, which is new unless it takes the place of the meld at `replacing`.
    fn melding(
        &self,
        meld: Meld,
        tiles: impl Iterator<Item = Tile>,
        replacing: Option<usize>,
    ) -> Result<Hand, Error> {
        let (mut counts, mut melds) = (self.counts(), self.melds);
        for tile in tiles {
            let copies = &mut counts[tile.kind()];
            *copies = copies.checked_sub(1).ok_or(Cause::MeldNotHeld.error())?;
        }
        match replacing {
            Some(index) => melds.as_mut_slice()[index] = meld,
            None => _ = melds.push(meld),
        }
        Hand::from_parts(self.rules, &counts, melds.as_slice(), self.wildcards())
    }
}
