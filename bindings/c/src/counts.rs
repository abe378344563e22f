//! The quick questions in one call, from the counts of a hand's concealed tiles. No `hupai_hand` is made.

use core::ffi::c_int;

use mahjong::{Hand, Rules};

use crate::{
    boundary::{borrowed, counts_at},
    questions::HUPAI_BAD_SET,
    rules::{Known, hupai_rules},
    status::{guarded, number},
};

/// Asks `$method` of the counts. Under constant rules the compiler drops a quarter of the work, so the two commonest
/// rule sets get a copy of their own. Firmware has no room for those.
macro_rules! ask {
    ($rules:ident, $counts:ident, $method:ident) => {{
        let ((rules, known), counts) =
            unsafe { (borrowed($rules)?.with_what_is_known()?, counts_at($counts)?) };
        match known {
            Known::Riichi if cfg!(not(target_os = "none")) => Hand::new(Rules::RIICHI, counts)?.$method(),
            Known::Basic if cfg!(not(target_os = "none")) => Hand::new(Rules::BASIC, counts)?.$method(),
            _ => Hand::new(rules, counts)?.$method(),
        }
    }};
}

/// `hupai_hand_from_counts` and `hupai_is_win` in one call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_counts_is_win(rules: *const hupai_rules, counts: *const u8) -> c_int {
    number(|| Ok(ask!(rules, counts, is_win).into()))
}

/// `hupai_hand_from_counts` and `hupai_shanten` in one call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_counts_shanten(rules: *const hupai_rules, counts: *const u8) -> c_int {
    number(|| Ok(ask!(rules, counts, shanten).into()))
}

/// `hupai_hand_from_counts` and `hupai_useful` in one call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_counts_useful(rules: *const hupai_rules, counts: *const u8) -> u64 {
    guarded(|| Ok(ask!(rules, counts, useful).bits())).unwrap_or(HUPAI_BAD_SET)
}

/// `hupai_hand_from_counts` and `hupai_spare` in one call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_counts_spare(rules: *const hupai_rules, counts: *const u8) -> u64 {
    guarded(|| Ok(ask!(rules, counts, spare).bits())).unwrap_or(HUPAI_BAD_SET)
}
