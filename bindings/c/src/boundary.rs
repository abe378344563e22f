//! Checks what comes in from C, and hides Rust values inside C's.

use core::{
    ffi::{CStr, c_char, c_int},
    mem::MaybeUninit,
    ptr::NonNull,
};

use mahjong::{Counts, Tile, TileSet};

use crate::status::{
    Failure, HUPAI_ERROR_NOTATION, HUPAI_ERROR_NULL, HUPAI_ERROR_OUT_OF_RANGE, HUPAI_ERROR_UNSET, HUPAI_OK,
    number,
};

/// The kinds of tile.
pub const HUPAI_KINDS: usize = 34;

pub(crate) fn non_null<T>(pointer: *const T) -> Result<NonNull<T>, Failure> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| Failure::plain(HUPAI_ERROR_NULL))
}

/// Stores what `work` gives in `out`. It does not run if `out` is null.
pub(crate) unsafe fn store<T>(out: *mut T, work: impl FnOnce() -> Result<T, Failure>) -> c_int {
    number(|| {
        let out = non_null(out)?;
        // SAFETY: the caller gave room for one `T`.
        unsafe { out.write(work()?) };
        Ok(HUPAI_OK)
    })
}

pub(crate) unsafe fn borrowed<'a, T>(pointer: *const T) -> Result<&'a T, Failure> {
    // SAFETY: a pointer that is not null is valid.
    Ok(unsafe { non_null(pointer)?.as_ref() })
}

pub(crate) unsafe fn counts_at<'a>(counts: *const u8) -> Result<&'a Counts, Failure> {
    // SAFETY: counts are `HUPAI_KINDS` bytes.
    unsafe { borrowed(counts.cast()) }
}

pub(crate) unsafe fn text_at<'a>(text: *const c_char) -> Result<&'a str, Failure> {
    // SAFETY: text ends in a zero.
    let text = unsafe { CStr::from_ptr(non_null(text)?.as_ptr()) };
    text.to_str().map_err(|_| Failure::because(HUPAI_ERROR_NOTATION, "the text is not UTF-8"))
}

/// Copies `text` and a final zero to `out`, and gives its length.
pub(crate) unsafe fn write_text(text: &[u8], out: *mut c_char, room: usize) -> Result<c_int, Failure> {
    let out = non_null(out)?.as_ptr();
    if text.len() >= room {
        return Err(out_of_range("there is no room for the text"));
    }
    // SAFETY: the caller gave `room` bytes.
    unsafe {
        out.copy_from(text.as_ptr().cast(), text.len());
        out.add(text.len()).write(0);
    }
    Ok(text.len() as c_int)
}

pub(crate) fn out_of_range(cause: &'static str) -> Failure {
    Failure::because(HUPAI_ERROR_OUT_OF_RANGE, cause)
}

pub(crate) fn natural(number: c_int) -> Result<usize, Failure> {
    usize::try_from(number).map_err(|_| out_of_range("a number is negative"))
}

pub(crate) fn tile(kind: c_int) -> Result<Tile, Failure> {
    Tile::new(kind as usize).ok_or_else(|| out_of_range("a kind must be from 0 to 33"))
}

pub(crate) fn tile_set(kinds: u64) -> Result<TileSet, Failure> {
    let set = TileSet::from_bits(kinds);
    if set.bits() == kinds { Ok(set) } else { Err(out_of_range("a set of kinds has only the bits 0 to 33")) }
}

/// The first word is a seal, which tells a value that was filled in from zeros or from chance.
type Words<const N: usize> = [MaybeUninit<u64>; N];

const SEAL: u64 = u64::from_be_bytes(*b"hupai\0\0\0");

pub(crate) fn seal<T: Copy, const N: usize>(value: T) -> Words<N> {
    const { assert!(size_of::<T>() <= 8 * (N - 1)) };
    let mut words = [MaybeUninit::new(0); N];
    words[0].write(SEAL + N as u64);
    // SAFETY: the words after the seal have room for it.
    unsafe { words[1..].as_mut_ptr().cast::<T>().write_unaligned(value) };
    words
}

/// The words must be from `seal::<T, N>`, or lack its seal.
pub(crate) unsafe fn unseal<T: Copy, const N: usize>(words: &Words<N>) -> Result<T, Failure> {
    // SAFETY: the first word is a plain number, and with the seal the rest hold a `T`.
    unsafe {
        let is_sealed = words[0].assume_init() == SEAL + N as u64;
        is_sealed
            .then(|| words[1..].as_ptr().cast::<T>().read_unaligned())
            .ok_or_else(|| Failure::plain(HUPAI_ERROR_UNSET))
    }
}

/// The first of `items`, in an array that is padded with defaults, and how many they are.
pub(crate) fn listed<T: Copy + Default, const N: usize>(items: impl Iterator<Item = T>) -> ([T; N], c_int) {
    let mut list = [T::default(); N];
    let count = list.iter_mut().zip(items).map(|(place, item)| *place = item).count();
    (list, count as c_int)
}
