//! Which discard wins most often.

use core::ffi::{c_int, c_void};

use mahjong::{Choice, records::PlanOptions};

use crate::{
    boundary::{listed, natural, store},
    hand::hupai_hand,
    questions::{HUPAI_MOST_DISCARDS, hand_and_wall},
};

/// Asks `hupai_plan` for its usual draws or detours.
pub const HUPAI_DEFAULT: c_int = -1;

/// A first discard, with the chances to win and to be ready after it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct hupai_choice {
    pub discard: c_int,
    pub shanten: c_int,
    pub win: f64,
    pub ready: f64,
}

/// The chances of a hand, after its best discard if it must make one.
#[repr(C)]
pub struct hupai_advice {
    pub has_won: bool,
    /// Whether the hand was too far for the whole model, so that the chances are rough.
    pub is_narrowed: bool,
    pub draws: c_int,
    pub detours: c_int,
    pub win: f64,
    pub ready: f64,
    pub count: c_int,
    /// Best first.
    pub discards: [hupai_choice; HUPAI_MOST_DISCARDS],
}

/// Plans up to 30 `draws` with up to 3 `detours`, by the model in docs/plan.md. A search that would pass 1 GiB fails.
/// Needs the default features.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_plan(
    hand: *const hupai_hand,
    seen: *const u8,
    draws: c_int,
    detours: c_int,
    advice: *mut hupai_advice,
) -> c_int {
    unsafe { hupai_plan_while(hand, seen, draws, detours, None, core::ptr::null_mut(), advice) }
}

/// The same, and often calls `goes_on` with the share of the work that is done and `context`, unless it is null. Once
/// that returns false, it fails with HUPAI_ERROR_STOPPED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_plan_while(
    hand: *const hupai_hand,
    seen: *const u8,
    draws: c_int,
    detours: c_int,
    goes_on: Option<unsafe extern "C" fn(done: f64, context: *mut c_void) -> bool>,
    context: *mut c_void,
    advice: *mut hupai_advice,
) -> c_int {
    let choice = |&Choice { tile, shanten, win, ready, .. }: &Choice| hupai_choice {
        discard: tile.kind() as c_int,
        shanten: shanten.into(),
        win,
        ready,
    };
    let solve = || {
        let (hand, wall) = unsafe { hand_and_wall(hand, seen) }?;
        let given = |number: c_int| (number != HUPAI_DEFAULT).then(|| natural(number)).transpose();
        let options =
            PlanOptions { draws: given(draws)?, detours: given(detours)?, ..PlanOptions::default() };
        let plan = options.plan(&hand, &wall);
        let advice =
            plan.goes_on(|done| goes_on.is_none_or(|goes_on| unsafe { goes_on(done, context) })).solve()?;
        let (discards, count) = listed(advice.discards().iter().map(choice));
        let (has_won, draws, detours) =
            (advice.has_won(), advice.draws() as c_int, advice.detours() as c_int);
        Ok(hupai_advice {
            has_won,
            is_narrowed: advice.is_narrowed(),
            draws,
            detours,
            win: advice.chance(),
            ready: advice.ready(),
            count,
            discards,
        })
    };
    unsafe { store(advice, solve) }
}
