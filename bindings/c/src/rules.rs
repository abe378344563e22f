//! Rule sets, their switches, and loose tiles under them.

use core::{
    ffi::{c_char, c_int},
    mem::MaybeUninit,
};

use mahjong::{Counts, Rules, Suit, Tile, parse_seen, parse_tiles};

use crate::{
    boundary::{borrowed, out_of_range, seal, store, text_at, tile_set, unseal, write_text},
    questions::HUPAI_BAD_SET,
    status::{Failure, guarded, number},
};

/// A rule set with its switches. Copy it freely within the process.
#[repr(C)]
pub struct hupai_rules {
    opaque: [MaybeUninit<u64>; 4],
}

/// Whether some rules are a built-in constant that has code of its own.
#[derive(Clone, Copy)]
pub(crate) enum Known {
    Nothing,
    Basic,
    Riichi,
}

impl From<Rules> for hupai_rules {
    fn from(rules: Rules) -> hupai_rules {
        hupai_rules::new(rules, Known::Nothing)
    }
}

impl hupai_rules {
    fn new(rules: Rules, known: Known) -> hupai_rules {
        hupai_rules { opaque: seal((rules, known)) }
    }

    pub(crate) fn with_what_is_known(&self) -> Result<(Rules, Known), Failure> {
        // SAFETY: only `new` seals this many words.
        unsafe { unseal(&self.opaque) }
    }

    pub(crate) fn get(&self) -> Result<Rules, Failure> {
        self.with_what_is_known().map(|(rules, _)| rules)
    }
}

/// The standard form, and seven pairs with four of a kind as two.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_basic() -> hupai_rules {
    hupai_rules::new(Rules::BASIC, Known::Basic)
}

/// The standard form, seven distinct pairs and thirteen orphans.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_riichi() -> hupai_rules {
    hupai_rules::new(Rules::RIICHI, Known::Riichi)
}

/// Riichi for three players, without 2m to 8m.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_sanma() -> hupai_rules {
    Rules::SANMA.into()
}

/// The standard form and thirteen orphans.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_hongkong() -> hupai_rules {
    Rules::HONGKONG.into()
}

/// Mahjong Competition Rules.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_mcr() -> hupai_rules {
    Rules::MCR.into()
}

/// No honours, and a win lacks one suit.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_sichuan() -> hupai_rules {
    Rules::SICHUAN.into()
}

/// The standard form with five melds.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_taiwan() -> hupai_rules {
    Rules::TAIWAN.into()
}

/// Finds a built-in rule set by its name. This links the tables of them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_named(rules: *mut hupai_rules, name: *const c_char) -> c_int {
    let find = || {
        Ok(match unsafe { text_at(name) }?.parse::<Rules>()? {
            found if found == Rules::BASIC => hupai_basic(),
            found if found == Rules::RIICHI => hupai_riichi(),
            found => found.into(),
        })
    };
    unsafe { store(rules, find) }
}

/// Compiles the `length` bytes of a rule file. Its tables are never freed, but files that say the same share them.
/// Needs the default features.
#[cfg(feature = "std")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_compile(
    rules: *mut hupai_rules,
    file: *const c_char,
    length: usize,
) -> c_int {
    let compile = || {
        let (start, length) = (crate::boundary::non_null(file)?.as_ptr(), isize::try_from(length));
        let length = length.map_err(|_| out_of_range("no file is that long"))?;
        let bytes = unsafe { core::slice::from_raw_parts(start.cast(), length as usize) };
        let compiled = mahjong::records::compile(bytes);
        Ok(compiled.map_err(|error| Failure::because(crate::status::HUPAI_ERROR_RULE_FILE, error))?.into())
    };
    unsafe { store(rules, compile) }
}

/// Declares the suit that a win must lack: 0 for m, 1 for p or 2 for s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_set_void(rules: *mut hupai_rules, suit: c_int) -> c_int {
    let suit = || {
        [Suit::Man, Suit::Pin, Suit::Sou]
            .get(suit as usize)
            .copied()
            .ok_or_else(|| out_of_range("a suit must be 0, 1 or 2"))
    };
    unsafe { store(rules, || Ok(borrowed(rules)?.get()?.with_void(suit()?)?.into())) }
}

/// Makes a set of at most two kinds wild.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_set_wild(rules: *mut hupai_rules, kinds: u64) -> c_int {
    unsafe { store(rules, || Ok(borrowed(rules)?.get()?.with_wild(tile_set(kinds)?)?.into())) }
}

/// Lets the wins that a hand aims for have more than four copies of a kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_allow_fifth_copy(rules: *mut hupai_rules) -> c_int {
    unsafe { store(rules, || Ok(borrowed(rules)?.get()?.with_fifth_copy()?.into())) }
}

/// Turns the fifth copy off, as for a rule file that has it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_forbid_fifth_copy(rules: *mut hupai_rules) -> c_int {
    unsafe { store(rules, || Ok(borrowed(rules)?.get()?.without_fifth_copy().into())) }
}

/// Writes their name. Returns the length, or an error if `room` bytes are too few.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_rules_name(rules: hupai_rules, text: *mut c_char, room: usize) -> c_int {
    number(|| unsafe { write_text(rules.get()?.name().as_bytes(), text, room) })
}

/// Returns the kinds in play, or HUPAI_BAD_SET.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_rules_kinds(rules: hupai_rules) -> u64 {
    guarded(|| Ok(rules.get()?.kinds().bits())).unwrap_or(HUPAI_BAD_SET)
}

/// Returns the tiles in a win, such as 14, or an error.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_rules_win_size(rules: hupai_rules) -> c_int {
    number(|| Ok(rules.get()?.win_size() as c_int))
}

/// Returns the kind of one tile, such as "5p", or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_kind_parse(text: *const c_char) -> c_int {
    number(|| Ok(unsafe { text_at(text) }?.parse::<Tile>()?.kind() as c_int))
}

/// Returns a suit from its name, such as "p" or "筒": 0 for m, 1 for p or 2 for s. Or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_suit_parse(text: *const c_char) -> c_int {
    number(|| Ok(unsafe { text_at(text) }?.parse::<Suit>()? as c_int))
}

/// Reads any number of loose tiles into counts, and refuses melds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_tiles_parse(
    counts: *mut u8,
    rules: hupai_rules,
    text: *const c_char,
) -> c_int {
    unsafe { store(counts.cast::<Counts>(), || Ok(parse_tiles(rules.get()?, text_at(text)?)?)) }
}

/// Reads any number of tiles into counts. Other players' melds may stay in their brackets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_counts_parse(
    counts: *mut u8,
    rules: hupai_rules,
    text: *const c_char,
) -> c_int {
    unsafe { store(counts.cast::<Counts>(), || Ok(parse_seen(rules.get()?, text_at(text)?)?)) }
}
