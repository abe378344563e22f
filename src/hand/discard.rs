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
            Ranking { found: Discards::NONE, keys: [Ranking::NO_KEY; PLACES], given: 0, wildcards: 0 };
        if self.size % 3 == 2 {
            let position = self.position();
            ranking.wildcards = position.wildcards;
            position.each_discard(&mut ranking.found);
        }
        let found = &mut ranking.found.each[..ranking.found.count];
        if !self.rules.wild().is_empty() {
            found.iter_mut().for_each(|it| it.kinds = self.with_wild_kinds(it.kinds).0);
        }
        ranking.keys = sorted_keys(found, wall, self.rules.void().map_or(0, |suit| suit.kinds()));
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

const PLACES: usize = 24;

/// From the top bits down, a key has the nearness, the live copies, the void suit, and the place counted back from 31.
#[inline(never)]
fn sorted_keys(found: &[Without], wall: &Wall, void: u64) -> [i16; PLACES] {
    // Two discards differ by at most one tile missing.
    let (mut keys, first) = ([Ranking::NO_KEY; PLACES], found.first().map_or(0, |it| i16::from(it.missing)));
    for (place, it) in found.iter().enumerate() {
        let (live, is_void) =
            (wall.live_among(TileSet(it.kinds)) as i16, i16::from(void & it.tile.bit() != 0));
        let key = (first - i16::from(it.missing)) << 14 | live << 6 | is_void << 5 | (31 - place as i16);
        // An insertion with no branch, which runs in vector lanes.
        keys = core::array::from_fn(|at| keys[at].max(if at == 0 { key } else { key.min(keys[at - 1]) }));
    }
    keys
}

#[derive(Clone)]
struct Ranking {
    found: Discards,
    keys: [i16; PLACES],
    given: usize,
    wildcards: u8,
}

impl Ranking {
    const NO_KEY: i16 = i16::MIN;
}

impl Iterator for Ranking {
    type Item = Discard;

    #[inline]
    fn next(&mut self) -> Option<Discard> {
        let key = *self.keys.get(self.given)?;
        let Without { tile, missing, kinds } = *self.found.each.get(usize::from(!key as u8 % 32))?;
        self.given += 1;
        let shanten = (missing - self.wildcards) as i8 - 1;
        Some(Discard { tile, shanten, useful: TileSet(kinds), live: usize::from((key >> 6) as u8) })
    }
}
