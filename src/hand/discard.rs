//! What each discard leaves.

use super::{Hand, Wall};
use crate::{
    inner::{Discards, Position, Without},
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
        self.ranked(Position::each_discard, wall)
    }

    /// Fills `found` in tile order, with the wild tiles counted in. Inlined, constant rules link only the tables of their
    /// own path.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn find_discards(&self, find: impl FnOnce(&Position, &mut Discards), found: &mut Discards) {
        let position = self.position();
        if self.size % 3 == 2 {
            find(&position, found);
        }
        if position.wildcards > 0 || self.rules.has_wild() {
            let with_wild_kinds = self.with_wild_kinds();
            for it in &mut found.each[..found.count] {
                (it.missing, it.kinds) = (it.missing - position.wildcards, with_wild_kinds(it.kinds).0);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn ranked<F: FnOnce(&Position, &mut Discards)>(
        &self,
        find: F,
        wall: &Wall,
    ) -> impl Iterator<Item = Discard> + Clone + use<F> {
        // The lists are filled where they stay, since a processor is slow to copy what it has just written.
        let (mut found, mut best_first) = (Discards::NONE, [Ranked { place: 0, live: 0 }; PLACES]);
        self.find_discards(find, &mut found);
        self.rank(&found.each[..found.count], wall, &mut best_first);
        (0..found.count).map(move |index| {
            let Ranked { place, live } = best_first[index];
            Discard::new(&found.each[usize::from(place)], live.into())
        })
    }

    fn rank(&self, found: &[Without], wall: &Wall, best_first: &mut [Ranked; PLACES]) {
        let (connections, void) = (self.connections(&self.counts(), wall), TileSet(self.rules.void_kinds()));
        let (mut ranks, mut lives) = ([Rank::LAST; PLACES], [0; PLACES]);
        for ((it, rank), live) in found.iter().zip(&mut ranks).zip(&mut lives) {
            *live = wall.live_among(TileSet(it.kinds)) as u8;
            *rank = Rank::new(it, *live, connections[it.tile.kind()], void.contains(it.tile));
        }
        for ((place, rank), &live) in (0..found.len() as u8).zip(&ranks).zip(&lives) {
            best_first[rank.place_among(&ranks)] = Ranked { place, live };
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

/// The most kinds in a hand, made even since ranks are compared two at a time.
const PLACES: usize = (MOST_TILES as usize).next_multiple_of(2);

impl Discard {
    #[inline]
    pub(crate) fn new(&Without { tile, missing, kinds }: &Without, live: usize) -> Discard {
        Discard { tile, shanten: missing as i8 - 1, useful: TileSet(kinds), live }
    }
}

/// A discard's place among those that were found, and its live copies.
#[derive(Clone, Copy)]
struct Ranked {
    place: u8,
    live: u8,
}

/// All that orders the discards, in one number that is smaller for a better one.
///
/// ```text
/// | 8 bits: missing tiles | 8: 255 - live copies | 32: connection | 1: 0 if of the void suit | 6: kind |
/// ```
#[derive(Clone, Copy)]
struct Rank(u64);

impl Rank {
    const LAST: Rank = Rank(1 << 60);

    #[inline]
    fn new(discard: &Without, live: u8, connection: u32, is_void: bool) -> Rank {
        let standing = u64::from(discard.missing) << 8 | u64::from(u8::MAX - live);
        let tie = u64::from(connection) << 7 | u64::from(!is_void) << 6 | u64::from(discard.tile.0);
        Rank(standing << 39 | tie)
    }

    /// It counts those that are better, by the signs of the differences. That takes no branch, where a sort would mispredict.
    #[inline]
    fn place_among(self, ranks: &[Rank; PLACES]) -> usize {
        ranks.iter().map(|other| other.0.wrapping_sub(self.0) >> 63).sum::<u64>() as usize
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
    let mut ranks = [Rank::LAST; PLACES];
    for (rank, (missing, live, connection, is_void, kind)) in ranks[..8].iter_mut().rev().zip(best_first) {
        *rank = Rank::new(&Without { tile: Tile(kind), missing, kinds: 0 }, live, connection, is_void);
    }
    assert!(ranks[..8].iter().map(|rank| rank.place_among(&ranks)).eq((0..8).rev()));
}
