//! What a hidden hand is waiting on. All of it needs the default features.

use core::ffi::c_int;

use mahjong::{HiddenHand, Meld, Tile, records::hidden_hand};

use crate::{
    boundary::{HUPAI_KINDS, borrowed, store, tile_set},
    deal::{hupai_deal, hupai_u128},
    hand::{hupai_meld, melds_at},
    status::Failure,
};

/// The ready deals of a hidden hand, and by kind those that wait on it.
#[repr(C)]
pub struct hupai_wait_counts {
    pub ready_deals: hupai_u128,
    pub deals: [hupai_u128; HUPAI_KINDS],
    /// A deal that waits on two kinds or more counts five times.
    pub probability: [f64; HUPAI_KINDS],
}

/// The same, and apart from them the deals that wait on one kind and no other.
#[repr(C)]
pub struct hupai_good_wait_counts {
    pub ready_deals: hupai_u128,
    pub lone_ready_deals: hupai_u128,
    pub deals: [hupai_u128; HUPAI_KINDS],
    pub lone_deals: [hupai_u128; HUPAI_KINDS],
    /// Weighs the deals that wait on two kinds or more.
    pub probability: [f64; HUPAI_KINDS],
}

fn by_kind<T>(value: impl Fn(Tile) -> T) -> [T; HUPAI_KINDS] {
    let mut tiles = Tile::all();
    core::array::from_fn(|_| value(tiles.next().expect("there is a tile for each kind")))
}

fn hidden(deal: &hupai_deal, called: &[Meld], safe: u64) -> Result<HiddenHand, Failure> {
    Ok(hidden_hand(deal.rules.get()?, deal.size()?, [&deal.held, &deal.seen], called, tile_set(safe)?)?)
}

/// Counts the ready deals that wait on no `safe` kind. The usual hand is one tile short of a win. Needs the default
/// features.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_waits(
    deal: *const hupai_deal,
    safe: u64,
    counts: *mut hupai_wait_counts,
) -> c_int {
    let count = || {
        let waits = hidden(unsafe { borrowed(deal) }?, &[], safe)?.waits()?;
        Ok(hupai_wait_counts {
            ready_deals: waits.ready_deals().into(),
            deals: by_kind(|tile| waits.deals(tile).into()),
            probability: by_kind(|tile| waits.probability(tile)),
        })
    };
    unsafe { store(counts, count) }
}

/// The same for a hand with called `melds`, each of which takes three from the usual hand. They may be null if there
/// are none. A deal that waits on two kinds or more counts `weight` times, and 1 gives the plain share of the deals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_good_waits(
    deal: *const hupai_deal,
    melds: *const hupai_meld,
    meld_count: c_int,
    safe: u64,
    weight: f64,
    counts: *mut hupai_good_wait_counts,
) -> c_int {
    let count = || {
        let (melds, count) = unsafe { melds_at(melds, meld_count) }?;
        let waits = hidden(unsafe { borrowed(deal) }?, &melds[..count], safe)?.good_waits(weight)?;
        Ok(hupai_good_wait_counts {
            ready_deals: waits.ready_deals().into(),
            lone_ready_deals: waits.lone_ready_deals().into(),
            deals: by_kind(|tile| waits.deals(tile).into()),
            lone_deals: by_kind(|tile| waits.lone_deals(tile).into()),
            probability: by_kind(|tile| waits.probability(tile)),
        })
    };
    unsafe { store(counts, count) }
}
