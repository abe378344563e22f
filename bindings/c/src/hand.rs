//! Hands: making, reading and changing them.

use core::{
    ffi::{c_char, c_int},
    fmt::{self, Write},
    mem::MaybeUninit,
};

use mahjong::{Counts, Error, Hand, Meld, parse_melds};

use crate::{
    boundary::{
        borrowed, counts_at, listed, natural, non_null, out_of_range, seal, store, text_at, tile, unseal,
        write_text,
    },
    rules::hupai_rules,
    status::{Failure, HUPAI_ERROR_INTERNAL, number},
};

/// The most melds that a hand can have.
pub const HUPAI_MOST_MELDS: usize = 5;
/// Enough room for the text of any hand, with its final zero.
pub const HUPAI_HAND_TEXT: usize = 64;

/// The shapes of a meld.
pub const HUPAI_RUN: c_int = 0;
pub const HUPAI_TRIPLET: c_int = 1;
pub const HUPAI_QUAD: c_int = 2;
pub const HUPAI_CONCEALED_QUAD: c_int = 3;
/// Any other group of three that a rule file lets be called has the shape HUPAI_GROUP + HUPAI_KINDS * second + third,
/// with the kinds of its other two tiles.
pub const HUPAI_GROUP: c_int = 64;

const KINDS: c_int = crate::boundary::HUPAI_KINDS as c_int;

/// A hand with its rules, its called melds and its wildcards. Copy it freely within the process.
#[repr(C)]
pub struct hupai_hand {
    opaque: [MaybeUninit<u64>; 16],
}

impl From<Hand> for hupai_hand {
    fn from(hand: Hand) -> hupai_hand {
        hupai_hand { opaque: seal(hand) }
    }
}

pub(crate) unsafe fn hand_at(hand: *const hupai_hand) -> Result<Hand, Failure> {
    // SAFETY: only `from` seals this many words.
    unsafe { unseal(&borrowed(hand)?.opaque) }
}

/// A called meld.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct hupai_meld {
    /// Such as HUPAI_RUN.
    pub shape: c_int,
    /// Its lowest kind.
    pub first: c_int,
}

impl From<Meld> for hupai_meld {
    fn from(meld: Meld) -> hupai_meld {
        let shape = match () {
            () if meld.is_run() => HUPAI_RUN,
            () if meld.is_concealed() => HUPAI_CONCEALED_QUAD,
            () if meld.is_quad() => HUPAI_QUAD,
            () if meld == Meld::triplet(meld.first()) => HUPAI_TRIPLET,
            () => {
                HUPAI_GROUP + meld.tiles().skip(1).fold(0, |kinds, tile| kinds * KINDS + tile.kind() as c_int)
            }
        };
        hupai_meld { shape, first: meld.first().kind() as c_int }
    }
}

impl hupai_meld {
    fn get(self) -> Result<Meld, Failure> {
        let first = tile(self.first)?;
        match self.shape {
            HUPAI_RUN => Meld::run(first).ok_or_else(|| out_of_range("no run begins with that kind")),
            HUPAI_TRIPLET => Ok(Meld::triplet(first)),
            HUPAI_QUAD => Ok(Meld::quad(first)),
            HUPAI_CONCEALED_QUAD => Ok(Meld::concealed_quad(first)),
            HUPAI_GROUP.. => {
                let others = self.shape - HUPAI_GROUP;
                Ok(Meld::of_three([first, tile(others / KINDS)?, tile(others % KINDS)?]))
            }
            _ => Err(out_of_range("no meld has that shape")),
        }
    }
}

/// The melds, at the start of room for the most, and how many they are.
pub(crate) unsafe fn melds_at(
    melds: *const hupai_meld,
    count: c_int,
) -> Result<([Meld; HUPAI_MOST_MELDS], usize), Failure> {
    let (mut room, count) = ([Meld::triplet(tile(0)?); HUPAI_MOST_MELDS], natural(count)?);
    let called = room.get_mut(..count).ok_or_else(|| out_of_range("more melds than a hand can have"))?;
    for (index, meld) in called.iter_mut().enumerate() {
        // SAFETY: the caller gave `count` melds.
        *meld = unsafe { non_null(melds)?.add(index).read() }.get()?;
    }
    Ok((room, count))
}

/// Reads melds, such as "[123m]{5555z}", into HUPAI_MOST_MELDS `melds`. Returns how many they are, or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_melds_parse(
    melds: *mut hupai_meld,
    rules: hupai_rules,
    text: *const c_char,
) -> c_int {
    number(|| unsafe { write_melds(parse_melds(rules.get()?, text_at(text)?)?, melds) })
}

