//! What is asked of one hand, with no allocator.

use core::ffi::c_int;

use mahjong::{Call, Discard, Hand, Quad, Wall, records};

use crate::{
    boundary::{counts_at, listed, store, tile, tile_set},
    hand::{hand_at, hupai_hand, hupai_meld},
    status::{Failure, guarded, number},
};

/// What a function that returns a set of kinds gives on an error. It has the bit of no kind.
pub const HUPAI_BAD_SET: u64 = 0x8000_0000_0000_0000;
/// The most kinds that a hand can hold.
pub const HUPAI_MOST_DISCARDS: usize = 17;
/// The most calls on one discard, under any rule file.
pub const HUPAI_MOST_CALLS: usize = 16;
/// The most quads that a hand can choose from: each takes four of at most 17 tiles.
pub const HUPAI_MOST_QUADS: usize = 4;

/// Returns 1 for a win, 0 for none, or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_is_win(hand: *const hupai_hand) -> c_int {
    number(|| Ok(unsafe { hand_at(hand) }?.is_win().into()))
}

/// Returns the shanten, where -1 is a win and 0 is ready, or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_shanten(hand: *const hupai_hand) -> c_int {
    number(|| Ok(unsafe { hand_at(hand) }?.shanten().into()))
}

/// Returns the kinds of which one more copy lowers the shanten, or HUPAI_BAD_SET.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_useful(hand: *const hupai_hand) -> u64 {
    guarded(|| Ok(unsafe { hand_at(hand) }?.useful().bits())).unwrap_or(HUPAI_BAD_SET)
}

/// Returns the kinds of which one copy fewer leaves the hand as close to a win, or HUPAI_BAD_SET.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_spare(hand: *const hupai_hand) -> u64 {
    guarded(|| Ok(unsafe { hand_at(hand) }?.spare().bits())).unwrap_or(HUPAI_BAD_SET)
}

/// Returns 1 if the hand is ready and waits on one of the kinds that its player has `discarded`, 0 if not, or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_is_furiten(hand: *const hupai_hand, discarded: u64) -> c_int {
    number(|| Ok(unsafe { hand_at(hand) }?.is_furiten(tile_set(discarded)?).into()))
}

/// How a hand stands after a discard, or with none.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct hupai_standing {
    /// The kind that is discarded, or -1 for none.
    pub discard: c_int,
    pub shanten: c_int,
    /// The live copies of the useful kinds.
    pub live: c_int,
    pub useful: u64,
}

impl hupai_standing {
    fn without_discard(shanten: i8, useful: mahjong::TileSet, live: usize) -> hupai_standing {
        hupai_standing { discard: -1, shanten: shanten.into(), live: live as c_int, useful: useful.bits() }
    }

    fn after(Discard { tile, shanten, useful, live, .. }: Discard) -> hupai_standing {
        hupai_standing { discard: tile.kind() as c_int, ..Self::without_discard(shanten, useful, live) }
    }
}

/// Discards, best first: by shanten, then by live copies, and then the least connected.
#[repr(C)]
pub struct hupai_discard_list {
    pub count: c_int,
    pub discards: [hupai_standing; HUPAI_MOST_DISCARDS],
}

pub(crate) unsafe fn hand_and_wall(
    hand: *const hupai_hand,
    seen: *const u8,
) -> Result<(Hand, Wall), Failure> {
    let hand = unsafe { hand_at(hand) }?;
    Ok((hand, hand.wall(unsafe { counts_at(seen) }?)?))
}

/// Ranks the discards of a hand of 3n + 2. `seen` counts the visible tiles that are not its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_discards(
    hand: *const hupai_hand,
    seen: *const u8,
    list: *mut hupai_discard_list,
) -> c_int {
    let rank = || {
        let (hand, wall) = unsafe { hand_and_wall(hand, seen) }?;
        let (discards, count) = listed(hand.discards(&wall).map(hupai_standing::after));
        Ok(hupai_discard_list { count, discards })
    };
    unsafe { store(list, rank) }
}

/// A quad on one's own turn.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct hupai_quad_option {
    /// HUPAI_CONCEALED_QUAD for `hupai_declare_quad`, or HUPAI_QUAD for `hupai_add_to_triplet`.
    pub meld: hupai_meld,
    /// Before the replacement draw.
    pub after: hupai_standing,
}

/// Quads, in the order of their kinds.
#[repr(C)]
pub struct hupai_quad_list {
    pub count: c_int,
    pub quads: [hupai_quad_option; HUPAI_MOST_QUADS],
}

/// Lists the quads that a hand of 3n + 2 can make on its own turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_quads(
    hand: *const hupai_hand,
    seen: *const u8,
    list: *mut hupai_quad_list,
) -> c_int {
    let option = |Quad { meld, shanten, useful, live, .. }| hupai_quad_option {
        meld: meld.into(),
        after: hupai_standing::without_discard(shanten, useful, live),
    };
    let find = || {
        let (hand, wall) = unsafe { hand_and_wall(hand, seen) }?;
        let (quads, count) = listed(hand.quads(&wall).map(option));
        Ok(hupai_quad_list { count, quads })
    };
    unsafe { store(list, find) }
}

/// One call.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct hupai_call_option {
    pub meld: hupai_meld,
    /// The same as that of `best`.
    pub shanten: c_int,
    /// After the best discard that the rules allow. A quad has none.
    pub best: hupai_standing,
    /// The held kinds that it may not discard, where the rules ban swap calls.
    pub forbidden: u64,
}

/// What a hand can do with another player's discard.
#[repr(C)]
pub struct hupai_call_list {
    /// Whether the tile completes a win.
    pub wins: bool,
    pub pass: hupai_standing,
    pub count: c_int,
    /// Best first.
    pub calls: [hupai_call_option; HUPAI_MOST_CALLS],
}

/// Weighs the calls of a hand of 3n + 1 on a discard of `kind`. That tile is not yet among the `seen`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_calls(
    hand: *const hupai_hand,
    kind: c_int,
    seen: *const u8,
    list: *mut hupai_call_list,
) -> c_int {
    let option = |call: Call| hupai_call_option {
        meld: call.meld.into(),
        shanten: call.shanten.into(),
        best: call.discard.map_or(
            hupai_standing::without_discard(call.shanten, call.useful, call.live),
            hupai_standing::after,
        ),
        forbidden: call.forbidden.bits(),
    };
    let weigh = || {
        let (all, _) = records::calls(&unsafe { hand_at(hand) }?, tile(kind)?, unsafe { counts_at(seen) }?)?;
        let (calls, count) = listed(all.iter().map(option));
        Ok(hupai_call_list {
            wins: all.wins,
            pass: hupai_standing::without_discard(all.shanten, all.useful, all.live),
            count,
            calls,
        })
    };
    unsafe { store(list, weigh) }
}
