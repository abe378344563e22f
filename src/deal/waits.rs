//! What a hidden hand is waiting on.

use super::Deal;
use crate::{
    model::layout::KINDS,
    outer::{
        marked::{Factors, Marked},
        number::{Number, Weight},
    },
    tiles::{
        error::{Error, ErrorKind},
        tile::Tile,
        tile_set::TileSet,
    },
};

/// The ready deals of a hidden hand, and how many of them wait on each kind. [`Deal::waits`] makes one.
///
/// The counts are exact. As chances they take every ready deal as equally likely, while real players favour good waits.
///
/// ```
/// use hupai::{Deal, Rules, parse_seen};
///
/// let seen = parse_seen(Rules::RIICHI, "123345m2278p3456s1177z")?;
/// let waits = Deal::new(Rules::RIICHI).tiles(13)?.seen(&seen)?.waits("14m2p4s1z".parse()?)?;
/// assert_eq!(waits.ready_deals(), 4_607_932_004_981);
/// assert_eq!(format!("{:.4}", waits.probability("7z".parse()?)), "0.0117");
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waits {
    ready: u128,
    by_kind: [u128; KINDS],
}

impl Waits {
    /// The deals that are ready, and wait on no safe kind.
    pub const fn ready_deals(&self) -> u128 {
        self.ready
    }

    /// Those of them that one more copy of `tile` would make a win, whether or not a copy is live.
    pub const fn deals(&self, tile: Tile) -> u128 {
        self.by_kind[tile.kind()]
    }

    /// Their share of the ready deals, or 0 if none is ready.
    pub fn probability(&self, tile: Tile) -> f64 {
        self.deals(tile) as f64 / self.ready.max(1) as f64
    }
}

impl Deal {
    /// Counts the ready deals by what they wait on. A hand with any wait among the `safe` kinds is left out.
    ///
    /// Fails unless the deal has 3n + 1 [`tiles`](Deal::tiles). Also fails on a safe kind that is not in play, with
    /// wild kinds or the fifth copy, and for a rule file whose table for waits does not fit.
    pub fn waits(&self, safe: TileSet) -> Result<Waits, Error> {
        if !self.rules.wild().is_empty() {
            return Err(ErrorKind::Rules.because("hidden waits cannot take wild kinds"));
        }
        safe.iter().try_for_each(|tile| self.rules.in_play().check(tile, 1))?;
        let table = self.rules.waiting()?;
        if self.size % 3 != 1 {
            return Err(ErrorKind::HandSize.because("a hand that waits has 3n + 1 tiles, such as 13"));
        }
        let hands = |lacking: u64| {
            let marked = Marked {
                table,
                start: table.starts[usize::from(self.size / 3)],
                kinds: self.rules.kinds().0 & !lacking,
            };
            // C(136, 13) fits 64 bits, and C(136, 16) does not.
            if self.size <= 13 {
                self.waits_within::<u64>(&marked, safe)
            } else {
                self.waits_within::<u128>(&marked, safe)
            }
        };
        // A hand that lacks a suit waits on none of it.
        let mut all = Waits { ready: 0, by_kind: [0; KINDS] };
        for (lacking, is_added) in self.rules.void_terms(0) {
            let (some, add) =
                (hands(lacking), if is_added { u128::wrapping_add } else { u128::wrapping_sub });
            all = Waits {
                ready: add(all.ready, some.ready),
                by_kind: core::array::from_fn(|kind| add(all.by_kind[kind], some.by_kind[kind])),
            };
        }
        Ok(all)
    }

    /// The hands that wait on a kind and on no safe one are those that wait on either, less those that wait on a safe one.
    fn waits_within<N: Number + PartialEq + From<u8> + Into<u128>>(
        &self,
        marked: &Marked,
        safe: TileSet,
    ) -> Waits {
        let factor = |kind: usize, copies: u8| {
            let drawn =
                copies.checked_sub(self.held[kind]).filter(|_| copies == 0 || marked.kinds >> kind & 1 == 1);
            N::from(drawn.map_or(0, |drawn| Weight::Deals.ways(self.unseen[kind], drawn)))
        };
        let factors: Factors<N> =
            core::array::from_fn(|kind| core::array::from_fn(|copies| factor(kind, copies as u8)));
        let (on_safe, on_either) = marked.count(&factors, safe.0);
        let on_any = marked.count_all(&factors);
        Waits {
            ready: on_any.into() - on_safe.into(),
            by_kind: on_either.map(|ways| ways.into() - on_safe.into()),
        }
    }
}
