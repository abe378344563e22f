//! What each discard leaves.

use super::{Hand, Wall};
use crate::{
    inner::{Discards, Without},
    tiles::{tile::Tile, tile_set::TileSet},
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
    /// those of the void suit, then in tile order. A hand of 3n + 1 has none, and no wildcard or wild tile is offered.
    ///
    /// ```
    /// use hupai::{Hand, Rules};
    ///
    /// let hand = Hand::parse(Rules::RIICHI, "123m456p789s1134s7z")?;
    /// let best = hand.discards(&hand.wall(&[0; 34])?).next().unwrap();
    /// assert_eq!(format!("{} {} {}", best.tile, best.useful, best.live), "7z 25s 8");
    /// # Ok::<(), hupai::Error>(())
    /// ```
    pub fn discards(&self, wall: &Wall) -> impl Iterator<Item = Discard> + Clone + use<> {
        let mut ranking =
            Ranking { found: Discards::NONE, ranks: [Rank::NONE; PLACES], given: 0, wildcards: 0 };
        if self.size % 3 == 2 {
            let position = self.position();
            ranking.wildcards = position.wildcards;
            position.each_discard(&mut ranking.found);
        }
        let found = &mut ranking.found.each[..ranking.found.count];
        if self.rules.has_wild() {
            found.iter_mut().for_each(|it| it.kinds = self.with_wild_kinds(it.kinds).0);
        }
        ranking.ranks = sorted_ranks(found, wall, self.rules.void_kinds());
        ranking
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

/// More than a hand has kinds, and a whole number of vector registers.
const PLACES: usize = 24;

/// All that orders the discards, in a number that is larger for a better one. Sixteen signed bits are what the oldest
/// vector instructions can take the larger of.
///
/// ```text
/// | 15 14: nearer by -1, 0 or 1 | 13 to 6: live copies | 5: of the void suit | 4 to 0: place, counted back from 31 |
/// ```
#[derive(Clone, Copy)]
struct Rank(i16);

impl Rank {
    /// Below all others. Its place is 31, which no discard has.
    const NONE: Rank = Rank(i16::MIN);
    const LAST_PLACE: i16 = 31;

    #[inline]
    fn new(nearer: i16, live: usize, is_void: bool, place: usize) -> Rank {
        debug_assert!(nearer.abs() <= 1 && live < 256 && place < PLACES);
        Rank(nearer << 14 | (live as i16) << 6 | i16::from(is_void) << 5 | (Rank::LAST_PLACE - place as i16))
    }

    #[inline]
    fn live(self) -> usize {
        usize::from((self.0 >> 6) as u8)
    }

    #[inline]
    fn place(self) -> usize {
        (Rank::LAST_PLACE - (self.0 & Rank::LAST_PLACE)) as usize
    }
}

/// Best first.
#[inline(never)]
fn sorted_ranks(found: &[Without], wall: &Wall, void: u64) -> [Rank; PLACES] {
    // One tile changes what is missing by at most one, so each discard is measured against the first.
    let (mut ranks, first) = ([Rank::NONE.0; PLACES], found.first().map_or(0, |it| i16::from(it.missing)));
    for (place, it) in found.iter().enumerate() {
        let (nearer, live) = (first - i16::from(it.missing), wall.live_among(TileSet(it.kinds)));
        let Rank(new) = Rank::new(nearer, live, void & it.tile.bit() != 0, place);
        // An insertion with no branch: each place keeps its own, or takes the lower of the new one and the one before.
        ranks = core::array::from_fn(|at| ranks[at].max(if at == 0 { new } else { new.min(ranks[at - 1]) }));
    }
    ranks.map(Rank)
}

#[derive(Clone)]
struct Ranking {
    found: Discards,
    ranks: [Rank; PLACES],
    given: usize,
    wildcards: u8,
}

impl Iterator for Ranking {
    type Item = Discard;

    #[inline]
    fn next(&mut self) -> Option<Discard> {
        let rank = *self.ranks.get(self.given)?;
        let Without { tile, missing, kinds } = *self.found.each.get(rank.place())?;
        self.given += 1;
        let shanten = (missing - self.wildcards) as i8 - 1;
        Some(Discard { tile, shanten, useful: TileSet(kinds), live: rank.live() })
    }
}

#[test]
fn ranks_order_by_each_field_in_turn() {
    let rising = [
        (-1, 136, true, 0),
        (0, 0, false, 16),
        (0, 0, false, 3),
        (0, 0, true, 16),
        (0, 1, false, 16),
        (1, 0, false, 16),
    ];
    let ranks = rising.map(|(nearer, live, is_void, place)| Rank::new(nearer, live, is_void, place));
    assert!(Rank::NONE.0 < ranks[0].0 && ranks.is_sorted_by(|lower, higher| lower.0 < higher.0));
    assert_eq!(ranks.map(|rank| (rank.live(), rank.place())), rising.map(|fields| (fields.1, fields.3)));
}
