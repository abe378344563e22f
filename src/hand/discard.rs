//! What each discard leaves.

use super::{Hand, Wall};
use crate::{
    inner::{Discards, Position},
    model::MOST_TILES,
    tiles::{Tile, TileSet},
};

/// A tile to discard, and how the hand stands without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Discard {
    /// The tile to discard.
    pub tile: Tile,
    /// The shanten after it.
    pub shanten: i8,
    /// The useful tiles after it.
    pub useful: TileSet,
    /// The live copies of all the useful tiles. The discarded copy is not live.
    pub live: usize,
}

/// A draw that keeps the shanten and leaves more live useful tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Improvement {
    /// The tile to draw.
    pub draw: Tile,
    /// The best discard after it.
    pub discard: Discard,
}

impl Hand {
    /// Each kind that a hand of 3n + 2 can discard, best first: by shanten, then by live useful copies, then
    /// the least connected, then those of the void suit, then in tile order. A tile's *connection* adds up the groups
    /// that it could be in, each by how easily the wall completes it. A hand of 3n + 1 has no discard, and no wildcard or
    /// wild tile is offered.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let hand = Hand::parse(Rules::RIICHI, "123m456p789s1134s7z")?;
    /// let best = hand.discards(&hand.wall(&[0; 34])?).next().unwrap();
    /// assert_eq!(format!("{} {} {}", best.tile, best.useful, best.live), "7z 25s 8");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn discards(&self, wall: &Wall) -> impl Iterator<Item = Discard> + Clone + use<> {
        self.ranked(&self.found_by(Position::each_discard), wall)
    }

    /// How it stands after each discard. Inlined, constant rules link only the tables of their own path.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn found_by(&self, find: impl FnOnce(&Position, &mut Discards)) -> Discards {
        let mut found = Discards::NONE;
        if self.size % 3 == 2 {
            find(&self.position(), &mut found);
        }
        found
    }

    /// In tile order.
    #[inline]
    pub(crate) fn unranked(&self, found: &Discards, wall: &Wall) -> impl Iterator<Item = Discard> {
        let (wildcards, with_wild_kinds) = (self.position().wildcards, self.with_wild_kinds());
        found.each[..found.count].iter().map(move |without| {
            let (shanten, useful) = ((without.missing - wildcards) as i8 - 1, with_wild_kinds(without.kinds));
            Discard { tile: without.tile, shanten, useful, live: wall.live_among(useful) }
        })
    }

    #[inline(always)]
    pub(crate) fn ranked(
        &self,
        found: &Discards,
        wall: &Wall,
    ) -> impl Iterator<Item = Discard> + Clone + use<> {
        // The lists are filled where they stay, since a processor is slow to copy what it has just written.
        let (mut discards, mut order) = ([Discard::NONE; PLACES], [0; RANKS]);
        self.rank(found, wall, &mut discards, &mut order);
        (0..found.count).map(move |index| discards[usize::from(order[index])])
    }

    /// Gives the `discards` in tile order, and their places in `order`, best first.
    fn rank(&self, found: &Discards, wall: &Wall, discards: &mut [Discard; PLACES], order: &mut [u8; RANKS]) {
        let (connections, void) = (self.connections(&self.counts(), wall), TileSet(self.rules.void_kinds()));
        let mut ranks = [Rank::LAST; RANKS];
        for (place, discard) in self.unranked(found, wall).enumerate() {
            discards[place] = discard;
            ranks[place] = Rank::new(&discard, connections[discard.tile.kind()], void.contains(discard.tile));
        }
        for (place, rank) in (0..).zip(&ranks[..found.count]) {
            order[rank.place_among(&ranks)] = place;
        }
    }

    /// For a hand of 3n + 1, each live draw that keeps the shanten and raises the live useful tiles, in tile order.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let hand = Hand::parse(Rules::RIICHI, "13m456p789s11155z")?;
    /// let first = hand.improvements(&hand.wall(&[0; 34])?).next().unwrap();
    /// assert_eq!(format!("{} {} {}", first.draw, first.discard.tile, first.discard.useful), "4m 1m 25m");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn improvements(&self, wall: &Wall) -> impl Iterator<Item = Improvement> + Clone + use<> {
        let (hand, wall, (shanten, useful)) = (*self, *wall, self.shanten_and_useful());
        let live = wall.live_among(useful);
        (!useful).iter().filter_map(move |draw| {
            let (mut hand, mut wall) = (hand, wall);
            wall.remove(draw).and_then(|()| hand.draw(draw)).ok()?;
            let discard = hand.discards(&wall).next()?;
            (discard.shanten == shanten && discard.live > live).then_some(Improvement { draw, discard })
        })
    }
}

/// The most kinds in a hand.
const PLACES: usize = MOST_TILES as usize;
/// Their ranks are compared two at a time.
const RANKS: usize = PLACES.next_multiple_of(2);

impl Discard {
    const NONE: Discard = Discard { tile: Tile(0), shanten: 0, useful: TileSet(0), live: 0 };
}

/// All that orders the discards, in one whole number that is smaller for a better one. An `f64` holds it exactly, and
/// every vector unit compares those side by side.
///
/// ```text
/// | 5 bits: shanten | 8: 255 - live copies | 32: connection | 1: 0 if of the void suit | 6: kind |
/// ```
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank(f64);

impl Rank {
    const LAST: Rank = Rank(f64::INFINITY);

    #[inline]
    fn new(discard: &Discard, connection: u32, is_void: bool) -> Rank {
        let standing = i64::from(discard.shanten) << 8 | (255 - discard.live as i64);
        let tie = i64::from(connection) << 7 | i64::from(!is_void) << 6 | i64::from(discard.tile.0);
        Rank((standing << 39 | tie) as f64)
    }

    /// Counting those that are better takes no branch, where a sort would mispredict.
    #[inline]
    fn place_among(self, ranks: &[Rank; RANKS]) -> usize {
        ranks.iter().filter(|&&other| other < self).count()
    }
}

#[test]
fn ranks_order_by_each_field_in_turn() {
    let best_first = [
        (0, 0, u32::MAX, false, 33),
        (1, 136, u32::MAX, false, 33),
        (1, 8, 255, false, 33),
        (1, 8, 256, true, 33),
        (1, 8, 256, false, 0),
        (1, 8, 256, false, 1),
        (16, 0, u32::MAX, false, 32),
        (16, 0, u32::MAX, false, 33),
    ];
    let mut ranks = [Rank::LAST; RANKS];
    for (rank, (shanten, live, connection, is_void, kind)) in ranks[..8].iter_mut().rev().zip(best_first) {
        *rank = Rank::new(&Discard { tile: Tile(kind), shanten, live, ..Discard::NONE }, connection, is_void);
    }
    assert!(ranks[..8].iter().map(|rank| rank.place_among(&ranks)).eq((0..8).rev()));
}
