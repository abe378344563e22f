//! Which shape won. A form is its place among those of the rules, from 0.

use core::ffi::{c_char, c_int};

use mahjong::{Form, Rules, Split};

use crate::{
    boundary::{HUPAI_KINDS, listed, natural, non_null, out_of_range, write_text},
    hand::{hand_at, hupai_hand},
    rules::hupai_rules,
    status::{Failure, HUPAI_ERROR_NO_HAND, number},
};

/// The most tiles in a win.
pub const HUPAI_MOST_TILES: usize = 17;
/// Enough room for the name of any rule set or form, with its final zero.
#[allow(dead_code, reason = "it is for the header")]
pub const HUPAI_NAME_TEXT: usize = 257;

fn form_at(rules: Rules, form: c_int) -> Result<Form, Failure> {
    rules.forms().nth(natural(form)?).ok_or_else(|| out_of_range("the rules have no form of that number"))
}

fn place_of(rules: Rules, form: Form) -> c_int {
    rules.forms().take_while(|&other| other != form).count() as c_int
}

/// Returns how many forms the rules have, or an error. They are numbered from 0.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_rules_form_count(rules: hupai_rules) -> c_int {
    number(|| Ok(rules.get()?.forms().count() as c_int))
}

/// Writes a form's name, such as "seven-pairs". Returns the length, or an error if `room` bytes are too few.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_form_name(
    rules: hupai_rules,
    form: c_int,
    text: *mut c_char,
    room: usize,
) -> c_int {
    number(|| {
        let rules = rules.get()?;
        unsafe { write_text(form_at(rules, form)?.name().as_bytes(), text, room) }
    })
}

/// Returns the forms in which the hand wins, with bit i for form i, or an error. It is 0 for a hand that does not win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_forms(hand: *const hupai_hand) -> c_int {
    number(|| {
        let hand = unsafe { hand_at(hand) }?;
        Ok(hand.forms().fold(0, |forms, form| forms | 1 << place_of(hand.rules(), form)))
    })
}

/// Returns the shanten towards one form, or an error: HUPAI_ERROR_NO_HAND if the hand's size or melds rule it out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_shanten_of(hand: *const hupai_hand, form: c_int) -> c_int {
    number(|| {
        let hand = unsafe { hand_at(hand) }?;
        let shanten = hand.shanten_of(form_at(hand.rules(), form)?);
        shanten.map(c_int::from).ok_or_else(|| Failure::plain(HUPAI_ERROR_NO_HAND))
    })
}

/// One way to divide the concealed tiles of a win into the groups of a form, in the order of its parts.
#[repr(C)]
pub struct hupai_split {
    pub form: c_int,
    pub group_count: c_int,
    /// The tiles in each group.
    pub sizes: [u8; HUPAI_MOST_TILES],
    /// The kinds of the groups' tiles, end to end.
    pub kinds: [u8; HUPAI_MOST_TILES],
    /// By kind, how many of those tiles are wildcards or wild tiles.
    pub wildcards: [u8; HUPAI_KINDS],
}

impl hupai_split {
    fn new(rules: Rules, split: &Split) -> hupai_split {
        let (sizes, group_count) = listed(split.groups().map(|group| group.len() as u8));
        let (kinds, _) = listed(split.groups().flatten().map(|tile| tile.kind() as u8));
        let mut wildcards = [0; HUPAI_KINDS];
        split.wildcards().for_each(|tile| wildcards[tile.kind()] += 1);
        hupai_split { form: place_of(rules, split.form()), group_count, sizes, kinds, wildcards }
    }
}

/// Fills `splits` with the first ways to divide a win, at most `room` of them. Returns how many it wrote, or an error.
/// With wildcards there can be thousands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_splits(
    hand: *const hupai_hand,
    splits: *mut hupai_split,
    room: c_int,
) -> c_int {
    number(|| {
        let (hand, out, mut count) = (unsafe { hand_at(hand) }?, non_null(splits)?, 0);
        for split in hand.splits().take(natural(room)?) {
            // SAFETY: the caller gave `room` splits.
            unsafe { out.add(count).write(hupai_split::new(hand.rules(), &split)) };
            count += 1;
        }
        Ok(count as c_int)
    })
}
