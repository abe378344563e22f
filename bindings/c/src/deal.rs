//! What is asked of all the ways to fill a hand.

use core::ffi::c_int;

use mahjong::{
    Deal,
    records::{self, WinCounts},
};

use crate::{
    boundary::{HUPAI_KINDS, borrowed, natural, store},
    rules::hupai_rules,
    status::Failure,
};

/// All the ways to fill a hand from the unseen tiles. Start from zeros, and set the rules.
#[repr(C)]
pub struct hupai_deal {
    pub rules: hupai_rules,
    /// The concealed tiles of the hand, or 0 for the usual number.
    pub tiles: c_int,
    /// Those that are known to be in it.
    pub held: [u8; HUPAI_KINDS],
    /// Those that are out of play.
    pub seen: [u8; HUPAI_KINDS],
}

impl hupai_deal {
    pub(crate) fn size(&self) -> Result<Option<usize>, Failure> {
        Ok(Some(natural(self.tiles)?).filter(|&tiles| tiles > 0))
    }

    fn get(&self) -> Result<Deal, Failure> {
        Ok(records::deal(self.rules.get()?, self.size()?, &self.held, &self.seen)?)
    }
}

/// The number high * 2^64 + low.
#[repr(C)]
pub struct hupai_u128 {
    pub low: u64,
    pub high: u64,
}

impl From<u128> for hupai_u128 {
    fn from(number: u128) -> hupai_u128 {
        hupai_u128 { low: number as u64, high: (number >> u64::BITS) as u64 }
    }
}

/// A deal is a set of physical tiles. A pattern is a distinct hand, whichever copies it has.
#[repr(C)]
pub struct hupai_win_counts {
    pub deals: hupai_u128,
    pub patterns: hupai_u128,
    pub total_deals: hupai_u128,
    pub total_patterns: hupai_u128,
}

/// Counts the deals that win, and all the deals. It fails if too few tiles are unseen to make a hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_count(deal: *const hupai_deal, counts: *mut hupai_win_counts) -> c_int {
    let count = || {
        let WinCounts { wins, all, .. } = WinCounts::of(&unsafe { borrowed(deal) }?.get()?);
        Ok(hupai_win_counts {
            deals: wins.total().deals.into(),
            patterns: wins.total().patterns.into(),
            total_deals: all.deals.into(),
            total_patterns: all.patterns.into(),
        })
    };
    unsafe { store(counts, count) }
}
