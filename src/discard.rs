//! What each discard leaves.

use core::cmp::Reverse;

use crate::{Hand, Tile, TileSet, Wall, model::layout::MOST_TILES};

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

impl Hand {
    /// Each kind that a hand of 3n + 2 can discard, best first: by shanten, then by live useful copies, then in
    /// tile order. A hand of 3n + 1 has none, and a wildcard is never offered.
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
        let mut discards = [None; MOST_TILES as usize];
        let held = TileSet::present(&self.counts());
        for (slot, tile) in discards.iter_mut().zip(held) {
            let mut rest = *self;
            *slot = rest.discard(tile).ok().map(|()| {
                let (shanten, useful) = rest.shanten_and_useful();
                Discard { tile, shanten, useful, live: wall.live_among(useful) }
            });
        }
        discards.sort_unstable_by_key(|slot| slot.map(|it| (it.shanten, Reverse(it.live), it.tile)));
        discards.into_iter().flatten()
    }
}
