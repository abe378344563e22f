//! What each discard leaves.

use super::{Hand, Wall};
use crate::{
    inner::Nearest,
    model::layout::{KINDS, MOST_TILES},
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
        // Each discard is packed in a number that sorts best first.
        let (mut keys, mut useful, mut count) = ([u32::MAX; MOST_TILES as usize], [0; KINDS], 0);
        let (position, void) = (self.position(), self.rules.void().map_or(0, |suit| suit.kinds()));
        let live = Live::of(wall);
        if self.size % 3 == 2 {
            position.each_discard(|tile, nearest: Nearest| {
                let (shanten, kinds) = self.standing(position.wildcards, nearest);
                let rank = [shanten as u8, !live.among(kinds), u8::from(void & tile.bit() == 0), tile.0];
                (keys[count], useful[tile.kind()]) = (u32::from_be_bytes(rank), kinds.0);
                count += 1;
            });
        }
        // Counting the smaller keys has no branch to mispredict, as a sort would.
        let mut sorted = keys;
        for &key in &keys[..count] {
            sorted[keys.iter().map(|&other| usize::from(other < key)).sum::<usize>()] = key;
        }
        sorted.into_iter().take(count).map(move |key| {
            let [shanten, dead, _, kind] = key.to_be_bytes();
            let useful = TileSet(useful[usize::from(kind)]);
            Discard { tile: Tile(kind), shanten: shanten as i8, useful, live: usize::from(!dead) }
        })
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

/// A wall that counts the live copies of a set with no loop over its tiles: a byte for each kind, eight to a word.
struct Live([u64; KINDS.div_ceil(8)]);

impl Live {
    #[inline]
    fn of(wall: &Wall) -> Live {
        let mut bytes = [[0; 8]; KINDS.div_ceil(8)];
        bytes.as_flattened_mut()[..KINDS].copy_from_slice(&wall.0);
        Live(bytes.map(u64::from_le_bytes))
    }

    #[inline]
    fn among(&self, kinds: TileSet) -> u8 {
        const EVERY_BYTE: u64 = u64::MAX / 0xff;
        let chosen = |(live, bits): (&u64, u8)| {
            // Byte i keeps bit i, and then becomes a mask for any count.
            let marked = (u64::from(bits) * EVERY_BYTE) & 0x8040_2010_0804_0201;
            live & (((marked + 0x7f * EVERY_BYTE) >> 7 & EVERY_BYTE) * 7)
        };
        (self.0.iter().zip(kinds.0.to_le_bytes()).map(chosen).sum::<u64>().wrapping_mul(EVERY_BYTE) >> 56)
            as u8
    }
}