unsafe fn write_melds(melds: impl Iterator<Item = Meld>, out: *mut hupai_meld) -> Result<c_int, Failure> {
    let (list, count) = listed::<hupai_meld, HUPAI_MOST_MELDS>(melds.map(Meld::into));
    // SAFETY: the caller gave room for the most.
    unsafe { non_null(out)?.cast().write(list) };
    Ok(count)
}

/// Reads a hand, such as "340m55z*[789s]".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_hand_parse(
    hand: *mut hupai_hand,
    rules: hupai_rules,
    text: *const c_char,
) -> c_int {
    unsafe { store(hand, || Ok(Hand::parse(rules.get()?, text_at(text)?)?.into())) }
}

/// Makes a hand from the counts of its concealed tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_hand_from_counts(
    hand: *mut hupai_hand,
    rules: hupai_rules,
    counts: *const u8,
) -> c_int {
    unsafe { store(hand, || Ok(Hand::new(rules.get()?, counts_at(counts)?)?.into())) }
}

/// The same, with called melds and wildcards. `melds` is not read, and may be null, if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_hand_from_parts(
    hand: *mut hupai_hand,
    rules: hupai_rules,
    counts: *const u8,
    melds: *const hupai_meld,
    meld_count: c_int,
    wildcards: c_int,
) -> c_int {
    let make = || {
        let (room, count) = unsafe { melds_at(melds, meld_count) }?;
        let called = &room[..count];
        Ok(Hand::from_parts(rules.get()?, unsafe { counts_at(counts) }?, called, natural(wildcards)?)?.into())
    };
    unsafe { store(hand, make) }
}

/// Gives the counts of its concealed tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_hand_counts(hand: *const hupai_hand, counts: *mut u8) -> c_int {
    unsafe { store(counts.cast::<Counts>(), || Ok(hand_at(hand)?.counts())) }
}

/// Fills HUPAI_MOST_MELDS `melds`. Returns how many the hand has, or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_hand_melds(hand: *const hupai_hand, melds: *mut hupai_meld) -> c_int {
    number(|| unsafe { write_melds(hand_at(hand)?.melds().iter().copied(), melds) })
}

/// Writes it as text that `hupai_hand_parse` reads. Returns the length, or an error if `room` bytes are too few.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_hand_format(hand: *const hupai_hand, text: *mut c_char, room: usize) -> c_int {
    number(|| {
        let mut buffer = Buffer { bytes: [0; HUPAI_HAND_TEXT], length: 0 };
        write!(buffer, "{}", unsafe { hand_at(hand) }?).map_err(|_| Failure::plain(HUPAI_ERROR_INTERNAL))?;
        unsafe { write_text(&buffer.bytes[..buffer.length], text, room) }
    })
}

struct Buffer {
    bytes: [u8; HUPAI_HAND_TEXT],
    length: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes[self.length..].get_mut(..text.len()).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.length += text.len();
        Ok(())
    }
}

unsafe fn play(
    hand: *mut hupai_hand,
    kind: c_int,
    make: impl FnOnce(&mut Hand, mahjong::Tile) -> Result<(), Error>,
) -> c_int {
    let changed = || {
        let mut hand = unsafe { hand_at(hand) }?;
        make(&mut hand, tile(kind)?)?;
        Ok(hand.into())
    };
    unsafe { store(hand, changed) }
}

/// Adds a tile to a hand of 3n + 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_draw(hand: *mut hupai_hand, kind: c_int) -> c_int {
    unsafe { play(hand, kind, Hand::draw) }
}

/// Takes a tile from a hand of 3n + 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_discard(hand: *mut hupai_hand, kind: c_int) -> c_int {
    unsafe { play(hand, kind, Hand::discard) }
}

/// Makes `meld` out of concealed tiles and another player's discard of `kind`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_call(hand: *mut hupai_hand, meld: hupai_meld, kind: c_int) -> c_int {
    number(|| meld.get().map(|meld| unsafe { play(hand, kind, |hand, tile| hand.call(meld, tile)) }))
}

/// Sets four concealed copies aside as a quad. The hand must then draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_declare_quad(hand: *mut hupai_hand, kind: c_int) -> c_int {
    unsafe { play(hand, kind, Hand::declare_quad) }
}

/// Adds a concealed tile to its called triplet. The hand must then draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hupai_add_to_triplet(hand: *mut hupai_hand, kind: c_int) -> c_int {
    unsafe { play(hand, kind, Hand::add_to_triplet) }
}
