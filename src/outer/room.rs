//! Room on the stack for the kernel's layers. Rust has no arrays of run-time length, so frames come in a few sizes.

use crate::model::layout::MOST_ROOM;

/// Runs `work` on at least `length` copies of `filler`, in the smallest frame that has them.
pub(crate) fn with_room<T: Copy>(length: usize, filler: T, work: &mut dyn FnMut(&mut [T])) {
    debug_assert!(length <= MOST_ROOM, "the generator refuses such tables");
    // The first size is what melds and a pair take to search, and the second what riichi takes to count.
    match length {
        ..=320 => in_frame::<T, 320>(filler, work),
        321..=384 => in_frame::<T, 384>(filler, work),
        385..=640 => in_frame::<T, 640>(filler, work),
        641..=2048 => in_frame::<T, 2048>(filler, work),
        2049..=8192 => in_frame::<T, 8192>(filler, work),
        _ => in_frame::<T, MOST_ROOM>(filler, work),
    }
}

/// If it were inlined, every call would take the largest frame.
#[inline(never)]
fn in_frame<T: Copy, const LENGTH: usize>(filler: T, work: &mut dyn FnMut(&mut [T])) {
    work(&mut [filler; LENGTH]);
}
